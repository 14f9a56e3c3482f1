"""Every catalog is in its own language. A right word that a dictionary lacks goes in allowed/."""

import pytest

from copas.i18n import find_language, forms
from copas.site.translation import existing_domains, read_catalog
from tests.languages.spelling import strange_words
from tests.npm import DICTIONARIES

pytestmark = pytest.mark.slow

CATALOGS = [
    (locale, domain)
    for locale in DICTIONARIES
    for domain in existing_domains(find_language(locale))
]


@pytest.mark.parametrize(("locale", "domain"), CATALOGS)
def test_every_word_of_a_catalog_is_spelt_right(locale: str, domain: str) -> None:
    messages = (message for message in read_catalog(find_language(locale), domain) if message.id)
    texts = (text for message in messages for text in forms(message.string))
    strange = {word for text in texts for word in strange_words(text, locale)}
    assert not strange, f"misspelt, English or Brazilian: {' '.join(sorted(strange))}"


@pytest.mark.parametrize(
    ("locale", "text", "strange"),
    [
        ("pt_PT", "A manilha ganha a vazza de {name}.", ["vazza"]),
        ("pt_PT", "Você ganha a rodada.", ["Você", "rodada"]),
        ("ia", "Le [regulas](rules.md) del joko.", ["joko"]),
        ("ia", "Joca the round con `pytest`.", ["the", "round"]),
    ],
)
def test_slips_english_and_brazilian_words_are_caught(
    locale: str, text: str, strange: list[str]
) -> None:
    assert strange_words(text, locale) == strange
