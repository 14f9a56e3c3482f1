"""The screens of a game as one seat sees them: the round in play, its result and its review."""
