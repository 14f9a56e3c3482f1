"""What each control does. Every screen accepts only the actions that it offers."""

from dataclasses import replace

from copas.activities.base import Action
from copas.activities.play.game import READER, SEEDS, Game
from copas.activities.play.review import Review
from copas.activities.play.settings import PACES
from copas.activities.play.state import State
from copas.bots import coach
from copas.engine.cards import Card
from copas.engine.errors import BadCard, IllegalPlay


def act(state: State, action: Action) -> State:
    game = state.game
    if state.screen in ("start", "confirm"):
        return _before_a_game(state, action)
    if state.review:
        return _in_review(state, state.review, action)
    if game is None:
        return state
    if state.screen == "table":
        return _at_table(state, game, action)
    return _away_from_table(state, game, action)


def resumed(state: State) -> State:
    """Back at the game, wherever it stands."""
    game = state.game
    state = replace(state, review=None, aside=None, lingering=False, bad_link="")
    if game is None:
        return replace(state, screen="start")
    return replace(state, screen="result" if game.round_.is_over else "table")


def asking_for_a_game(state: State, *, short: bool) -> State:
    """A new game, or first a question if it would replace an unfinished one."""
    state = replace(state, wants_short=short, bad_link="")
    if state.saved and not state.saved.is_over:
        return replace(state, screen="confirm")
    return _begin(state)


def place_of(game: Game) -> str:
    """Names the move that is due, so that a timer set for an earlier one does nothing."""
    return f"{game.number}.{len(game.round_.plays)}"


def ends_a_trick(game: Game) -> bool:
    return bool(game.round_.tricks) and not game.round_.trick.cards


def _before_a_game(state: State, action: Action) -> State:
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


def _begin(state: State) -> State:
    # The statistics know a game by its seed, so it must differ from the last one's.
    used = {each.seed for each in (state.saved, state.record.counted) if each}
    candidates = ((state.seed + step) % SEEDS.stop for step in range(3))
    seed = next(each for each in candidates if each not in used)
    if state.wants_short:
        game = Game.begin_short(seed, state.rule_set)
    else:
        game = Game.begin(seed, state.settings.players, state.settings.level, state.rule_set)
    return resumed(replace(state, seed=seed + 1, saved=game))


def _at_table(state: State, game: Game, action: Action) -> State:
    may_play = game.is_readers_turn and not state.lingering
    due = action.value == place_of(game)
    match action.name:
        case "play" if may_play:
            return _play(state, game, action.value)
        case "gather" if due and state.lingering:
            return resumed(state)
        case "bot" if due and not (state.lingering or game.is_readers_turn):
            return _after_a_card(state, game.play_as(game.level))
        case "hint" if may_play and not isinstance(state.aside, coach.Hint):
            return replace(state, aside="thinking")
        case "think" if state.aside == "thinking":
            hint = coach.hint(game.round_.view(READER), game.sheet, game.chance())
            return replace(state, aside=hint)
        case "last-trick" if game.round_.tricks:
            return replace(state, aside=None if state.aside == "last_trick" else "last_trick")
        case "play-out" if game.is_settled:
            return resumed(_holding(state, game.play_out()))
        case "undo" if game.can_undo:
            return resumed(_holding(state, game.undo()))
        case "options":
            return replace(state, screen="options", aside=None)
    return state


def _play(state: State, game: Game, text: str) -> State:
    try:
        return _after_a_card(state, game.play(Card(text)))
    except BadCard:
        return state
    except IllegalPlay as error:
        return state if error.fault == "not_held" else replace(state, aside=error)


def _after_a_card(state: State, game: Game) -> State:
    return replace(_holding(state, game), aside=None, lingering=ends_a_trick(game))


def _holding(state: State, game: Game) -> State:
    if state.practice:
        return replace(state, practice=game)
    return replace(state, saved=game, record=state.record.including(game))


def _away_from_table(state: State, game: Game, action: Action) -> State:
    settings = state.settings
    match action.name:
        case "resume":
            return resumed(state)
        case "deal" if game.round_.is_over and not (state.practice or game.is_over):
            return resumed(_holding(state, game.deal_next()))
        case "undo" if game.can_undo:
            return resumed(_holding(state, game.undo()))
        case "review" if finished := _finished_round(game, action.value):
            return replace(state, screen="review", review=Review.of(finished))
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


def _finished_round(game: Game, number: str) -> Game | None:
    if number in ("", str(game.number)):
        return game if game.round_.is_over else None
    numbers = [str(index + 1) for index in range(len(game.earlier))]
    return game.after_round(numbers.index(number)) if number in numbers else None


def _in_review(state: State, review: Review, action: Action) -> State:
    stops = range(len(review.game.round_.plays) + 1)
    match action.name:
        case "next" if review.at + 1 in stops:
            return replace(state, review=review.moved_to(review.at + 1))
        case "back" if review.at - 1 in stops:
            return replace(state, review=review.moved_to(review.at - 1))
        case "show" if action.value in map(str, stops):
            return replace(state, review=review.moved_to(int(action.value)))
        case "judge" if not review.is_judged:
            return replace(state, review=review.judge_next())
        case "retry-here" if not review.shown.is_over:
            return resumed(replace(state, practice=review.game.rewind(review.at)))
        case "resume":
            return resumed(state)
    return state
