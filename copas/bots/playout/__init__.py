"""Thousands of rounds played at once, one in each bit of a big integer. See `lanes` first."""
