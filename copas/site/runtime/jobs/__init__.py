"""Scripts that run inside Pyodide, not in the build's own Python."""
