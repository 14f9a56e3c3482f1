"""Whole games against the bots, with a coach."""
