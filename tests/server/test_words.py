"""A phrase that is the same in every language did not go through gettext."""

import re

from bs4 import BeautifulSoup

from copas.engine.names import GUESTS
from copas.i18n import LANGUAGES
from tests.server.screens import LONG_NAMES, screens

SPOKEN_ATTRIBUTES = ("alt", "aria-label", "data-say", "placeholder", "title")
NAMES = {*LONG_NAMES, *GUESTS}
TRANSLATED_ALIKE = {"Normal", "Total"}


def phrases(html):
    soup = BeautifulSoup(html, "html.parser")
    texts = [*soup.stripped_strings]
    texts += [tag[name] for name in SPOKEN_ATTRIBUTES for tag in soup.select(f"[{name}]")]
    return {text for text in texts if re.search(r"[A-Za-z]{2}", text)}


def test_no_screen_of_a_shared_table_bypasses_gettext(club):
    editions = [
        {phrase for _, html in screens(club, language.code) for phrase in phrases(html)}
        for language in LANGUAGES
    ]
    assert all(len(edition) > 100 for edition in editions)
    assert set.intersection(*editions) - NAMES == TRANSLATED_ALIKE
