"""The queue of mistakes. It asks the drills' and the course's own questions, so it imports both."""
