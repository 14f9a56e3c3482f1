"""Players' names: those that people type, and our own."""

import re
import unicodedata

MAX_SET_NAME_LENGTH = 40
GUESTS = ("Ana", "Rui", "Eva", "Gil", "Inês")  # the bots, and the players in examples

# No text file can hold these: a NUL, or half of an emoji that a full field cut in two.
_UNWRITABLE = re.compile(r"[\x00\ud800-\udfff]")
_INVISIBLE = re.compile(r"[\u200b\ufeff]")
# Composing accents takes quadratic time, and text this long is far past any name's limit.
_LONGEST = 500


def tidy_name(text: str, longest: int = _LONGEST) -> str:
    """One line with single spaces and composed accents, so that names that look alike are equal."""
    visible = _INVISIBLE.sub("", _UNWRITABLE.sub("\ufffd", text))
    return unicodedata.normalize("NFC", " ".join(visible.split())[:longest].rstrip())
