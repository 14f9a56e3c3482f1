"""What activities draw with: the card table, cards, controls and wording."""
