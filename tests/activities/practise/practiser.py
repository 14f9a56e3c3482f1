"""A reader at the practice page, and histories to bring there."""

from datetime import date, timedelta
from functools import cache

from bs4 import BeautifulSoup

from copas.game.review import judge
from copas.hosts.prerender import offered_actions
from copas.records.daily.deals import DealSet, plays_after
from copas.records.daily.journal import Journal, JournalEntry
from copas.records.game_position import GamePosition
from copas.records.mistakes import MistakeQueue
from copas.records.play.statistics import RECORD, PlayRecord
from copas.records.rated_rounds import RatedRounds
from tests.activities.daily.player import TODAY
from tests.activities.play.tab import READER, finished, game_where, new_game
from tests.activities.reader import Reader, text_of

DAY = date.fromisoformat(TODAY)


class Practiser(Reader):
    def __init__(self, stored=None, today=TODAY, **options):
        super().__init__("practise", stored=stored, today=today, **options)

    @property
    def attempt(self):
        asked = self.state.puzzle or self.state.revision.current
        return asked and asked.attempt

    def texts(self, selector):
        return [text_of(each) for each in BeautifulSoup(self.html, "html.parser").select(selector)]

    def wait(self):
        while timers := offered_actions(self.html, "data-auto"):
            self.send(timers[0].name, timers[0].value)
        return self

    def press(self, name, value=""):
        self.click(name, value)
        return self.wait()

    def answer(self, *, right=True):
        """A question of one tap."""
        question = self.attempt.question
        fitting = (each for each in question.options if (each in question.solution) == right)
        return self.press("answer", next(fitting))

    def answer_all(self):
        while self.attempt:
            self.answer().press("next")
        return self


def rated(*shares, theme="duc"):
    """A round a day up to today, with two points at stake in each."""
    days = (DAY - timedelta(len(shares) - 1 - at) for at in range(len(shares)))
    lines = (f"{day} {theme}{round(200 * n)}/200" for day, n in zip(days, shares, strict=True))
    return RatedRounds({f"{seed}.1": line for seed, line in enumerate(lines)}).saved


def played(day, choose=min):
    deals = DealSet(day)
    game = deals.opening()
    while not game.round_.is_over:
        own = game.view(READER).move(choose(game.round_.legal_cards))
        game = game.after(game.bot_move() if game.is_bots_turn else own)
    return JournalEntry(deals, plays_after("", game))


def a_month_of_practice():
    days = [played(DAY - timedelta(ago), (min, max)[ago % 2]) for ago in range(20, 0, -1)]
    results = PlayRecord().including(game_where(lambda game: game.is_over, burst_at=21))
    return (
        rated(*[0.9, 0.6] * 12, *[0.1, 0.4] * 12)
        | Journal(tuple(days)).saved
        | RECORD.write(results)
        | MistakeQueue().adding("drill/trick/7").saved
    )


@cache
def no_longer_a_mistake():
    """As an earlier coach might have queued it."""
    game = finished(new_game(9))
    place = next(at for at in game.places_of(READER) if not judge(game, at).is_mistake)
    return str(GamePosition.at(game, place))
