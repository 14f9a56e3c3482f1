"""The reader's mistakes from games, drills and the course's checks, asked again when due."""
