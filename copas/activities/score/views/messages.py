"""What the pad has just done, or has refused to do."""

import htpy as h

from copas.activities.parts import controls, narration
from copas.activities.parts.words import Seats
from copas.activities.score.game import MAX_PAD_ROUNDS, Game
from copas.activities.score.sheets.errors import BadSheet
from copas.activities.score.sheets.reader import Reading
from copas.activities.score.sheets.wording import reading_notes, sheet_refusal
from copas.activities.score.state import Done, Refusal, State
from copas.engine.errors import BadNames, NamesFault
from copas.engine.scoresheet import MAX_NAME_LENGTH
from copas.i18n import Translator, mark

_NAME_FAULTS: dict[NamesFault, str] = {
    "players": mark("Copas needs at least three players. Write a name for each."),
    "empty": mark("Copas needs at least three players. Write a name for each."),
    "long": mark("A name can have at most {limit} characters."),
    "duplicate": mark("Two players are called “{name}”. Give each a different name."),
}
_REFUSALS: dict[Refusal, str] = {
    "unfinished": mark("The round was not saved: its copas must add up to 10."),
    "no_dealer": mark("The first dealer must be one of the players named."),
    "player_count": mark(
        "Rounds have been played, so the number of players cannot change. Start a new game instead."
    ),
    "too_many_rounds": mark("The pad holds at most {limit} rounds in a game."),
    "full": mark("The pad is full. Delete some past games, then try again."),
}


def problem(state: State, t: Translator) -> h.Node:
    """A bad file is left out: `file_problem` shows it beside the button that chose it."""
    match state.problem:
        case BadNames(fault=fault, name=name):
            return controls.notice(
                t(_NAME_FAULTS[fault], name=name, limit=MAX_NAME_LENGTH), "wrong"
            )
        case str(refusal):
            return controls.notice(t(_REFUSALS[refusal], limit=MAX_PAD_ROUNDS), "wrong")
    return None


def file_problem(state: State, t: Translator) -> h.Node:
    if not isinstance(state.problem, BadSheet):
        return None
    text = [h.p[h.b[t("The file was not imported.")]], h.p[sheet_refusal(state.problem, t)]]
    return h.div(data_focus="now", data_key="file-problem")[controls.notice(text, "wrong")]


def last_change(done: Done | None, game: Game, t: Translator) -> h.Node:
    if done is None:
        return None
    return h.div(".done.notice.right")[
        h.p(data_say=True)[" ".join(_sentences(done, game, t))], controls.button(t("Undo"), "undo")
    ]


def _sentences(done: Done, game: Game, t: Translator) -> list[str]:
    index = done.before.open_index
    if done.reading:
        return _imported(done.reading, t)
    if done.deed == "amended":
        return [t("The game has been updated.")]
    if done.deed == "removed":
        return [t("Round {n} was removed, and the rest rescored.", n=index + 1)]
    if done.deed == "corrected":
        return [t("Round {n} was changed, and the rest rescored.", n=index + 1)]
    reasons = narration.unusual_scores(game.sheet.rounds[index], Seats(game.players), t)
    return [t("Round {n} is saved.", n=index + 1), *reasons]


def _imported(reading: Reading, t: Translator) -> list[str]:
    rounds = len(reading.game.entries)
    sentences = [t.plural("Imported {n} round.", "Imported {n} rounds.", rounds)]
    if not reading.states_rules:
        sentences.append(
            t(
                "The file gives no house rules, so the standard ones apply. Check them and the"
                " first dealer under “Names and dealer”."
            )
        )
    return sentences + reading_notes(reading, t)
