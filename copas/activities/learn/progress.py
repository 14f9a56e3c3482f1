"""Stars and missed checks, by step id, and how they are stored.

For the build, each part is a formula, so this is also how a page with no Python keeps them.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, cast

from copas import formulas
from copas.activities.learn.course import FIRST_PART, PRACTICE_PART, Course, Step
from copas.formulas import Fact, by, equal, first, lookup, negated, put, when
from copas.records.storage import Slot, expect, expect_below

MAX_STARS = 3
MAX_MISTAKES = 2  # more cost nothing further


@dataclass(frozen=True)
class Progress:
    """Ids that this release does not know are kept, for the release that does."""

    stars: Fact[Mapping[str, int]] = field(default_factory=dict)  # the best so far
    missed: Fact[tuple[str, ...]] = ()  # steps of a check that last needed help
    last: Fact[str] = ""  # the step finished most recently
    causes: Fact[Mapping[str, str]] = field(default_factory=dict)  # the lesson behind each miss
    # Help had on the open step. It is stored, so that a reload is no fresh start.
    helped: Fact[str] = ""
    mistakes: Fact[int] = 0

    def stars_of(self, step: Step) -> Fact[int]:
        return lookup(self.stars, step.id, 0)

    def stars_in(self, steps: Iterable[Step]) -> Fact[int]:
        return formulas.total(map(self.stars_of, steps))

    def is_missed(self, step: Step) -> Fact[bool]:
        return bool(step.review) and formulas.member(step.id, self.missed)

    def missed_any(self, steps: Iterable[Step]) -> Fact[bool]:
        return formulas.any_of(map(self.is_missed, steps))

    def sends_back_to(self, step: Step, lesson_id: str) -> Fact[bool]:
        cause = lookup(self.causes, step.id, step.review or "")
        return formulas.all_of([self.is_missed(step), equal(cause, lesson_id)])

    def first_undone(self, steps: Iterable[Step]) -> Fact[str | None]:
        return first(((negated(self.stars_of(step)), step.id) for step in steps), None)

    def next_step(self, course: Course) -> Fact[str | None]:
        """The first step to do or to repeat, from where the learner left off or from the start."""
        opening = course.part(FIRST_PART)[0]

        def to_do(steps: Iterable[Step], otherwise: Fact[str | None]) -> Fact[str | None]:
            due = (
                (when(self.stars_of(step), self.is_missed(step), True), step.id) for step in steps
            )
            return first(due, otherwise)

        anywhere = to_do(course.steps_from(opening), None)
        left_off = first(
            ((equal(self.last, step.id), step.lesson_id) for step in course.steps.values()), None
        )
        unchecked = self.first_undone(course.first_check.steps)

        def onward(lesson_id: str | None) -> Fact[str | None]:
            if lesson_id is None:
                return anywhere
            lesson = course.lessons[lesson_id]
            following = to_do(course.steps_from(lesson), anywhere)
            # Stored progress may have these steps from when they were in the short course.
            return (
                when(unchecked, anywhere, following) if lesson.part == PRACTICE_PART else following
            )

        return by(left_off, (None, *course.lessons), onward)

    def earning(self, step: Step) -> Fact[int]:
        """What the step earns if it is finished with no further help."""
        with_help = when(equal(self.mistakes, MAX_MISTAKES), 1, 2)
        return when(equal(self.helped, step.id), with_help, MAX_STARS)

    def helping(self, step: Step, mistakes: int, cause: str | None) -> "Progress":
        """After a hint or mistakes. `cause` is the lesson that a mistake shows to be weak."""
        before = when(equal(self.helped, step.id), self.mistakes, 0)
        counted = when(before, MAX_MISTAKES, mistakes) if mistakes else before
        after = replace(self, helped=step.id, mistakes=counted)
        if not step.review:
            return after
        causes = put(self.causes, step.id, cause) if cause else self.causes
        return replace(
            after, missed=formulas.with_member(step.id, self.missed, True), causes=causes
        )

    def finishing(self, step: Step) -> "Progress":
        best = formulas.larger(self.earning(step), self.stars_of(step))
        after = replace(self, stars=put(self.stars, step.id, best), last=step.id)
        if not step.review:
            return after
        helped = equal(self.helped, step.id)
        return replace(
            after,
            missed=formulas.with_member(step.id, self.missed, helped),
            causes=when(helped, self.causes, put(self.causes, step.id, None)),
        )

    def arriving(self, step: Step | None) -> "Progress":
        """Help is forgotten once the learner goes anywhere else."""
        stays = step is not None and equal(self.helped, step.id)
        return replace(
            self, helped=when(stays, self.helped, ""), mistakes=when(stays, self.mistakes, 0)
        )

    def joined(self, other: "Progress") -> "Progress":
        """As `other` has it, but no star is ever lost."""
        ours, theirs = (cast(Mapping[str, int], each.stars) for each in (self, other))
        better = {name: n for name, n in ours.items() if n > theirs.get(name, 0)}
        return replace(other, stars={**theirs, **better})

    def saved(self) -> Fact[str | None]:
        """Nothing, until there is something to keep."""
        text = formulas.as_json({"version": PROGRESS.version, **_fields(self)})
        return when(formulas.any_of([self.stars, self.missed, self.helped]), text, None)


def _fields(progress: Progress) -> dict[str, Any]:
    optional = {name: getattr(progress, name) for name in ("causes", "helped", "mistakes")}
    return {
        "stars": progress.stars,
        "missed": progress.missed,
        "last": progress.last,
        **{name: when(value, value, None) for name, value in optional.items()},
    }


def _encode(progress: Progress) -> dict[str, Any]:
    return {name: value for name, value in _fields(progress).items() if value is not None}


def _decode(data: dict[str, Any]) -> Progress:
    stars, causes = expect(data["stars"], dict), expect(data.get("causes", {}), dict)
    if not all(1 <= expect(count, int) <= MAX_STARS for count in stars.values()):
        raise ValueError(f"a step earns 1 to {MAX_STARS} stars")
    return Progress(
        stars,
        tuple(sorted({expect(name, str) for name in expect(data["missed"], list)})),
        expect(data["last"], str),
        {name: expect(lesson, str) for name, lesson in causes.items()},
        expect(data.get("helped", ""), str),
        expect_below(MAX_MISTAKES + 1, data.get("mistakes", 0)),
    )


def _merge(brought: Progress, here: Progress) -> Progress:
    """A miss stays, unless the other side has done that step with more stars and no miss."""
    theirs, ours = _encode(brought), _encode(here)
    missed = _not_outdone(theirs, ours) | _not_outdone(ours, theirs)
    overcome = {*theirs["missed"], *ours["missed"]} - missed
    causes = theirs.get("causes", {}) | ours.get("causes", {})
    joined = brought.joined(here)
    # The place in the course comes from the file only if that has all the stars here, and more.
    leading = brought if here.stars != joined.stars == brought.stars else here
    return replace(
        leading,
        stars=joined.stars,
        missed=tuple(sorted(missed)),
        causes={name: lesson for name, lesson in causes.items() if name not in overcome},
    )


def _not_outdone(one: Mapping[str, Any], other: Mapping[str, Any]) -> set[str]:
    return {
        name
        for name in one["missed"]
        if name in other["missed"] or other["stars"].get(name, 0) <= one["stars"].get(name, 0)
    }


PROGRESS = Slot("copas.course", 1, _encode, _decode, _merge)

_ID = '"[a-z0-9-]*"'
_RECORD = formulas.stored(
    PROGRESS.key,
    {
        "version": str(PROGRESS.version),
        "stars": rf"\{{({_ID}:[1-{MAX_STARS}],?){{0,999}}\}}",
        "missed": rf"\[({_ID},?){{0,999}}\]",
        "last": _ID,
        "causes": rf"\{{({_ID}:{_ID},?){{0,999}}\}}|undefined",
        "helped": f"{_ID}|undefined",
        "mistakes": f"[0-{MAX_MISTAKES}]|undefined",
    },
)
_BLANK: dict[str, Any] = vars(Progress())
STORED_PROGRESS = Progress(**{name: lookup(_RECORD, name, _BLANK[name]) for name in _BLANK})
