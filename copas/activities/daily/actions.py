"""What each control does. Every screen accepts only the actions that it offers."""

from dataclasses import replace

from copas.activities.daily.opening import opened, resumed
from copas.activities.daily.state import DailyPage
from copas.engine.cards import BadCard, Card
from copas.engine.errors import IllegalPlay
from copas.engine.names import MAX_SET_NAME_LENGTH
from copas.game.game import Game
from copas.game.review import Review
from copas.records.daily.deals import (
    ROUND_COUNTS,
    SEAT,
    SEEDS,
    DealSet,
    digit_of,
    next_round,
    played_out,
    with_card,
)
from copas.records.daily.links import short_name
from copas.ui.action import Action
from copas.ui.game.result import finished_round
from copas.ui.game.review import stepped


def act(state: DailyPage, action: Action) -> DailyPage:
    if state.review:
        return _in_review(state, state.review, action)
    if state.screen == "table":
        after = _at_table(state, action)
        if after is state or action.name == "play":
            return after
        return replace(after, weighing=after.weighing.done())
    has_ended = state.deals.has_ended(state.game)
    match state.screen, action.name:
        case "invitation" | "spoiler", "start":
            return _begin(state)
        case "new-challenge", "start" if action.value in map(str, ROUND_COUNTS):
            return _new_challenge(state, int(action.value))
        case "result", "deal" if not has_ended:
            return replace(state, screen="table", game=next_round(state.game))
        case "result", "review" if finished := finished_round(state.game, action.value):
            return replace(state, review=Review.of(finished, SEAT))
        case "result", "compare" if has_ended and state.showings:
            return replace(state, screen="comparison")
        case _, "results" if state.history.pages:
            return replace(state, results_page=0 if state.results_page is None else None)
        case _, "page" if state.results_page is not None:
            asked = replace(action, value=action.value or action.fields.get("page", ""))
            if (page := asked.index_below(len(state.history.pages))) is not None:
                return replace(state, results_page=page)
        case "spoiler", "compare":
            return replace(state, screen="comparison")
        case "comparison", "resume" if has_ended:
            return resumed(state)
        case "result" | "comparison", "name" if has_ended and "name" in action.fields:
            typed = action.fields["name"][:MAX_SET_NAME_LENGTH]
            journal = replace(state.journal, name=short_name(typed))
            return replace(state, journal=journal, typed_name=typed)
    return state


def _begin(state: DailyPage) -> DailyPage:
    """From a comparison's link, the reader takes up its challenge."""
    showings = state.showings[:1]
    entry = state.entry.with_friends(showings) if showings else state.entry
    journal = state.journal.including(entry)
    return resumed(replace(state, journal=journal, showings=showings, problem=None))


def _new_challenge(state: DailyPage, rounds: int) -> DailyPage:
    used = {entry.deals.origin for entry in state.journal.entries}
    candidates = ((state.seed + step) % SEEDS.stop for step in range(len(used) + 1))
    seed = next(each for each in candidates if each not in used)
    return _begin(opened(replace(state, seed=seed + 1), DealSet(seed, rounds)))


def _at_table(state: DailyPage, action: Action) -> DailyPage:
    game = state.game
    due = action.value == game.turn_id
    match action.name:
        case "play" if state.may_play:
            return _play(state, action.value)
        case "bot" if due and not state.may_play and not state.lingering:
            return _after_a_card(state, with_card(game, state.deals.bot_card(game)))
        case "weigh" if due and state.weighing.unweighed:
            return replace(state, weighing=state.weighing.done())
        case "gather" if due and state.lingering:
            screen = "result" if game.round_.is_over else state.screen
            return replace(state, screen=screen, lingering=False, aside=None)
        case "last-trick" if game.round_.tricks:
            return replace(state, aside=None if state.aside == "last_trick" else "last_trick")
        case "play-out" if "play_out" in game.view(SEAT).requests:
            return resumed(_noting(state, played_out(state.deals, game)[1]))
        case "pause" if not state.entry.is_finished:
            return replace(state, screen="invitation")
    return state


def _play(state: DailyPage, text: str) -> DailyPage:
    try:
        card = Card(text)
        game = with_card(state.game, card)
    except BadCard:
        return state
    except IllegalPlay as error:
        return state if error.fault == "not_held" else replace(state, aside=error)
    state = replace(state, weighing=state.weighing.with_card(state.game, game))
    return _after_a_card(_noting(state, digit_of(card, game)), game)


def _noting(state: DailyPage, plays: str) -> DailyPage:
    entry = replace(state.entry, plays=state.entry.plays + plays)
    return replace(state, journal=state.journal.including(entry))


def _after_a_card(state: DailyPage, game: Game) -> DailyPage:
    return replace(state, game=game, aside=None, lingering=game.ends_a_trick)


def _in_review(state: DailyPage, review: Review, action: Action) -> DailyPage:
    if action.name == "judge" and not review.is_judged:
        review = review.judge_next()
        return replace(state, review=review, weighing=state.weighing.with_latest_verdict(review))
    if action.name == "resume":
        return replace(state, review=None)
    moved = stepped(review, action)
    return state if moved is review else replace(state, review=moved)
