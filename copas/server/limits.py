"""What one server takes on. docs/manual/tables.md states these."""

from dataclasses import dataclass

DAY = 24 * 60 * 60


@dataclass(frozen=True)
class Limits:
    tables: int = 1000
    connections: int = 800  # below the 1,024 open files that a process often gets
    connections_per_table: int = 24
    message_bytes: int = 8192
    messages_per_second: float = 30
    message_burst: int = 60
    seconds_to_open: float = 10  # from connecting to the first message
    seconds_as_host: float = 10  # after the host's connection has gone
    seconds_kept: float = 7 * DAY  # after a table's last move
    seconds_kept_without_game: float = DAY
