"""Charts in SVG. `ui/chart.css` colours them."""
