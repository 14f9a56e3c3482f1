"""After a round: what it cost each player and why, and the end of the game."""

import htpy as h

from copas.activities.parts import controls, narration
from copas.activities.parts.cards import copas_taken
from copas.activities.parts.risk import near_bursting
from copas.activities.parts.words import Seats
from copas.activities.play.screens.statistics import statistics
from copas.activities.play.solo import reader_seat, seats_of
from copas.activities.play.state import PlayPage
from copas.engine.scoresheet import Scoresheet
from copas.game.game import Game
from copas.i18n import Translator


def draw(state: PlayPage, game: Game, t: Translator) -> h.Node:
    sheet, seats = game.scored, seats_of(game)
    ending = narration.game_result(sheet, seats, t)
    title = _title(game, t, practice=state.practice is not None)
    reasons = _reasons(sheet, seats, reader_seat(game), t)
    return [
        h.h2(data_say=" ".join([title + ".", *reasons, *ending]))[title],
        _scores(sheet, seats, t),
        h.div(".controls.tools.onward")[
            _onward(state, sheet, t),
            controls.button(t("Review"), "review"),
            controls.button(t("Undo"), "undo"),
            controls.button(t("More"), "options"),
        ],
        ending
        and h.div(class_=["notice", {"right": seats.reader in sheet.winners}])[
            (h.p[sentence] for sentence in ending)
        ],
        h.ul(".reasons")[(h.li[sentence] for sentence in reasons)],
        sheet.is_over and not state.practice and statistics(state.record, t),
    ]


def leave_practice(state: PlayPage, t: Translator, *, primary: bool = False) -> h.Element:
    label = t("Back to my game") if state.saved else t("Play a whole game")
    return controls.button(label, "leave", primary=primary, data_focus=primary)


def _title(game: Game, t: Translator, *, practice: bool) -> str:
    sheet, reader = game.scored, reader_seat(game)
    if practice:
        return t("End of the practice round")
    if not sheet.is_over:
        return t("End of round {n}", n=game.number)
    if reader in sheet.winners:
        return t("You win the game") if len(sheet.winners) == 1 else t("You share the win")
    return t("You burst") if reader in sheet.losers else t("The game is over")


def _onward(state: PlayPage, sheet: Scoresheet, t: Translator) -> h.Element:
    if state.practice:
        return leave_practice(state, t, primary=True)
    label, action = (t("New game"), "new-game") if sheet.is_over else (t("Next round"), "deal")
    return controls.button(label, action, primary=True, data_focus=True)


def _reasons(sheet: Scoresheet, seats: Seats, reader: int, t: Translator) -> list[str]:
    line = sheet.rounds[-1]
    reasons = narration.unusual_scores(line, seats, t)
    if line.reasons[reader] == "copas":
        reasons.insert(0, narration.score_reason(line, reader, seats, t))
    if near := near_bursting(sheet):
        names, limit = seats.labels(near, t), sheet.rules.burst_at
        reasons.append(t("At risk of bursting at {n} points: {names}.", n=limit, names=names))
    return reasons


def _scores(sheet: Scoresheet, seats: Seats, t: Translator) -> h.Element:
    line = sheet.rounds[-1]
    headings = (t("Player"), t("Copas taken"), t("Points"), t("Total"))
    return h.table(".record.scores")[
        h.thead[h.tr[(h.th(scope="col")[heading] for heading in headings)]],
        h.tbody[
            (
                h.tr(class_={"won": seat in sheet.winners, "lost": seat in sheet.losers})[
                    h.th(scope="row")[seats.label(seat, t)],
                    h.td[copas_taken(taken, t)],
                    h.td[t("pending") if seat == line.pending else f"+{line.points[seat]}"],
                    h.td[h.b[line.totals[seat]]],
                ]
                for seat, taken in enumerate(line.copas)
            )
        ],
    ]
