"""A module for each screen, and for the pieces that they share."""
