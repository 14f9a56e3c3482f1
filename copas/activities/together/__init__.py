"""A table that friends share, each on their own phone. Only `copas serve` runs it."""
