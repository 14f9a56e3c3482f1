"""Building the site. Only the server and the command line import this package."""

import sys

# jsonschema would take seconds to load this optional parser, which nothing here calls.
sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]


class BuildError(Exception):
    """The site cannot be built or served. The message is written for the person at the terminal."""
