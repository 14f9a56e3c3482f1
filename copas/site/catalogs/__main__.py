"""`python -m copas.site.catalogs update | check [DOMAIN ...]`"""

import argparse
import sys

from copas.site.catalogs.check import find_problems
from copas.site.catalogs.domains import all_domains, find_messages
from copas.site.catalogs.update import orphans, update_catalogs
from copas.site.errors import BuildError


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m copas.site.catalogs")
    parser.add_argument("command", choices=["update", "check"])
    parser.add_argument(
        "domains", nargs="*", metavar="DOMAIN", help="such as rules or activities/drills"
    )
    arguments = parser.parse_args()
    messages = find_messages(arguments.domains or all_domains())
    strays = [] if arguments.domains else list(orphans())
    if arguments.command == "update":
        print("\n".join([*update_catalogs(messages), *strays]) or "Nothing is left to translate.")
        return 0
    problems = find_problems(messages) + strays
    print("\n".join(problems) or f"{sum(map(len, messages.values()))} messages are translated.")
    return 1 if problems else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except BuildError as error:
        sys.exit(str(error))
