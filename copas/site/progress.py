"""Tell the person at the terminal what the build is doing."""

import time

from copas.site.workspace import Report


def terminal_report() -> Report:
    """Prints each step after the seconds gone since now."""
    start = time.monotonic()
    return lambda step: print(f"[{time.monotonic() - start:5.1f} s] {step}", flush=True)
