"""The page of lessons. The option `embedded` only plays the one in its link."""

from collections.abc import Mapping
from dataclasses import replace

import htpy as h

from copas.activities.base import Activity, Visit
from copas.activities.lessons.deal import DealSetup
from copas.activities.lessons.editor import Editor
from copas.activities.lessons.screens import editing, listing, reading, setting_up
from copas.activities.lessons.state import LessonsPage, Listing, Reading, Screen
from copas.engine.notation import read_number
from copas.engine.round import Round
from copas.engine.rules import STANDARD
from copas.game.lesson import Lesson
from copas.game.lesson_player import LessonPlayer
from copas.game.viewer import Viewer
from copas.i18n import Translator
from copas.records.lessons import links
from copas.records.lessons.fields import BadLesson
from copas.records.lessons.file import MAX_BYTES, read_lesson
from copas.records.lessons.shelf import SHELF, KeptLesson, Shelf
from copas.records.rule_set import RULE_SET, stored_rule_set
from copas.ui.action import Action, chosen_file


class Lessons(Activity[LessonsPage]):
    slots = (SHELF, RULE_SET)
    resumes = (SHELF,)

    def start(self, visit: Visit) -> LessonsPage:
        embedded = "embedded" in visit.options
        blank = LessonsPage(Listing(), None, STANDARD, visit.seed, visit.site, embedded)
        return self.follow(self.sync(blank, visit), visit)

    def follow(self, state: LessonsPage, visit: Visit) -> LessonsPage:
        try:
            return _opened(replace(state, seed=visit.seed), visit.link)
        except BadLesson as fault:
            return replace(state, screen=Listing(fault))
        except ValueError:
            return replace(state, screen=Listing(BadLesson("cut_link")))

    def sync(self, state: LessonsPage, visit: Visit) -> LessonsPage:
        if state.embedded:
            return state
        shelf, screen = SHELF.read(visit.stored) or state.shelf, state.screen
        if shelf and isinstance(screen, Editor):
            screen = _editor_after_another_tab(screen, shelf)
        return replace(state, screen=screen, shelf=shelf, rules=stored_rule_set(visit.stored).rules)

    def act(self, state: LessonsPage, action: Action) -> LessonsPage:
        match screen := state.screen:
            case Reading():
                return _while_reading(state, screen, action)
            case Editor() if action.name == "delete":
                shelf = (state.shelf or Shelf()).without(screen.name)
                return replace(state, shelf=shelf, screen=Listing(deleted=screen.lesson))
            case Editor():
                return _editing(state, screen.act(action))
            case DealSetup() if action.name == "begin":
                return _begun(state, screen)
            case DealSetup():
                return replace(state, screen=screen.act(action, state.seed))
            case Listing() if not state.embedded:
                return _while_listing(state, screen, action)
        return state

    def link(self, state: LessonsPage) -> str:
        match screen := state.screen:
            case Reading(name=""):
                return links.write_link(screen.player.viewer.lesson, screen.player.place)
            case Reading():
                return f"own/{screen.name}/{screen.player.place}".rstrip("/")
            case Editor():
                return f"edit/{screen.name}/{screen.at}"
            case DealSetup():
                return f"new/{screen}".rstrip("/")
        return ""

    def save(self, state: LessonsPage) -> Mapping[str, str]:
        return SHELF.write(state.shelf) if state.shelf else {}

    def view(self, state: LessonsPage, t: Translator) -> h.Node:
        match screen := state.screen:
            case Reading():
                return reading.draw(state, screen, t)
            case Editor():
                return editing.draw(screen, state.site, t)
            case DealSetup():
                return setting_up.draw(screen, state.rules, t)
        return listing.draw(state, screen, t)


def _opened(state: LessonsPage, link: str) -> LessonsPage:
    """Raises ValueError."""
    kind, _, rest = link.partition("/")
    if not link:
        return replace(state, screen=Listing())
    if state.embedded or kind not in ("new", "own", "edit"):
        lesson, place, edit = links.read_link(link)
        player = LessonPlayer.opened(lesson, place)
        if edit and not state.embedded:
            return _writing_on(state, lesson, player.viewer.at)
        return replace(state, screen=Reading(player))
    if kind == "new":
        return replace(state, screen=DealSetup.from_text(rest))
    name, _, place = rest.partition("/")
    screen: Screen = Listing(is_missing=True)
    if kept := state.shelf and state.shelf.get(name):
        if kind == "own":
            screen = Reading(LessonPlayer.opened(kept, place), name)
        else:
            screen = Editor(name, kept, min(read_number(place or "0"), len(kept.steps) - 1))
    return replace(state, screen=screen)


def _writing_on(state: LessonsPage, bare: Lesson, at: int) -> LessonsPage:
    """A round from a review. If the reader has written on it before, those notes open."""
    shelf = state.shelf or Shelf()
    if not (name := shelf.about(bare)):
        shelf, name = shelf.adding(bare)
    return replace(state, shelf=shelf, screen=Editor(name, shelf.kept[name].lesson, at))


def _editing(state: LessonsPage, editor: Editor) -> LessonsPage:
    if editor is state.screen:
        return state
    shelf = state.shelf or Shelf()
    if shelf.get(editor.name) is not editor.lesson:
        shelf = shelf.with_lesson(editor.name, editor.lesson)
    return replace(state, shelf=shelf, screen=editor)


def _editor_after_another_tab(editor: Editor, shelf: Shelf) -> Screen:
    lesson = shelf.get(editor.name)
    if lesson is None:
        return Listing(deleted=editor.lesson)
    if shelf.kept[editor.name] == KeptLesson(editor.lesson):
        return editor
    at = min(editor.at, len(lesson.steps) - 1)
    return Editor(editor.name, lesson, at, editor.is_open, revision=editor.revision + 1)


def _begun(state: LessonsPage, setup: DealSetup) -> LessonsPage:
    if not setup.is_playable:
        return replace(state, screen=replace(setup, is_refused=True))
    lesson = Lesson.of(Round.from_position(setup.hands, leader=setup.leader, rules=state.rules))
    shelf, name = (state.shelf or Shelf()).adding(lesson)
    return replace(state, shelf=shelf, screen=Editor(name, lesson))


def _while_reading(state: LessonsPage, screen: Reading, action: Action) -> LessonsPage:
    viewer = screen.player.viewer
    if action.name in ("keep", "annotate") and not (state.embedded or screen.player.practice):
        shelf, name = (state.shelf or Shelf()).adding(viewer.lesson)
        at = min(viewer.at, len(viewer.lesson.steps) - 1)
        kept = (
            replace(screen, name=name) if action.name == "keep" else Editor(name, viewer.lesson, at)
        )
        return replace(state, shelf=shelf, screen=kept)
    player = screen.player.act(action.name, action.value)
    return state if player is screen.player else replace(state, screen=Reading(player, screen.name))


def _while_listing(state: LessonsPage, screen: Listing, action: Action) -> LessonsPage:
    shelf = state.shelf or Shelf()
    if action.name == "undo" and screen.deleted:
        return replace(state, shelf=shelf.adding(screen.deleted)[0], screen=Listing())
    if action.name != "open":
        return state
    try:
        faults = {"unreadable": BadLesson("not_text"), "too_large": BadLesson("too_large")}
        lesson = read_lesson(chosen_file(action.fields, MAX_BYTES, **faults))
    except BadLesson as fault:
        return replace(state, screen=Listing(fault, deleted=screen.deleted))
    shelf, name = shelf.adding(lesson)
    return replace(state, shelf=shelf, screen=Reading(LessonPlayer(Viewer(lesson)), name))


ACTIVITY = Lessons()
