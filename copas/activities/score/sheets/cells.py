"""What one cell says: a number, a label or a name."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from copas.activities.parts.names import tidy_name

# A file's language is not the page's, so these are not in the catalogs. Lower case, no accents.
ROUND_WORDS = frozenset(
    {
        *("", "no", "nr", "num", "number", "numero", "index", "id"),
        *("round", "rounds", "rnd", "rd", "hand", "deal", "game", "turn"),
        *("ronda", "rondas", "rodada", "rodadas", "mao", "jogo", "jogada", "partida"),
        *("rotata", "rotatas", "mano", "joco", "partita"),
    }
)
TOTAL_WORDS = frozenset(
    {"total", "totals", "totais", "totales", "subtotal", "tot", "sum", "soma", "summa", "σ"}
    | {"score", "scores", "points", "pontos", "punctos", "pontuacao", "final"}
    | {"result", "resultado", "resultato"}
)
NOTE_WORDS = frozenset(
    {"note", "notes", "nota", "notas", "obs", "observacoes", "observationes", "remarks"}
    | {"comment", "comments", "comentario", "comentarios", "commento", "commentos"}
    | {"dealer", "dador", "distributor", "date", "data"}
)
_JOINING_WORDS = frozenset({"of", "de", "da", "del", "n", "o", "grand", "geral", "general"})

_NUMBER = re.compile(r"'?(\*?) ?\+?([0-9]{1,6})(?:[.,]0*)? ?(\*?)")
_NONE = re.compile(r"'?[-\u2010-\u2015\u2212]*")
# Where a spreadsheet might see a formula, a number or a truth value. It may split a line at the
# other separator, so what follows a comma or a semicolon counts as the start of a cell too.
_CELL_START = r"^{}(?=[\W\d_]|(?i:true|false|verdadeiro|falso)$)"
_AFTER_SEPARATOR = r"""(?<=[,;]){}(?='|[ "]*[=+@-])"""
_NEEDS_GUARD = re.compile(f"{_CELL_START}|{_AFTER_SEPARATOR}".format("", ""))
_GUARD = re.compile(f"{_CELL_START}|{_AFTER_SEPARATOR}".format("'", "'"))


class Number(NamedTuple):
    value: int
    starred: bool = False


@lru_cache(maxsize=256)
def read_number(cell: str) -> Number | None:
    """An empty cell or a dash is 0. None if the cell holds anything but a whole number."""
    text = unicodedata.normalize("NFKC", cell)
    if _NONE.fullmatch(text):
        return Number(0)
    found = _NUMBER.fullmatch(text)
    return Number(int(found[2]), bool(found[1] or found[3])) if found else None


def is_label(cell: str, words: frozenset[str]) -> bool:
    """Whether a cell such as "N.º da ronda" or "TOTAL:" is made of these words alone."""
    if any(map(str.isdigit, cell)):
        return False
    bare = "".join(c for c in unicodedata.normalize("NFKD", cell) if not unicodedata.combining(c))
    found = set(re.findall(r"\w+", bare.casefold().replace(".", "")))
    if not found:
        return "" in words and cell in ("", "#")
    return bool(found & words) and found <= words | _JOINING_WORDS


def write_text(text: str) -> str:
    """With an apostrophe wherever a spreadsheet would otherwise not take it as text."""
    return _NEEDS_GUARD.sub("'", text)


def read_text(cell: str) -> str:
    return tidy_name(_GUARD.sub("", cell))


def column_letter(index: int) -> str:
    """As a spreadsheet heads it: A for 0, AA for 26."""
    before, last = divmod(index, 26)
    return (column_letter(before - 1) if before else "") + chr(ord("A") + last)
