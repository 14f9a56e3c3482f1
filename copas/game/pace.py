"""How long a table waits between cards."""

from typing import Final

# Milliseconds before a bot's card, and for which a finished trick stays on the table.
PACES: Final = {"slow": (1300, 2600), "normal": (600, 1500), "fast": (150, 700)}
