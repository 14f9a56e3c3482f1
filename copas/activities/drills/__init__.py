"""Endless practice, with the questions of `copas.exercises.drills`."""
