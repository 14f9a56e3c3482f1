"""What a teacher needs at a real table: a script, a first round, a link and things to print."""
