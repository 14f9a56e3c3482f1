"""Asking the reader's mistakes again, when they are due."""
