"""The two buttons, the list of what is here, and the choice where only one can be kept."""

import htpy as h

from copas.activities.backup import messages
from copas.activities.backup.choice import choice
from copas.activities.backup.contents import in_order, summary, title
from copas.activities.backup.file import MAX_BYTES, Refusal, write_backup
from copas.activities.backup.holdings import Holdings, StoredPart
from copas.activities.backup.restoring import BackupPage, Choosing, Effect, Restored, Writing
from copas.i18n import Translator
from copas.ui import controls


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
            isinstance(restore, Refusal) and messages.refused(restore, t),
            isinstance(restore, Restored) and messages.restored(restore.plan, t),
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
        effect and h.dd(class_=["effect", effect])[t(messages.EFFECTS[effect])],
    ]


def _left_out(here: Holdings, t: Translator) -> h.Node:
    names = ", ".join(title(key, t) for key in (*here.damaged, *here.unknown))
    text = t("A backup will leave out what this version of Copas can't read: {names}.", names=names)
    return controls.notice(names and text, "warning")
