"""Step through an example. Its link is its id, then the step: `ducking/3`."""

from collections.abc import Iterator
from dataclasses import dataclass

import htpy as h

from copas.activities.base import Action, Activity, Visit
from copas.activities.examples.library import Example, Moment, examples
from copas.activities.formulas import Formula
from copas.activities.parts import controls, narration
from copas.activities.parts.sheet import sheet_table
from copas.activities.parts.table import table
from copas.activities.parts.words import Seats
from copas.i18n import Translator

_UNKNOWN = "_unknown"


@dataclass(frozen=True)
class ExampleStep:
    example: str
    step: int = 0
    bad_link: bool = False


class Examples(Activity[ExampleStep]):
    def start(self, visit: Visit) -> ExampleStep:
        places = {self.link(place): place for place in _places()}
        return places.get(visit.link) or ExampleStep(
            next(iter(examples())), bad_link=bool(visit.link)
        )

    def act(self, state: ExampleStep, action: Action) -> ExampleStep:
        step = state.step + {"next": 1, "back": -1}.get(action.name, 0)
        if step == state.step or not 0 <= step < len(examples()[state.example].moments):
            return state
        return ExampleStep(state.example, step)

    def link(self, state: ExampleStep) -> str:
        return f"{state.example}/{state.step}" if state.step else state.example

    def pictures(self) -> Iterator[str]:
        yield from map(self.link, _places())
        yield _UNKNOWN

    def elsewhere(self, link: Formula) -> str:
        return _UNKNOWN

    def needs_python(self, state: ExampleStep) -> bool:
        return False

    def view(self, state: ExampleStep, t: Translator) -> h.Node:
        example = examples()[state.example]
        moment = example.moments[state.step]
        round_ = moment.round_
        seats = Seats.guests(round_.players, reader=None)
        picture = table(
            round_.view(0), t, seats=seats, open_hands=round_.hands, gathered=bool(moment.sheet)
        )
        return [
            state.bad_link
            and controls.notice(t("There is no such example. Here is the first."), "warning"),
            h.div(".example", data_key=example.id)[
                controls.scene(
                    h.div(".showing")[
                        picture, sheet_table(moment.sheet, t) if moment.sheet else None
                    ],
                    h.h2(class_=["title", {"opening": not state.step}], data_focus="now")[
                        t(example.title)
                    ],
                    h.div(".story", data_say=True)[_story(moment, seats, t)],
                    _stepper(example, state.step, t),
                )
            ],
            _contents(example, t),
        ]


def _places() -> Iterator[ExampleStep]:
    for example in examples().values():
        yield from (ExampleStep(example.id, step) for step in range(len(example.moments)))


def _story(moment: Moment, seats: Seats, t: Translator) -> h.Node:
    round_ = moment.round_
    if moment.sheet:
        unusual = narration.unusual_scores(moment.sheet.rounds[-1], seats, t)
        usual = t("Each player scores a point for each copa taken. Fewer is better.")
        return h.p[h.b[t("The round is over.")], " ", " ".join(unusual) or usual]
    if not round_.plays:
        return h.p[t(moment.text)]
    trick = narration.latest_trick(round_)
    if moment.text:
        why = t(moment.text)
    elif round_.hands[trick.plays[-1][0]]:
        why = t("There is no choice: it is the only card of the suit led in that hand.")
    else:
        why = t("It is the last card in that hand.")
    return [
        h.p[h.b[narration.last_play(round_, seats, t)], " ", why],
        trick.is_complete and h.p(".outcome")[narration.trick_result(trick, seats, t)],
    ]


def _stepper(example: Example, step: int, t: Translator) -> h.Element:
    last = len(example.moments) - 1
    ids = list(examples())
    following = ids[(ids.index(example.id) + 1) % len(ids)]

    def stepping(label: str, action: str, *, stuck: bool) -> h.Element:
        return controls.button(
            label, action, primary=action == "next", muted=stuck, data_repeat=True
        )

    return h.div(".stepper")[
        stepping(t("Back"), "back", stuck=step == 0),
        controls.link_button(t("Another example"), f"#{following}", primary=True)
        if step == last
        else h.progress(max=last, value=step, aria_label=t("Progress through this example")),
        stepping(t("Next"), "next", stuck=step == last),
    ]


def _contents(current: Example, t: Translator) -> h.Element:
    return h.nav(".example-list", aria_label=t("All the examples"))[
        h.h2[t("All the examples")],
        h.ol[
            (
                h.li[
                    h.a(href=f"#{each.id}", aria_current="true" if each is current else None)[
                        t(each.title)
                    ]
                ]
                for each in examples().values()
            )
        ],
    ]


ACTIVITY = Examples()
