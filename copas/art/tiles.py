"""Blue and white: the azulejo, the cards' back and the logo."""

from copas.art.drawing import BLANK_CARD, document, part, place
from copas.art.palette import BLUE, GOLD, WHITE


def tile_svg() -> str:
    """One square azulejo, which repeats without a seam."""
    return document(_tile(), "-50 -50 100 100")


def back_svg() -> str:
    """The back of every card: six azulejos in a blue border, the same either way up."""
    border = (
        f'<rect x="9" y="9" width="182" height="282" rx="8" fill="{BLUE}"/>'
        f'<path d="M16 18H184M16 282H184" stroke="{GOLD}" stroke-width="5"'
        ' stroke-linecap="round" stroke-dasharray="0 11.99"/>'
    )
    tiles = "".join(place(_tile(), x, y, 0.82) for x in (59, 141) for y in (68, 150, 232))
    return document(BLANK_CARD + border + tiles)


def logo_svg() -> str:
    """The square logo, plain enough to be the favicon."""
    return document(part("brand/logo"), "0 0 64 64")


def _tile() -> str:
    quarter = part("ornaments/tile-quarter")
    return (
        f'<path d="M-51-51H51V51H-51Z" fill="{WHITE}"/>'
        + "".join(place(quarter, 0, 0, turn=turn) for turn in (0, 90, 180, 270))
        + f'<circle r="6" fill="{GOLD}" stroke="{BLUE}" stroke-width="2"/>'
    )
