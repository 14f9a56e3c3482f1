"""Drawing, wording and storage that activities share."""
