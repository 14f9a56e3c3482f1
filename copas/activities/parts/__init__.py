"""Drawing, wording and links that activities share."""
