"""A game for any mix of people and bots, and the controller that plays it. Nothing here draws."""
