"""Step through an example. Its link is its id, the step and any card tried: `ducking/3/7D`."""

from collections.abc import Iterator
from dataclasses import dataclass

import htpy as h

from copas.activities.base import Activity, Visit
from copas.activities.examples.library import Example, Snapshot, examples
from copas.engine.cards import Card
from copas.i18n import Translator
from copas.records.links import for_anyone
from copas.ui import cards, controls, narration
from copas.ui.action import Action
from copas.ui.card_table import table
from copas.ui.sheet import sheet_table
from copas.ui.words import Seats, the_card

_UNKNOWN = "_unknown"


@dataclass(frozen=True)
class ExampleStep:
    example: str
    step: int = 0
    instead: Card | None = None  # of the key card
    bad_link: bool = False


class Examples(Activity[ExampleStep]):
    fallback_route = _UNKNOWN

    def start(self, visit: Visit) -> ExampleStep:
        places = {self.link(place): place for place in _places()}
        return places.get(visit.link) or ExampleStep(
            next(iter(examples())), bad_link=bool(visit.link)
        )

    def act(self, state: ExampleStep, action: Action) -> ExampleStep:
        example = examples()[state.example]
        key = example.key_step or 0
        if action.name == "try" and key:
            tried = next((card for card in example.lines if str(card) == action.value), None)
            return ExampleStep(example.id, key, tried)
        step = state.step + {"next": 1, "back": -1}.get(action.name, 0)
        if step == state.step or not 0 <= step < len(example.line(state.instead)):
            return state
        return ExampleStep(example.id, step, state.instead if step >= key else None)

    def link(self, state: ExampleStep) -> str:
        return "/".join(str(part) for part in (state.example, state.step, state.instead) if part)

    def prerender_routes(self) -> Iterator[str]:
        yield from map(self.link, _places())
        yield _UNKNOWN

    def needs_python(self, state: ExampleStep) -> bool:
        return False

    def view(self, state: ExampleStep, t: Translator) -> h.Node:
        example = examples()[state.example]
        snapshot = example.line(state.instead)[state.step]
        round_ = snapshot.round_
        seats = Seats.guests(round_.players, reader=None)
        picture = table(
            round_.view(0), t, seats=seats, open_hands=round_.hands, gathered=bool(snapshot.sheet)
        )
        return [
            state.bad_link
            and controls.notice(
                t("That example doesn't exist, so here's the first one."), "warning"
            ),
            h.div(
                class_=["example", {"supposed": bool(state.instead)}],
                data_key=example.id,
                data_screen=True,
            )[
                controls.scene(
                    h.div(".showing")[
                        picture, sheet_table(snapshot.sheet, t) if snapshot.sheet else None
                    ],
                    h.h2(class_=["title", {"opening": not state.step}], data_focus="now")[
                        t(example.title)
                    ],
                    h.div(".story", data_say=True)[_story(snapshot, seats, t)],
                    _stepper(example, state, t),
                    _what_if(example, state, seats, t),
                )
            ],
            controls.bar(controls.copy_link(for_anyone("examples", self.link(state)), t)),
            _contents(example, t),
        ]


def _places() -> Iterator[ExampleStep]:
    for example in examples().values():
        yield from (ExampleStep(example.id, step) for step in range(len(example.snapshots)))
        for card, line in example.lines.items():
            steps = range(example.key_step or 0, len(line))
            yield from (ExampleStep(example.id, step, card) for step in steps)


def _story(snapshot: Snapshot, seats: Seats, t: Translator) -> h.Node:
    round_ = snapshot.round_
    if snapshot.sheet:
        unusual = narration.unusual_scores(snapshot.sheet.rounds[-1], seats, t)
        usual = t("Everyone gets a point for each copa they took. The fewer, the better.")
        return h.p[h.b[t("The round is over.")], " ", " ".join(unusual) or usual]
    if not round_.plays:
        return h.p[t(snapshot.text)]
    trick = narration.latest_trick(round_)
    if snapshot.text:
        why = t(snapshot.text)
    elif round_.hands[trick.plays[-1][0]]:
        why = t("There's no choice: that hand holds just one card of the suit led.")
    else:
        why = t("It's their last card.")
    return [
        h.p[h.b[narration.last_play(round_, seats, t)], " ", why],
        trick.is_complete and h.p(".outcome")[narration.trick_result(trick, seats, t)],
    ]


def _what_if(example: Example, state: ExampleStep, seats: Seats, t: Translator) -> h.Node:
    """At the key step, and all along another line, each card that could have been played."""
    key = example.key_step
    if not key or not (state.step == key or state.instead):
        return None
    before, real = example.snapshots[key - 1].round_, example.snapshots[key].round_.plays[-1]
    chosen, name = state.instead or real, seats.the(before.turn, t)
    question = t("What if {name} played another card?", name=name)
    choices = (
        cards.card(
            card,
            t,
            action="try",
            look="marked" if card == chosen else None,
            aria_pressed=controls.flag(card == chosen),
        )
        for card in before.legal_cards
    )
    supposing = t(
        "What if {name} played {card} instead of {real}?",
        name=name,
        card=the_card(chosen, t),
        real=the_card(real, t),
    )
    return h.div(".what-if", role="group", aria_label=question)[
        h.p[supposing if state.instead else question], h.div(".card-row")[choices]
    ]


def _stepper(example: Example, state: ExampleStep, t: Translator) -> h.Element:
    step, last = state.step, len(example.line(state.instead)) - 1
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
