"""All that a reader has stored, saved as one file and restored in any browser."""
