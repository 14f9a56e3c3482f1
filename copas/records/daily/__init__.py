"""What the daily deal and challenges store and link to."""
