"""A module for each screen, and one for what several say of the people present."""
