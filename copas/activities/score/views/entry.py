"""The part of the pad that a thumb works: who does what, the players and the number keys."""

import htpy as h

from copas.activities.score.actions import NO_SWEEP, SWEEP, possible_sweeper
from copas.engine.cards import ALL_COPAS, COPAS
from copas.engine.scoresheet import Scoresheet
from copas.i18n import Translator
from copas.records.score.draft import Draft
from copas.sheets.game import WrittenGame, WrittenRound
from copas.ui import controls
from copas.ui.cards import suit_sign
from copas.ui.name_fields import typed_name
from copas.ui.risk import near_bursting
from copas.ui.words import capitalised, copas_count, points_count, the_player


def duties(sheet: Scoresheet, t: Translator) -> h.Node:
    names, jobs = sheet.players, sheet.duties
    sides = t("on the dealer's right"), t("on the dealer's left")
    after, before = sides if sheet.rules.direction == "anticlockwise" else sides[::-1]
    return h.dl(".duties")[
        h.div[h.dt[t("Deals")], h.dd[typed_name(names[jobs.dealer])]],
        h.div[
            h.dt[t("Shuffles and leads")], h.dd[typed_name(names[jobs.shuffler]), h.small[after]]
        ],
        h.div[h.dt[t("Cuts")], h.dd[typed_name(names[jobs.cutter]), h.small[before]]],
    ]


def keypad(draft: Draft, game: WrittenGame, t: Translator, *, was: WrittenRound | None) -> h.Node:
    """`was` is the round as it stands on the sheet, if it is being changed."""
    muted = draft.seat is None
    swept = was is not None and was.sweeper is not None and was.copas == draft.copas
    keys = [
        controls.button(count, "count", count, data_repeat=True, muted=muted, data_focus=count == 0)
        for count in range(ALL_COPAS + 1)
    ]
    erase = controls.button("⌫", "erase", data_repeat=True, aria_label=t("Rub out a number"))
    return [
        _players(draft, game.sheet, t, correcting=was is not None),
        _prompt(draft, game, t, swept=swept),
        h.div(".keys", role="group", aria_label=t("Copas taken"))[keys, erase],
        _save_bar(draft, game, t, swept=swept),
    ]


def _players(draft: Draft, sheet: Scoresheet, t: Translator, *, correcting: bool) -> h.Node:
    near = near_bursting(sheet)
    tiles = []
    for seat, (name, count) in enumerate(zip(sheet.players, draft.counts, strict=True)):
        total = sheet.totals[seat]
        standing = h.span(class_=["total", {"near": seat in near}])[
            h.span(role="img", aria_label=points_count(total, t))[total],
            seat == sheet.pending
            and h.small(role="img", aria_label=t("ten points pending"))["+10?"],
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
            )[typed_name(name), not correcting and standing, taken]
        )
    return h.div(".players")[tiles]


def _prompt(draft: Draft, game: WrittenGame, t: Translator, *, swept: bool) -> h.Node:
    sweeper, seat = possible_sweeper(draft, game), draft.seat
    name = the_player(game.players[(seat or 0) if sweeper is None else sweeper], t)
    spoken = None
    if draft.cannot_add_up:
        text = t(
            "That makes {found}, but a round has 10 copas. Count again, and tap a name to"
            " change its number.",
            found=draft.placed,
        )
    elif swept:
        text = t("{name} took every trick: this round was a sweep.", name=name)
    elif sweeper is not None:
        text = t("{name} took all ten copas. And every trick too?", name=name)
    elif seat is not None:
        text = t("How many copas did {name} take?", name=name)
    else:
        text = t("That makes 10 copas.")
        pairs = zip(game.players, draft.counts, strict=True)
        spoken = " ".join([*(f"{name} {count}," for name, count in pairs), text])
    look = {"prompt": True, "wrong": draft.cannot_add_up}
    return h.p(class_=look, data_say=spoken or True)[capitalised(text)]


def _save_bar(draft: Draft, game: WrittenGame, t: Translator, *, swept: bool) -> h.Node:
    if possible_sweeper(draft, game) is None:
        ready = bool(draft.copas) and None not in draft.typed
        save = controls.button(t("Save the round"), "save", primary=ready, muted=draft.is_blank)
        return controls.bar(save)
    if swept:
        return controls.bar(
            controls.button(t("Keep the sweep"), "save", SWEEP, primary=True),
            controls.button(t("It wasn't a sweep"), "save", NO_SWEEP),
        )
    return controls.bar(
        controls.button(t("No, just the copas"), "save", NO_SWEEP, primary=True),
        controls.button(t("Yes, a sweep"), "save", SWEEP),
    )
