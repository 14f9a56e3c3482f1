"""What a reader stores or shares: each format and link, with its one reader and its merge."""
