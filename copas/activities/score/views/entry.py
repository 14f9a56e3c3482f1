"""The part of the pad that a thumb works: who does what, the players and the number keys."""

import htpy as h

from copas.activities.parts import controls
from copas.activities.parts.cards import suit_sign
from copas.activities.parts.risk import near_bursting
from copas.activities.parts.words import copas_count, points_count
from copas.activities.score.actions import NO_SWEEP, SWEEP, possible_sweeper
from copas.activities.score.draft import Draft
from copas.engine.cards import ALL_COPAS, COPAS
from copas.engine.scoresheet import Scoresheet
from copas.i18n import Translator
from copas.sheets.game import WrittenGame


def duties(sheet: Scoresheet, t: Translator) -> h.Node:
    names, jobs = sheet.players, sheet.duties
    sides = t("on the dealer's right"), t("on the dealer's left")
    after, before = sides if sheet.rules.direction == "anticlockwise" else sides[::-1]
    return h.dl(".duties")[
        h.div[h.dt[t("Deals")], h.dd[h.bdi[names[jobs.dealer]]]],
        h.div[h.dt[t("Shuffles and leads")], h.dd[h.bdi[names[jobs.shuffler]], h.small[after]]],
        h.div[h.dt[t("Cuts")], h.dd[h.bdi[names[jobs.cutter]], h.small[before]]],
    ]


def keypad(draft: Draft, game: WrittenGame, t: Translator, *, correcting: bool) -> h.Node:
    muted = draft.seat is None
    keys = [
        controls.button(count, "count", count, data_repeat=True, muted=muted, data_focus=count == 0)
        for count in range(ALL_COPAS + 1)
    ]
    erase = controls.button("⌫", "erase", data_repeat=True, aria_label=t("Rub out a number"))
    return [
        _players(draft, game.sheet, t, correcting=correcting),
        _prompt(draft, game, t),
        h.div(".keys", role="group", aria_label=t("Copas taken"))[keys, erase],
        _save_bar(draft, game, t),
    ]


def _players(draft: Draft, sheet: Scoresheet, t: Translator, *, correcting: bool) -> h.Node:
    near = near_bursting(sheet)
    tiles = []
    for seat, (name, count) in enumerate(zip(sheet.players, draft.counts, strict=True)):
        total = sheet.totals[seat]
        standing = h.span(class_=["total", {"near": seat in near}])[
            h.span(role="img", aria_label=points_count(total, t))[total],
            seat == sheet.pending and h.small(role="img", aria_label=t("ten pending"))["+10?"],
        ]
        taken = h.span(
            class_=["this-round", {"filled-in": draft.typed[seat] is None}],
            role="img",
            aria_label=t("no number yet") if count is None else copas_count(count, t),
        )[suit_sign(COPAS), "?" if count is None else count]
        tiles.append(
            h.button(
                type="button",
                data_action="seat",
                data_value=str(seat),
                aria_pressed=controls.flag(seat == draft.seat),
            )[h.bdi[name], not correcting and standing, taken]
        )
    return h.div(".players")[tiles]


def _prompt(draft: Draft, game: WrittenGame, t: Translator) -> h.Node:
    sweeper = possible_sweeper(draft, game)
    spoken = None
    if draft.cannot_add_up:
        text = t(
            "These add up to {found}, but a round has 10 copas. Tap a name to correct it.",
            found=draft.placed,
        )
    elif sweeper is not None:
        text = t("{name} took all ten copas. And every trick too?", name=game.players[sweeper])
    elif draft.seat is not None:
        text = t("How many copas did {name} take?", name=game.players[draft.seat])
    else:
        text = t("That makes 10 copas.")
        pairs = zip(game.players, draft.counts, strict=True)
        spoken = " ".join([*(f"{name} {count}," for name, count in pairs), text])
    return h.p(class_=["prompt", {"wrong": draft.cannot_add_up}], data_say=spoken or True)[text]


def _save_bar(draft: Draft, game: WrittenGame, t: Translator) -> h.Node:
    if possible_sweeper(draft, game) is not None:
        return controls.bar(
            controls.button(t("No, just the copas"), "save", NO_SWEEP, primary=True),
            controls.button(t("Yes, a sweep"), "save", SWEEP),
        )
    return controls.bar(controls.button(t("Save the round"), "save", primary=bool(draft.copas)))
