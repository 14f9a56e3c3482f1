"""A lesson as data, as a file, as a link and in the browser's storage."""
