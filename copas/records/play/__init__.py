"""What Play stores and links to: the game, the statistics and the settings."""
