"""One screen of the script or of the guided round."""

from dataclasses import dataclass

import htpy as h

from copas.activities.teach.home import GUIDED_GAME, NEW_GAME
from copas.activities.teach.state import HOME, TeachingPage
from copas.i18n import Translator
from copas.ui import controls
from copas.ui.reader_rules import house_mark


@dataclass(frozen=True)
class Slide:
    title: str
    say: h.Node = None
    do: str = ""
    picture: h.Node = None
    switches: str = ""  # the house rules that change what is said, with spaces between


def draw_slide(state: TeachingPage, slide: Slide, count: int, t: Translator) -> h.Element:
    """The controls are links, so that each slide is one picture from the build."""
    step, screen = state.step, state.screen
    before = state.on(screen, step - 1) if step else state.on(HOME)
    is_last = step + 1 == count
    after = state.on("round") if is_last else state.on(screen, step + 1)

    def stepping(label: str, action: str, to: TeachingPage) -> h.Element:
        return controls.link_button(
            label, f"#{to.link}", primary=action == "next", data_action=action, data_repeat=True
        )

    if not is_last:
        onward = stepping(t("Next"), "next", after)
    elif screen == "script":
        onward = stepping(t("Guided round"), "next", after)
    else:
        onward = controls.link_button(t("Keep score"), NEW_GAME, primary=True)
    way_out: h.Node = None
    if screen == "round" and step and not is_last:
        way_out = h.a(".way-out", href=GUIDED_GAME)[t("Stop guiding and keep score")]
    elif (screen, step) in (("script", count - 1), ("round", 0)):
        way_out = h.a(".way-out", href=NEW_GAME)[t("Skip the guided round and keep score")]

    mark = house_mark(slide.switches, t)
    return h.div(".slide", data_key=screen, data_awake=True)[
        h.div(".point", data_say=True, data_screen=True, data_key=step)[
            h.h2(data_focus=True)[slide.title],
            slide.say is not None and h.p(".say")[h.span(".cue")[t("Say")], " ", mark, slide.say],
            slide.do and h.p(".do")[h.span(".cue")[t("Do")], " ", slide.do],
        ],
        h.div(".shown", data_deck=state.deck)[slide.picture],
        way_out,
        h.div(".slide-steps")[
            stepping(t("Back"), "back", before),
            h.a(href=f"#{state.on(HOME).link}", data_key="home")[
                t("{step} of {count}", step=step + 1, count=count), h.br, t("Teaching menu")
            ],
            onward,
        ],
    ]
