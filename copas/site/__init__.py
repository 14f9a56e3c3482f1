"""Building the site. Only the server and the command line import this package."""


class BuildError(Exception):
    """The site cannot be built or served. The message is written for the person at the terminal."""
