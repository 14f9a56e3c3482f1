"""What each control does. Every screen accepts only the actions that it offers."""

from dataclasses import replace

from copas.activities.play.state import PlayPage
from copas.bots import coach
from copas.engine.cards import BadCard, Card
from copas.engine.errors import IllegalPlay
from copas.game.game import Game
from copas.game.moves import Move, RefusedMove, Request
from copas.game.pace import PACES
from copas.game.review import Review
from copas.records.play import solo
from copas.records.play.solo import SEEDS, reader_seat
from copas.ui.action import Action
from copas.ui.game.result import finished_round
from copas.ui.game.review import stepped

_SHORT_TABLE = (4, "beginner")  # a first game


def act(state: PlayPage, action: Action) -> PlayPage:
    game = state.game
    if state.screen in ("start", "confirm"):
        return _before_a_game(state, action)
    if state.review:
        return _in_review(state, state.review, action)
    if game is None:
        return state
    if state.screen == "table":
        after = _at_table(state, game, action)
        if after is state or action.name == "play":
            return after
        return replace(after, weighing=after.weighing.done())
    return _away_from_table(state, game, action)


def resumed(state: PlayPage) -> PlayPage:
    """Back at the game, wherever it stands."""
    game = state.game
    state = replace(
        state,
        review=None,
        aside=None,
        lingering=False,
        bad_link="",
        weighing=state.weighing.done(),
    )
    if game is None:
        return replace(state, screen="start")
    return replace(state, screen="result" if game.round_.is_over else "table")


def asking_for_a_game(state: PlayPage, *, short: bool) -> PlayPage:
    """A new game, or first a question if it would replace an unfinished one."""
    state = replace(state, wants_short=short, bad_link="")
    if state.saved and not state.saved.is_over:
        return replace(state, screen="confirm")
    return _begin(state)


def _before_a_game(state: PlayPage, action: Action) -> PlayPage:
    if action.name == "resume" and state.saved:
        return resumed(state)
    if action.name == "abandon" and state.screen == "confirm":
        return _begin(state)
    if action.name == "short" and state.screen == "start":
        return asking_for_a_game(state, short=True)
    if action.name != "start" or state.screen != "start":
        return state
    try:
        players = int(action.fields.get("players", state.settings.players))
        level = action.fields.get("level", state.settings.level)
        settings = replace(state.settings, players=players, level=level)
    except ValueError:
        return state
    return asking_for_a_game(replace(state, settings=settings), short=False)


def _begin(state: PlayPage) -> PlayPage:
    # The statistics know a game by its seed, so it must differ from every earlier one's.
    seed = state.seed % SEEDS.stop
    while state.record.knows(seed) or (state.saved and state.saved.seed == seed):
        seed = (seed + 1) % SEEDS.stop
    players, level = (
        _SHORT_TABLE if state.wants_short else (state.settings.players, state.settings.level)
    )
    game = solo.begin(seed, players, level, state.rule_set, short=state.wants_short)
    return resumed(replace(state, seed=seed + 1, saved=game))


def _at_table(state: PlayPage, game: Game, action: Action) -> PlayPage:
    view = game.view(reader_seat(game))
    may_play = view.is_turn and not state.lingering
    due = action.value == game.turn_id
    match action.name:
        case "play" if may_play:
            return _play(state, game, action.value)
        case "weigh" if due and state.weighing.unweighed:
            return replace(state, weighing=state.weighing.done())
        case "gather" if due and state.lingering:
            return resumed(state)
        case "bot" if due and game.is_bots_turn and not state.lingering:
            return _after_a_card(state, game.after(game.bot_move()))
        case "hint" if may_play and not isinstance(state.aside, coach.Hint):
            return replace(state, aside="thinking")
        case "think" if state.aside == "thinking":
            return replace(state, aside=game.hint(view.seat))
        case "last-trick" if game.round_.tricks:
            return replace(state, aside=None if state.aside == "last_trick" else "last_trick")
        case "play-out":
            return _requesting(state, game, "play_out")
        case "undo":
            return _requesting(state, game, "undo")
        case "options":
            return replace(state, screen="options", aside=None)
        case "leave" if state.practice:
            return resumed(replace(state, practice=None))
    return state


def _play(state: PlayPage, game: Game, text: str) -> PlayPage:
    try:
        after = game.after(Move(reader_seat(game), game.turn_id, Card(text)))
    except BadCard:
        return state
    except IllegalPlay as error:
        return state if error.fault == "not_held" else replace(state, aside=error)
    if not state.practice:
        state = replace(state, weighing=state.weighing.with_card(game, after))
    return _after_a_card(state, after)


def _requesting(state: PlayPage, game: Game, request: Request) -> PlayPage:
    try:
        return resumed(_holding(state, game.after(Move(reader_seat(game), game.turn_id, request))))
    except RefusedMove:
        return state


def _after_a_card(state: PlayPage, game: Game) -> PlayPage:
    return replace(_holding(state, game), aside=None, lingering=game.ends_a_trick)


def _holding(state: PlayPage, game: Game) -> PlayPage:
    if state.practice:
        return replace(state, practice=game)
    return replace(state, saved=game, record=state.record.including(game))


def _away_from_table(state: PlayPage, game: Game, action: Action) -> PlayPage:
    settings = state.settings
    match action.name:
        case "resume":
            return resumed(state)
        case "deal" if not state.practice:
            return _requesting(state, game, "deal")
        case "undo":
            return _requesting(state, game, "undo")
        case "review" if finished := finished_round(game, action.value):
            return replace(state, screen="review", review=Review.of(finished, reader_seat(game)))
        case "speed" if action.value in PACES:
            return replace(state, settings=replace(settings, speed=action.value))
        case "tracker":
            return replace(state, settings=replace(settings, tracker=not settings.tracker))
        case "options":
            return replace(state, screen="options")
        case "new-game":
            return replace(state, screen="start", practice=None)
        case "leave" if state.practice:
            return resumed(replace(state, practice=None))
    return state


def _in_review(state: PlayPage, review: Review, action: Action) -> PlayPage:
    match action.name:
        case "judge" if not review.is_judged:
            review = review.judge_next()
            if state.saved and state.saved.has_round(review.game):
                state = replace(state, weighing=state.weighing.with_latest_verdict(review))
            return replace(state, review=review)
        case "retry-here" if not review.shown.is_over:
            return resumed(replace(state, practice=review.game.rewind(review.at)))
        case "resume":
            return resumed(state)
    moved = stepped(review, action)
    return state if moved is review else replace(state, review=moved)
