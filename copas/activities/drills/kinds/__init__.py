"""Each module here defines `DRILLS`. A change to what one draws changes what its links open."""
