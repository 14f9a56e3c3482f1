"""Annotated tricks, stepped card by card."""
