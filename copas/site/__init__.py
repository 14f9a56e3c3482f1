"""Building and serving the site. Nothing outside this package and the CLI imports it."""
