"""A reader's own lessons: writing, keeping, sharing and following them."""
