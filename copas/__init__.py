"""The Portuguese card game Copas."""
