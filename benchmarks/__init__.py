"""The speed and size targets, measured side by side in one run: `nox -s bench`."""
