"""A module for each screen, and one for what several say about the people present."""
