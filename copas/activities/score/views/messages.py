"""What the pad has just done, or has refused to do."""

import htpy as h

from copas.activities.parts import controls, narration
from copas.activities.parts.words import Seats
from copas.activities.score.pad import MAX_PAD_ROUNDS
from copas.activities.score.state import PadChange, PadRefusal, PadState
from copas.engine.errors import BadNames, NamesFault
from copas.engine.scoresheet import MAX_NAME_LENGTH
from copas.i18n import Translator, mark
from copas.sheets.game import WrittenGame

_NAME_FAULTS: dict[NamesFault, str] = {
    "players": mark("Copas needs at least three players. Write a name for each."),
    "empty": mark("Copas needs at least three players. Write a name for each."),
    "long": mark("A name can have at most {limit} characters."),
    "duplicate": mark("Two players are called “{name}”. Give each a different name."),
}
_REFUSALS: dict[PadRefusal, str] = {
    "unfinished": mark("The round was not saved: its copas must add up to 10."),
    "no_dealer": mark("The first dealer must be one of the players named."),
    "player_count": mark(
        "Rounds have been played, so the number of players cannot change. Start a new game instead."
    ),
    "too_many_rounds": mark("The pad holds at most {limit} rounds in a game."),
    "full": mark("The pad is full. Delete some past games, then try again."),
}


def problem(state: PadState, t: Translator) -> h.Node:
    """A bad file is left out: `tools` shows it beside the button that chose it."""
    match state.problem:
        case BadNames(fault=fault, name=name):
            return controls.notice(
                t(_NAME_FAULTS[fault], name=name, limit=MAX_NAME_LENGTH), "wrong"
            )
        case str(refusal):
            return controls.notice(t(_REFUSALS[refusal], limit=MAX_PAD_ROUNDS), "wrong")
    return None


def last_change(done: PadChange | None, game: WrittenGame, t: Translator) -> h.Node:
    if done is None:
        return None
    return h.div(".done.notice.right")[
        h.p(data_say=True)[" ".join(_sentences(done, game, t))], controls.button(t("Undo"), "undo")
    ]


def _sentences(done: PadChange, game: WrittenGame, t: Translator) -> list[str]:
    index = done.before.open_index
    if done.deed == "imported":
        return [t.plural("Imported {n} round.", "Imported {n} rounds.", len(game.entries))]
    if done.deed == "amended":
        return [t("The game has been updated.")]
    if done.deed == "removed":
        return [t("Round {n} was removed, and the rest rescored.", n=index + 1)]
    if done.deed == "corrected":
        return [t("Round {n} was changed, and the rest rescored.", n=index + 1)]
    reasons = narration.unusual_scores(game.sheet.rounds[index], Seats(game.players), t)
    return [t("Round {n} is saved.", n=index + 1), *reasons]
