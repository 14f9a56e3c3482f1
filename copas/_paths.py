"""Where `docs/`, `locales/` and `notebooks/` are: in an installed wheel, or in a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).parent
SOURCES = PACKAGE / "_sources" if (PACKAGE / "_sources").is_dir() else PACKAGE.parent
