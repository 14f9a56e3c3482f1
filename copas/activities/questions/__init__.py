"""Questions that are built from plain data and marked by the engine, for drills and lessons."""
