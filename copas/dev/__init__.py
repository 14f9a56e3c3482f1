"""`copas serve --dev`: rebuilds on each save, and reloads the open page."""
