"""The one error that building or serving the site raises."""


class BuildError(Exception):
    """The site cannot be built or served. The message is written for the person at the terminal."""
