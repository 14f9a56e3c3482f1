"""Why a lesson cannot be opened or shared, in words."""

from typing import Final

from copas.engine.cards import Card
from copas.engine.names import MAX_SET_NAME_LENGTH
from copas.i18n import Translator, mark
from copas.records.lessons.fields import BadLesson, Fault
from copas.records.lessons.file import MAX_BYTES, MAX_NOTE_LENGTH, MAX_TITLE_LENGTH
from copas.records.links import MAX_LINK_LENGTH
from copas.ui import narration
from copas.ui.words import capitalised, the_card

_CAUSES: Final[dict[Fault, str]] = {
    "too_large": mark("This lesson is too large: the limit is {size} kB."),
    "cut_link": mark(
        "This link was cut short or damaged on its way. Ask for it again, or for the file."
    ),
    "long_link": mark("This link is too long to be one of ours: the limit is {limit} characters."),
    "not_text": mark("This file isn't text in UTF-8, so it can't be opened as a lesson."),
    "syntax": mark("This lesson can't be read: something is wrong on line {subject}."),
    "not_a_lesson": mark("This isn't a Copas lesson."),
    "newer": mark(
        "This lesson is from a newer version of this site. Reload the page and try again."
    ),
    "unknown_field": mark("This lesson has a field that we don't know: “{subject}”."),
    "bad_field": mark("In this lesson, the field “{subject}” is missing or wrong."),
    "not_a_card": mark("In this lesson, “{subject}” isn't a card."),
    "card_twice": mark("This lesson has {subject} twice."),
    "bad_deal": mark(
        "This lesson's hands aren't a deal: it needs 3 to 5 equal hands from one deck."
    ),
    "illegal_card": mark("This lesson plays {subject} where it isn't allowed."),
    "not_played": mark("This lesson has a note for a card that is never played: {subject}."),
    "no_choice": mark(
        "This lesson asks for a guess where there's only one card to play: {subject}."
    ),
    "bad_score": mark("This lesson's earlier rounds don't add up to a game that's still going on."),
    "long_title": mark("The title is too long: the limit is {title} characters."),
    "long_name": mark("The name “{subject}” is too long: the limit is {name} characters."),
    "same_name": mark("The name “{subject}” could be mistaken for someone else. Choose another."),
    "long_note": mark("A note is too long: the limit is {note} characters. Its card is {subject}."),
    "long_story": mark(
        "The opening or the closing words are too long: the limit is {note} characters."
    ),
}
_QUOTED: Final = 40


def fault_text(error: BadLesson, t: Translator) -> str:
    subject = error.subject
    cause = t(
        _CAUSES[error.fault],
        subject=the_card(subject, t) if isinstance(subject, Card) else str(subject)[:_QUOTED],
        limit=MAX_LINK_LENGTH,
        size=MAX_BYTES // 1000,
        title=MAX_TITLE_LENGTH,
        name=MAX_SET_NAME_LENGTH,
        note=MAX_NOTE_LENGTH,
    )
    return capitalised(f"{cause} {narration.refusal(error.play, t)}" if error.play else cause)
