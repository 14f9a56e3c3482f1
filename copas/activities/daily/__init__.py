"""The deal of the day, and challenges: the same cards for each player, and no server."""
