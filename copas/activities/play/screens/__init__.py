"""A module for each screen, and for the larger pieces of the table."""
