"""Saving and restoring a backup."""

from collections.abc import Mapping
from dataclasses import replace

import htpy as h

from copas.activities.backup.file import MAX_BYTES, Refusal, read_backup
from copas.activities.backup.holdings import Holdings, StoredParts, all_slots
from copas.activities.backup.restoring import BackupPage, Choosing, Restored, RestorePlan, Writing
from copas.activities.backup.view import view
from copas.activities.base import Activity, Visit
from copas.i18n import Translator
from copas.ui.action import Action, chosen_file


class Backup(Activity[BackupPage]):
    saves_now_or_never = True

    def __init__(self) -> None:
        self.slots = self.resumes = tuple(all_slots().values())

    def start(self, visit: Visit) -> BackupPage:
        return BackupPage(Holdings.of(visit.stored, all_slots()), visit.today)

    def act(self, state: BackupPage, action: Action) -> BackupPage:
        match action.name, state.restore:
            case "written", Writing(plan):
                here = replace(state.here, parts={**state.here.parts, **plan.writes})
                return replace(state, here=here, restore=Restored(plan))
            case "restore", Choosing(brought):
                return replace(state, restore=_merging(brought, state.here, action.fields))
            case "cancel", Choosing():
                return replace(state, restore=None)
            case "open", None | Restored() | Refusal():
                restore = _opened(action.fields, state.here)
                return replace(state, restore=restore, files=state.files + 1)
        return state

    def view(self, state: BackupPage, t: Translator) -> h.Node:
        return view(state, t)

    def save(self, state: BackupPage) -> Mapping[str, str]:
        writes = state.restore.plan.writes if isinstance(state.restore, Writing) else {}
        return {key: part.text for key, part in writes.items()}

    def sync(self, state: BackupPage, visit: Visit) -> BackupPage:
        here, restore = Holdings.of(visit.stored, all_slots()), state.restore
        if isinstance(restore, Choosing):
            restore = _merging(restore.brought, here)
        elif not self.save(state).items() <= visit.stored.items():
            restore = Refusal("storage_refused" if here == state.here else "other_tab")
        return replace(state, here=here, today=visit.today, restore=restore)


def _opened(fields: Mapping[str, str], here: Holdings) -> Choosing | Writing | Refusal:
    try:
        content = chosen_file(
            fields, MAX_BYTES, unreadable=Refusal("not_json"), too_large=Refusal("too_large")
        )
        return _merging(read_backup(content, all_slots()), here)
    except Refusal as refusal:
        return refusal


def _merging(
    brought: StoredParts, here: Holdings, choices: Mapping[str, str] | None = None
) -> Choosing | Writing | Refusal:
    try:
        plan = RestorePlan.of(brought, here, all_slots(), choices)
    except Refusal as refusal:
        return refusal
    return Choosing(brought, plan) if plan.clashes else Writing(plan)


ACTIVITY = Backup()
