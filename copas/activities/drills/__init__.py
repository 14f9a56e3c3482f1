"""Endless, seeded practice. Each file in `kinds` adds one or more drills."""
