"""A real package, or the top-level `tests` that spylls installs would hide this one."""
