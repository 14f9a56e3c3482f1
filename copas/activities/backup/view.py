"""The backup page: its two buttons, what a restore did, and the list of what is stored."""

from typing import Final

import htpy as h

from copas.activities.backup.choice import choice
from copas.activities.backup.contents import in_order, summary, title
from copas.activities.backup.file import MAX_BYTES, Cause, Refusal, write_backup
from copas.activities.backup.holdings import Holdings, StoredPart
from copas.activities.backup.restoring import (
    BackupPage,
    Choosing,
    Effect,
    Restored,
    RestorePlan,
    Writing,
)
from copas.i18n import Translator, mark
from copas.ui import controls

_EFFECTS: Final[dict[Effect, str]] = {
    "added": mark("This came from the file."),
    "merged": mark("The file brought this up to date."),
    "same": mark("The file added nothing to this."),
    "replaced": mark("You chose what was in the file."),
    "kept": mark("You kept what was here."),
    "both": mark("You kept both."),
}
_CAUSES: Final[dict[Cause, str]] = {
    "too_large": mark("The file is over {limit} MB, which is too large for a backup."),
    "not_json": mark("The file is damaged or incomplete, or it isn't a Copas backup."),
    "too_deep": mark("The file's data is nested too deeply to be a Copas backup."),
    "not_a_backup": mark("The file isn't a Copas backup."),
    "damaged": mark("This backup is damaged. Try another copy."),
    "newer": mark(
        "This backup comes from a newer version of Copas. Reload this page while you're online,"
        " and try again."
    ),
    "empty": mark("This backup is empty."),
    "damaged_part": mark("The “{part}” part of this backup is damaged. Try another copy."),
    "no_room": mark("The “{part}” part would be too large for this browser to keep."),
    "unreadable_here": mark(
        "This browser holds data that can't be read. Set it aside with the button above, reload"
        " this page, and try again."
    ),
    "other_tab": mark("Another tab saved something at the same moment. Choose the file again."),
    "storage_refused": mark(
        "This browser couldn't save your backup. Keep the file, allow storage or make room, and"
        " try again."
    ),
}


def view(state: BackupPage, t: Translator) -> h.Node:
    restore = state.restore
    if isinstance(restore, Choosing):
        save_first = _save_button(state, t("Save what's here first"))
        return h.div(".backup.stack", data_key="choice", data_screen=True)[
            choice(restore.plan.clashes, save_first, t)
        ]
    chooser = h.input(".unseen", type="file", data_action="open", data_limit=str(MAX_BYTES))
    return h.div(".backup.stack", data_key="contents", data_screen=True)[
        h.p[t("Save everything you have here as one file, and restore it in any browser.")],
        h.div(".controls", data_focus=True)[
            _save_button(state, t("Save a backup"), primary=True),
            h.label(".button")[t("Restore a backup"), chooser],
        ],
        h.div(".outcome", data_key=state.files)[
            isinstance(restore, Refusal) and _refused(restore, t),
            isinstance(restore, Restored) and _restored(restore.plan, t),
        ],
        isinstance(restore, Writing) and h.span(hidden=True, data_auto="written", data_delay=0),
        _contents(state, t),
    ]


def _save_button(state: BackupPage, label: str, *, primary: bool = False) -> h.Element:
    parts = state.here.parts
    if not parts:
        return controls.button(label, "", primary=primary, muted=True)
    name = "-".join(filter(None, ["copas", state.today])) + ".json"
    return controls.download(label, write_backup(parts), name, "application/json", primary=primary)


def _contents(state: BackupPage, t: Translator) -> h.Element:
    parts = state.here.parts
    effects = state.restore.plan.effects if isinstance(state.restore, Restored) else {}
    rows = [_row(key, parts[key], effects.get(key), t) for key in in_order(parts)]
    return h.div(".contents.stack")[
        h.h2[t("What you have here")],
        h.dl[rows] if rows else h.p[t("Nothing is saved in this browser yet.")],
        _left_out(state.here, t),
    ]


def _row(key: str, part: StoredPart, effect: Effect | None, t: Translator) -> h.Element:
    return h.div(data_key=key)[
        h.dt[title(key, t)],
        h.dd[summary(key, part.value, t)],
        effect and h.dd(class_=["effect", effect])[t(_EFFECTS[effect])],
    ]


def _left_out(here: Holdings, t: Translator) -> h.Node:
    names = ", ".join(title(key, t) for key in (*here.damaged, *here.unknown))
    text = t("A backup will leave out what this version of Copas can't read: {names}.", names=names)
    return controls.notice(names and text, "warning")


def _refused(refusal: Refusal, t: Translator) -> h.Node:
    cause = t(_CAUSES[refusal.cause], limit=MAX_BYTES // 10**6, part=title(refusal.key, t))
    if refusal.cause == "other_tab":
        return controls.notice(cause, "wrong")
    return controls.notice([h.p[cause], h.p[t("Nothing here has changed.")]], "wrong")


def _restored(plan: RestorePlan, t: Translator) -> h.Node:
    success = t("Your backup is restored.") if plan.writes else t("Nothing here has changed.")
    return controls.notice(success, "right")
