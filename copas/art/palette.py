"""The inks that the Python shares with the drawings in `parts/`. Cards ignore the page's theme."""

INK = "#1d2433"
WHITE = "#fffdf8"
EDGE = "#a9a391"
RED = "#c4222d"
BLUE = "#17459a"
GREEN = "#22753f"
GOLD = "#f2c14e"
AMBER = "#8f5a00"
OCHRE = "#d98e2b"
SLATE = "#4a5268"
ROSE = "#fbd9d4"

SUIT_INKS = {"C": GREEN, "S": BLUE, "H": RED, "D": AMBER}
SUIT_TINTS = {"C": "#eaf2dc", "S": "#e8eef9", "H": "#fde9e3", "D": "#fdf1cf"}
