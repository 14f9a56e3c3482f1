import gettext
import io
from pathlib import Path

import pytest

from copas import i18n
from copas.site import BuildError
from copas.site.catalogs.__main__ import update_catalogs
from copas.site.catalogs.check import find_problems
from copas.site.catalogs.extract import Source, file_messages

PORTUGUESE = i18n.find_language("pt")
POINTS = Source("{n} point", "{n} points")


@pytest.fixture(autouse=True)
def catalogs(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    monkeypatch.setattr(i18n, "LOCALES", tmp_path)
    for module in ("check", "__main__"):
        monkeypatch.setattr(f"copas.site.catalogs.{module}.TRANSLATED_LANGUAGES", [PORTUGUESE])
    return tmp_path / "pt_PT" / "LC_MESSAGES"


def translate(catalogs: Path, domain: str, source: Source, *forms: str) -> Path:
    list(update_catalogs({domain: [source]}))
    path = catalogs / f"{domain}.po"
    header, entry = path.read_text("utf-8").split("\n\n")
    for form in forms:
        entry = entry.replace(' ""', f' "{form}"', 1)
    path.write_text(f"{header}\n\n{entry}", "utf-8")
    return path


def messages_in(path: Path, text: str) -> list[Source]:
    path.write_text(text, "utf-8")
    return file_messages(path)


def test_messages_are_found_in_code_data_and_templates(tmp_path: Path) -> None:
    code = 't("A" if x else "B"); t.plural("{n} point", "{n} points", n); t.within("verb", "Cut")'
    found = [Source("A"), Source("B"), POINTS, Source("Cut", context="verb")]
    assert messages_in(tmp_path / "a.py", code) == found
    data = 'id = "no"\n[[step]]\nhints = ["A"]\nwrong_text = "B"'
    assert messages_in(tmp_path / "a.toml", data) == found[:2]
    assert messages_in(tmp_path / "a.html", '{{ _("A") }}{% trans %}B{% endtrans %}') == found[:2]


def test_an_f_string_is_refused_because_it_can_never_be_translated(tmp_path: Path) -> None:
    with pytest.raises(BuildError, match="line 1: an f-string"):
        messages_in(tmp_path / "a.py", 't(f"{name} leads")')


def test_an_update_keeps_translations_drops_old_messages_and_guesses_nothing(
    catalogs: Path,
) -> None:
    path = translate(catalogs, "rules", Source("Deal the cards"), "Dá as cartas")
    before = path.read_text("utf-8")
    assert not list(update_catalogs({"rules": [Source("Deal the cards")]}))
    assert path.read_text("utf-8") == before
    assert list(update_catalogs({"rules": [Source("Deal the card")]}))
    assert path.read_text("utf-8").endswith('\n\nmsgid "Deal the card"\nmsgstr ""\n')


@pytest.mark.parametrize(
    ("domain", "english", "translation", "fault"),
    [
        ("rules", "Deal", "", "missing"),
        ("activities/play", "{name} leads", "{nome} puxa", "placeholders ({name}, {nome})"),
        ("activities/play", "{name} leads", "Puxa", "placeholders ({name})"),
        ("activities/play", "{name} leads", "{name:d} puxa", "placeholders"),
        ("activities/play", "{name} leads", "{name puxa", "a brace is not paired"),
        ("site/theme", "Hello %(name)s", "Olá %(nome)s", "placeholders"),
        ("rules", "See [it](deck.md).", "Vê [isto](baralho.md).", "mismatched links"),
        ("rules", "See {ref}`it <deal>`.", "Vê {ref}`isto <dar>`.", "mismatched links"),
        ("rules", "See it.", "Vê [isto][deck].", "reference-style link"),
        ("rules", "1. Deal", "1. Dar", "starts like a list"),
    ],
)
def test_a_faulty_translation_is_named(
    catalogs: Path, domain: str, english: str, translation: str, fault: str
) -> None:
    translate(catalogs, domain, Source(english), translation)
    [problem] = find_problems({domain: [Source(english)]})
    assert fault in problem
    assert english in problem


def test_a_singular_may_spell_out_its_number_but_a_plural_may_not(catalogs: Path) -> None:
    translate(catalogs, "activities/a", POINTS, "um ponto", "{n} pontos", "{n} pontos")
    assert not find_problems({"activities/a": [POINTS]})
    path = catalogs / "activities/a.po"
    path.write_text(path.read_text("utf-8").replace('[2] "{n} pontos', '[2] "pontos'), "utf-8")
    assert "placeholders ({n})" in find_problems({"activities/a": [POINTS]})[0]


@pytest.mark.parametrize("entry", ['msgid "Deal"', 'msgid ""'])
def test_a_fuzzy_message_or_header_is_a_fault(catalogs: Path, entry: str) -> None:
    path = translate(catalogs, "rules", Source("Deal"), "Dar")
    path.write_text(path.read_text("utf-8").replace(entry, f"#, fuzzy\n{entry}"), "utf-8")
    [problem] = find_problems({"rules": [Source("Deal")]})
    assert "fuzzy" in problem.removeprefix(str(path))


def test_two_activities_must_agree_on_a_message(catalogs: Path) -> None:
    translate(catalogs, "activities/a", Source("Next"), "Seguinte")
    path = translate(catalogs, "activities/b", Source("Next"))
    assert not find_problems({"activities/b": [Source("Next")]})
    path.write_text(path.read_text("utf-8").replace("Seguinte", "Próximo"), "utf-8")
    assert "'Seguinte' in activities/a" in find_problems({"activities/b": [Source("Next")]})[0]


def test_a_catalog_saved_on_windows_is_read(catalogs: Path) -> None:
    path = translate(catalogs, "rules", Source("Ace"), "Ás")
    path.write_text(path.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    assert not find_problems({"rules": [Source("Ace")]})


def test_the_browser_gets_a_translation_from_whichever_catalog_has_it(catalogs: Path) -> None:
    translate(catalogs, "activities/a", Source("Ace"))
    path = translate(catalogs, "activities/b", Source("Ace"), "Ás")
    path.write_text(path.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    translate(catalogs, "site/theme", Source("Search"), "Procurar")
    shipped = gettext.GNUTranslations(io.BytesIO(i18n.compile_catalogs(PORTUGUESE)))
    assert [shipped.gettext("Ace"), shipped.gettext("Search")] == ["Ás", "Search"]


@pytest.mark.parametrize("damage", [b"\xe1s", b"not a catalog\n"])
def test_a_broken_catalog_is_named_and_left_as_it_is(catalogs: Path, damage: bytes) -> None:
    path = translate(catalogs, "rules", Source("Ace"), "Ás")
    path.write_bytes(broken := path.read_bytes() + damage)
    with pytest.raises(BuildError, match=r"rules\.po is not a valid"):
        list(update_catalogs({"rules": [Source("Ace")]}))
    assert path.read_bytes() == broken
