import pytest

from tests.server.club import new_club


@pytest.fixture
def closed_club(tmp_path, monkeypatch, capfd, caplog):
    """Whatever a test does, the server must print no traceback."""
    with new_club(tmp_path, monkeypatch) as club:
        yield club
    assert "Traceback" not in capfd.readouterr().err
    assert not [record for record in caplog.get_records("call") if record.exc_info]


@pytest.fixture
def club(closed_club):
    return closed_club.open()
