"""What carries a date takes it from the day of the tap, not the day when the page opened."""

from datetime import date

from tests.activities.daily.frozen import STORED
from tests.activities.reader import Reader
from tests.activities.score.driving import Tab


def test_a_backup_is_named_for_the_day_it_is_saved():
    reader = Reader("backup", stored=dict(STORED), today="2026-03-14")
    reader.ask(today="2026-03-15")
    assert 'data-file-name="copas-2026-03-15.json"' in reader.html


def test_a_sheet_is_dated_on_the_day_that_its_game_starts():
    reader = Tab()
    for today in ("2026-03-14", "2026-03-15"):
        reader.ask(today=today)
    reader.name()
    assert reader.state.pad.game.started == date(2026, 3, 15)
