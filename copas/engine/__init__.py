"""The rules of Copas: pure and immutable, with no I/O and no words for readers."""
