"""The course: lessons of small steps, from the first card to playing to the score."""
