"""The one viewer of rounds: for examples, replays, reviews and readers' lessons."""
