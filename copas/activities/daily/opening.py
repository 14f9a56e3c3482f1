"""Which screen a link leads to, given what the reader has played."""

from dataclasses import replace
from typing import Final

from copas.activities.daily.deals import DealSet, Showing, UnknownBot, replayed
from copas.activities.daily.sharing import NEW_CHALLENGE_LINK, read_link
from copas.activities.daily.state import DailyPage, LinkProblem

_DAYS_AHEAD: Final = 1  # it may be tomorrow already where a friend lives


def followed(state: DailyPage, link: str) -> DailyPage:
    if not link:
        return opened(state, DealSet(state.today))
    if link == NEW_CHALLENGE_LINK:
        return replace(opened(state, DealSet(state.today)), screen="new-challenge")
    try:
        deals, showings = read_link(link)
    except UnknownBot:
        return _refusing(state, link, "unknown_bot")
    except ValueError:
        return _refusing(state, link, "damaged")
    entry = state.journal.find(deals)
    if deals.day and (deals.day - state.today).days > _DAYS_AHEAD and not entry:
        return _refusing(state, link, "future_day")
    set_it = entry and not deals.day and not entry.challenger
    if entry and set_it and [showing.plays for showing in showings] == [entry.plays]:
        return replace(opened(state, deals), problem="own_challenge")
    return opened(state, deals, showings)


def opened(state: DailyPage, deals: DealSet, showings: tuple[Showing, ...] = ()) -> DailyPage:
    """Where the reader left these deals. A challenger's cards stay hidden until the end."""
    state = replace(state, deals=deals, showings=showings, problem=None)
    entry = state.journal.find(deals)
    state = resumed(state)
    if showings and state.entry.is_finished:
        return replace(state, screen="comparison")
    if len(showings) == 2:
        # Its cards would spoil a day's deal, and any other that the reader is still playing.
        return replace(state, screen="spoiler" if deals.day or entry else "comparison")
    if not entry or (showings and showings != (entry.challenger,)):
        return replace(state, screen="invitation")
    return state


def resumed(state: DailyPage) -> DailyPage:
    """At the table or a round's result, as the journal has it."""
    game = replayed(state.deals, state.entry.plays)
    state = replace(
        state,
        game=game,
        review=None,
        aside=None,
        lingering=False,
        weighing=state.weighing.cleared(),
    )
    return replace(state, screen="result" if game.round_.is_over else "table")


def _refusing(state: DailyPage, link: str, problem: LinkProblem) -> DailyPage:
    state = replace(opened(state, DealSet(state.today)), problem=problem, refused_link=link)
    return replace(state, screen="invitation") if state.screen == "table" else state
