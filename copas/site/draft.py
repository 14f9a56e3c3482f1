"""`python -m copas.site.draft --out DIR`: a quick look at work in progress."""

import argparse
import sys
from pathlib import Path

from copas.i18n import LANGUAGES
from copas.site import BuildError
from copas.site.pipeline import draft, terminal_report


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m copas.site.draft",
        description="Build without JupyterLite, allowing warnings and missing translations.",
    )
    parser.add_argument("--out", type=Path, required=True, metavar="DIR")
    parser.add_argument(
        "--language",
        action="append",
        choices=[language.code for language in LANGUAGES],
        help="build only this edition; may be repeated",
    )
    parser.add_argument("--no-python", action="store_true", help="leave out the browser's Python")
    arguments = parser.parse_args()
    wanted = [one for one in LANGUAGES if one.code in (arguments.language or [one.code])]
    try:
        draft(arguments.out, terminal_report(), wanted, with_python=not arguments.no_python)
    except BuildError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
