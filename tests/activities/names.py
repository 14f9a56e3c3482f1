"""Names that would not tell two people apart on a screen."""

BLANK_NAMES = [" \u200b", "\u200e", "\u3164", "\u2800\u2060", "\u00ad", "\ufe0f", "\x07"]
LIKE_ANA = [" aNA ", "Ana\u200e", "A\u00adna", "\u0410na", "\uff21na", "Ana \u3164", "\u202eanA"]
LIKE_YOU = ["You", "tu", "Y\u043eu\u200d"]
