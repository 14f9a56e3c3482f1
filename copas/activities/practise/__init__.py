"""The reader's level, and the way in to everything that they can practise."""
