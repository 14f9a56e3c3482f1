"""The pad's pictures."""
