"""Thin hosts that run activities: at build time, in a page, and in a notebook."""
