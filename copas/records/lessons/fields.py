"""A lesson as plain data, which its file, its link and the browser's storage all hold."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Final, Literal, TypeVar, get_args

from copas.engine.base import CopasError
from copas.engine.cards import BadCard, Card, Cards, read_cards
from copas.engine.errors import BadDeal, IllegalPlay
from copas.engine.notation import read_rules, write_rules
from copas.engine.round import Round
from copas.engine.rules import STANDARD, Rules
from copas.engine.scoring import copas_and_sweeper
from copas.game.lesson import Lesson, Note, NotedRound, Opinion, Reply
from copas.game.record import MAX_ROUNDS

FORMAT, VERSION = "copas-lesson", 1
MOST_ROUNDS: Final = 10
MOST_PICTURED: Final = 3

Kind = TypeVar("Kind")
Fields = dict[str, Any]
Fault = Literal[
    "too_large",
    "cut_link",
    "long_link",
    "not_text",
    "syntax",
    "not_a_lesson",
    "newer",
    "unknown_field",
    "bad_field",
    "not_a_card",
    "card_twice",
    "bad_deal",
    "illegal_card",
    "not_played",
    "no_choice",
    "bad_score",
    "long_title",
    "long_name",
    "same_name",
    "long_note",
    "long_story",
]

# No file or link can hold these: controls, and half of an emoji.
_UNWRITABLE: Final = re.compile(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")


class BadLesson(ValueError):
    """`subject` is the field, card, name or line at fault."""

    def __init__(self, fault: Fault, subject: object = "", play: IllegalPlay | None = None) -> None:
        super().__init__(f"{fault.replace('_', ' ')}: {play or subject}".removesuffix(": "))
        self.fault: Fault = fault
        self.subject = subject
        self.play = play


def writable(text: str) -> str:
    return _UNWRITABLE.sub("", text)


def to_fields(lesson: Lesson) -> Fields:
    rules = lesson.rounds[0].round_.rules
    before = (
        " ".join(f"{count}{'*' * (seat == sweeper)}" for seat, count in enumerate(copas))
        for copas, sweeper in lesson.before
    )
    return _filled(
        format=FORMAT,
        version=VERSION,
        title=lesson.title,
        idea_text=lesson.idea_text,
        done_text=lesson.done_text,
        picture=_spaced(lesson.picture),
        seat=lesson.seat,
        names=any(lesson.names) and list(lesson.names),
        rules=rules != STANDARD and write_rules(rules),
        before=list(before),
        round=list(map(_round_fields, lesson.rounds)),
    )


def from_fields(data: object) -> Lesson:
    """Raises `BadLesson`. Texts of any length pass, so that a draft loses nothing."""
    fields = _Table(data if isinstance(data, dict) else {}, "")
    if fields.get("format") != FORMAT:
        raise BadLesson("not_a_lesson")
    if (version := fields.take("version", 0)) != VERSION:
        raise BadLesson("newer") if version > VERSION else BadLesson("bad_field", "version")
    del fields["format"]
    with _blaming("rules"):
        rules = read_rules(fields.take("rules", "std"))
    with _blaming("before"):
        lines = map(copas_and_sweeper, fields.take_list("before", str, MAX_ROUNDS))
        before = tuple((tuple(copas), sweeper) for copas, sweeper in lines)
    rounds = [_round(each, rules) for each in fields.take_tables("round", MOST_ROUNDS)]
    if not rounds:
        raise BadLesson("bad_field", "round")
    players = rounds[0].round_.players
    lesson = Lesson(
        tuple(rounds),
        fields.take("title", ""),
        fields.take("seat", 0) if "seat" in fields else None,
        tuple(map(writable, fields.take_list("names", str, players))),
        before,
        fields.take("idea_text", ""),
        fields.take("done_text", ""),
        fields.take_cards("picture")[:MOST_PICTURED],
    )
    fields.finish()
    _check(lesson, players)
    return lesson


def _round_fields(noted: NotedRound) -> Fields:
    round_, start = noted.round_, noted.round_.rewind()
    return _filled(
        text=noted.text,
        hands=list(map(_spaced, start.hands)),
        leader=start.turn,
        copas=any(start.copas) and list(start.copas),
        sweeping=start.sweeping,
        plays=[_spaced(each.cards) for each in (*round_.tricks, round_.trick) if each.cards],
        note=[
            _note_fields(card, noted.notes[card]) for card in round_.plays if card in noted.notes
        ],
    )


def _note_fields(card: Card, note: Note) -> Fields:
    replies = [
        _filled(cards=_spaced(each.cards), opinion=each.opinion, text=each.text)
        for each in note.instead
    ]
    return _filled(
        card=str(card),
        guess=note.guess,
        what_if=note.what_if,
        peek=note.peek,
        opinion=note.opinion,
        text=note.text,
        instead=replies,
    )


def _filled(**fields: object) -> Fields:
    return {name: value for name, value in fields.items() if value or type(value) is int}


def _spaced(cards: Cards) -> str:
    return " ".join(map(str, cards))


class _Table(dict[str, Any]):
    """Fields in any letter case, each taken once, so that `finish` finds a misspelt one."""

    def __init__(self, data: Mapping[str, Any], path: str) -> None:
        super().__init__((name.lower(), value) for name, value in data.items())
        self.path = path
        if len(self) < len(data):
            raise BadLesson("bad_field", path + next(name for name in data if name not in self))

    def take(self, name: str, usual: Kind) -> Kind:
        value: Any = self.pop(name, usual)
        if type(value) is not type(usual):
            raise BadLesson("bad_field", self.path + name)
        return writable(value) if isinstance(value, str) else value  # type: ignore[return-value]

    def take_list(self, name: str, kind: type[Kind], most: int) -> list[Kind]:
        items: list[Kind] = self.take(name, [])
        if len(items) > most or any(type(item) is not kind for item in items):
            raise BadLesson("bad_field", self.path + name)
        return items

    def take_tables(self, name: str, most: int) -> list["_Table"]:
        return [_Table(each, f"{self.path}{name}.") for each in self.take_list(name, dict, most)]

    def take_cards(self, name: str) -> Cards:
        return _cards(self.take(name, ""))

    def take_opinion(self) -> Opinion:
        opinion: Any = self.take("opinion", "").lower()
        if opinion not in get_args(Opinion):
            raise BadLesson("bad_field", self.path + "opinion")
        return opinion  # type: ignore[no-any-return]

    def finish(self) -> None:
        for name in self:
            raise BadLesson("unknown_field", self.path + name)


@contextmanager
def _blaming(field: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise BadLesson("bad_field", field) from error


def _cards(text: str) -> Cards:
    try:
        return read_cards(text)
    except BadCard as error:
        raise BadLesson("not_a_card", error.text) from error


def _round(fields: _Table, rules: Rules) -> NotedRound:
    hands = list(map(_cards, fields.take_list("hands", str, 40)))
    plays = _cards(" ".join(fields.take_list("plays", str, 40)))
    leader, copas = fields.take("leader", 0), fields.take_list("copas", int, len(hands)) or None
    sweeping = fields.take("sweeping", 0) if "sweeping" in fields else None
    text, notes = fields.take("text", ""), fields.take_tables("note", 40)
    fields.finish()
    try:
        start = Round.from_position(
            hands, leader=leader, copas=copas, sweeping=sweeping, rules=rules
        )
        round_ = start.play_all(plays)
    except IllegalPlay as error:
        raise BadLesson("illegal_card", error.card, error) from error
    except BadDeal as error:
        raise _deal_fault(error) from error
    read: dict[Card, Note] = {}
    for card, note in (_note(each, round_) for each in notes):
        if read.setdefault(card, note) is not note:
            raise BadLesson("card_twice", card)
    return NotedRound(round_, text, read)


def _deal_fault(error: BadDeal) -> BadLesson:
    if error.fault == "duplicate":
        return BadLesson("card_twice", error.card)
    field = {"seat": "leader", "copas": "copas", "sweep": "sweeping"}.get(error.fault)
    return BadLesson("bad_field", f"round.{field}") if field else BadLesson("bad_deal")


def _note(fields: _Table, round_: Round) -> tuple[Card, Note]:
    if len(named := fields.take_cards("card")) != 1:
        raise BadLesson("bad_field", "round.note.card")
    if (card := named[0]) not in round_.plays:
        raise BadLesson("not_played", card)
    before = round_.rewind(round_.plays.index(card))
    note = Note(
        fields.take("text", ""),
        fields.take("guess", False),
        fields.take("what_if", False),
        fields.take("peek", False),
        fields.take_opinion(),
        tuple(_reply(each, before) for each in fields.take_tables("instead", 13)),
    )
    fields.finish()
    answered = [card, *(other for reply in note.instead for other in reply.cards)]
    for twice in (other for at, other in enumerate(answered) if other in answered[:at]):
        raise BadLesson("card_twice", twice)
    if (note.guess or note.what_if) and len(before.legal_cards) == 1:
        raise BadLesson("no_choice", card)
    return card, note


def _reply(fields: _Table, before: Round) -> Reply:
    reply = Reply(fields.take_cards("cards"), fields.take("text", ""), fields.take_opinion())
    fields.finish()
    try:
        for card in reply.cards:
            before.play(card)
    except IllegalPlay as error:
        raise BadLesson("illegal_card", error.card, error) from error
    return reply


def _check(lesson: Lesson, players: int) -> None:
    if lesson.seat not in (None, *range(players)):
        raise BadLesson("bad_field", "seat")
    if any(each.round_.players != players for each in lesson.rounds):
        raise BadLesson("bad_deal")
    try:
        steps = lesson.steps
    except CopasError as error:
        raise BadLesson("bad_score") from error
    if any(step.sheet.is_over and not step.is_score for step in steps):
        raise BadLesson("bad_score")
    # A link names a tried card, and not the question that it answers.
    what_ifs = sum(step.note.what_if for step in steps)
    if what_ifs and what_ifs + len(lesson.guesses) > 1:
        raise BadLesson("bad_field", "round.note.what_if")
