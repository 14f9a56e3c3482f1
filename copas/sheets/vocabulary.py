"""The words that people write on a sheet, in lower case and without accents.

A file's language is not the page's, so these are not in the catalogs.
"""

import re
import unicodedata
from functools import lru_cache


def _words(*languages: str) -> frozenset[str]:
    return frozenset(" ".join(languages).split())


ROUND_WORDS = _words(
    "no nr num number index id round rounds rnd rd hand deal game turn",
    "numero ronda rondas rodada rodadas mao jogo jogada partida",
    "rotata rotatas mano joco partita",
)
# As likely to head a player's column as the round numbers.
NICKNAMES = _words("mano")
TOTAL_WORDS = _words(
    "total totals subtotal tot sum σ score scores points final result check",
    "totais soma pontos pontuacao resultado controlo",
    "totales summa punctos resultato",
)
# Over one player's totals, and over the copas beside them.
RUNNING_WORDS = TOTAL_WORDS | _words("running cumulative pts", "acumulado", "accumulate")
COPAS_WORDS = _words("copas hearts taken", "cuppas")
NAME_WORDS = _words(
    "name names player players", "nome nomes jogador jogadores", "nomine nomines jocator jocatores"
)
RANK_WORDS = _words(
    "rank ranking place position standing standings average mean",
    "lugar posicao classificacao media",
    "rango placia loco classification",
)
DATE_WORDS = _words("date day time when timestamp", "data dia hora quando", "die tempore")
DEALER_WORDS = _words(
    "dealer dealt deals", "dador carteador deu", "distributor distribue distribueva"
)
SWEEP_WORDS = _words("sweep sweeps swept slam tricks", "capote capotes capot vazas")
REMARK_WORDS = SWEEP_WORDS | _words(
    "note notes remark remarks comment comments",
    "nota notas obs observacao observacoes comentario comentarios",
    "observation observationes commento commentos remarca remarcas",
)
RULE_WORDS = _words(
    "rule rules limit burst bursts",
    "regra regras limite rebenta rebentar",
    "regula regulas erumpe erumper",
)
# By their first three letters.
MONTHS = {
    **{"jan": 1, "feb": 2, "mar": 3, "apr": 4, "may": 5, "jun": 6},
    **{"jul": 7, "aug": 8, "sep": 9, "oct": 10, "nov": 11, "dec": 12},
    **{"fev": 2, "abr": 4, "mai": 5, "ago": 8, "set": 9, "out": 10, "dez": 12},
}
_JOINING_WORDS = _words(
    "of n o s grand general who by", "de da do geral quem as cartas", "del qui le"
)


@lru_cache(maxsize=256)
def words_in(text: str) -> frozenset[str]:
    bare = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return frozenset(re.findall(r"[^\W_]+", bare.casefold().replace(".", "")))


def is_label(cell: str, words: frozenset[str]) -> bool:
    """Whether a cell such as "N.º da ronda" or "TOTAL:" is made of these words alone."""
    found = words_in(cell)
    return bool(found & words) and found - words <= _JOINING_WORDS


def heads_rounds(heading: str) -> bool:
    return heading in ("", "#") or is_label(heading, ROUND_WORDS)
