"""Which words of a text do not belong to its language."""

import re
import tempfile
from functools import cache
from pathlib import Path

from spylls.hunspell import Dictionary

from tests.npm import DICTIONARIES, package_file

ALLOWED = Path(__file__).with_name("allowed")

# The dictionaries accept some of these, so they are looked for apart.
ENGLISH = re.compile(
    r"the|and|of|with|your?|is|to|this|that|from|rounds?|tricks?|cards?|points?|players?|next|back"
)
BRAZILIAN = re.compile(
    r"embaralh\w+|cort(ar|a|am|ou|ado)|carteador(es)?|rodadas?|descart\w+|usuári[oa]s?|telas?"
    r"|equipes?|arquivos?|salv(ar|e|ou|os?)|vocês?|bônus|celular(es)?|compartilh\w+|registr\w+"
)
NOT_PROSE = re.compile(
    r"`[^`]*`|\]\([^)]*\)|\{[^}]*\}|%\(\w+\)\w|https?://\S+|\S*\w\.\w\S*|\w*\d\w*"
)
WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")


def words(text: str) -> list[str]:
    """Without code, link targets, placeholders, file names and lone letters."""
    return [word for word in WORD.findall(NOT_PROSE.sub(" ", text)) if len(word) > 1]


def strange_words(text: str, locale: str) -> list[str]:
    return [word for word in words(text) if not _belongs(word, locale)]


@cache
def _belongs(word: str, locale: str) -> bool:
    lower = word.lower()
    if lower in _allowed(locale):
        return True
    if ENGLISH.fullmatch(lower) or (locale == "pt_PT" and BRAZILIAN.fullmatch(lower)):
        return False
    return bool(_dictionary(locale).lookup(word))


@cache
def _allowed(locale: str) -> frozenset[str]:
    lists = (ALLOWED / f"{name}.txt" for name in ("names", locale))
    lines = (line for path in lists for line in path.read_text(encoding="utf-8").splitlines())
    return frozenset(line.lower() for line in lines if not line.startswith("#"))


@cache
def _dictionary(locale: str) -> Dictionary:
    with tempfile.TemporaryDirectory() as folder:
        for name in ("index.aff", "index.dic"):
            Path(folder, name).write_bytes(package_file(DICTIONARIES[locale], name))
        return Dictionary.from_files(str(Path(folder, "index")))
