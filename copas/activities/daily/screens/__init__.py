"""A module for each screen, and for what they share."""
