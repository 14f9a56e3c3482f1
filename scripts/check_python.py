"""Stop on a Python that is too old, where pip would blame the dependencies instead."""

import sys

OLDEST = (3, 11)

if __name__ == "__main__" and sys.version_info < OLDEST:
    needed, found = (".".join(map(str, each[:2])) for each in (OLDEST, sys.version_info))
    sys.exit(f"Copas needs Python {needed} or newer, but {sys.executable} is Python {found}.")
