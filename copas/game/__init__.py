"""A whole game for any mix of people and bots. No seat is special, and nothing here draws."""
