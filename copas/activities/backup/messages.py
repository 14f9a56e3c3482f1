"""What a restore did, or why it did nothing."""

from typing import Final

import htpy as h

from copas.activities.backup.contents import title
from copas.activities.backup.file import MAX_BYTES, Cause, Refusal
from copas.activities.backup.restoring import Effect, RestorePlan
from copas.i18n import Translator, mark
from copas.ui import controls

EFFECTS: Final[dict[Effect, str]] = {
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


def refused(refusal: Refusal, t: Translator) -> h.Node:
    cause = t(_CAUSES[refusal.cause], limit=MAX_BYTES // 10**6, part=title(refusal.key, t))
    if refusal.cause == "other_tab":
        return controls.notice(cause, "wrong")
    return controls.notice([h.p[cause], h.p[t("Nothing here has changed.")]], "wrong")


def restored(plan: RestorePlan, t: Translator) -> h.Node:
    success = t("Your backup is restored.") if plan.writes else t("Nothing here has changed.")
    return controls.notice(success, "right")
