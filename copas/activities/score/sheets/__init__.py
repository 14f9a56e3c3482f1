"""Score sheets as CSV. docs/manual/score-sheets.md describes what is read and written."""
