"""One seat's screens of a game, whoever the others are: its table, results and review."""
