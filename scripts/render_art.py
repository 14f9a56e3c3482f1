"""Render the committed PNGs in copas/art/brand/, and contact sheets in build/art/."""

import shutil
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from copas.art import back_svg, card_svg, logo_svg, tile_svg
from copas.art.drawing import document, part, place
from copas.art.palette import BLUE, GOLD
from copas.engine.cards import DECK, DECKS, Card

ROOT = Path(__file__).parent.parent
BRAND = ROOT / "copas" / "art" / "brand"
SHEETS = ROOT / "build" / "art"
ICONS = {"icon-192.png": 192, "icon-512.png": 512, "apple-touch-icon.png": 180}


def sized(svg: str, width: float, height: float) -> str:
    return svg.replace("<svg ", f'<svg width="{width}" height="{height}" ', 1)


def icon() -> str:
    """The logo, square and inset, because a phone cuts its own shape out of an icon."""
    ground = f'<path d="M0 0H80V80H0Z" fill="{BLUE}"/>'
    return document(ground + place(sized(logo_svg(), 64, 64), 8, 8), "0 0 80 80")


def preview() -> str:
    """The picture for link previews: the name, and a fan of cards between two rows of tiles."""
    shapes = f'<path d="M0 0H1200V630H0Z" fill="{BLUE}"/>'
    for x in range(0, 1200, 75):
        shapes += "".join(place(sized(tile_svg(), 75, 75), x, y) for y in (0, 555))
    shapes += f'<path d="M0 77H1200M0 553H1200" stroke="{GOLD}" stroke-width="4"/>'
    for text, turn in (("2C", -15), ("7S", -6), ("AD", 3), ("AH", 12)):
        face = place(sized(card_svg(Card(text)), 230, 345), -115, -880)
        shapes += place(face, 880, 1010, turn=turn)
    return document(shapes + place(part("brand/name"), 44, 355), "0 0 1200 630")


def contact_sheet(deck: str, width: int, shown: float) -> str:
    """A deck in four rows, with the left `shown` part of each card uncovered."""
    shapes = '<path d="M0 0H9999V9999H0Z" fill="#1b5e4b"/>'
    step, height = width * shown, width * 1.5
    for card in DECK:
        row, column = divmod(card.index, 10)
        face = sized(card_svg(card, deck), width, height)
        shapes += place(face, 8 + column * step, 8 + row * (height + 8))
    shapes += place(sized(back_svg(), width, height), 16 + 9 * step + width, 8)
    return sized(f"<svg >{shapes}</svg>", 24 + 9 * step + 2 * width, 40 + 4 * height)


def photograph(page: Page, svg: str) -> Image.Image:
    page.set_content(f'<body style="margin:0">{svg}')
    return Image.open(BytesIO(page.locator("body > svg").screenshot())).convert("RGB")


def main() -> None:
    SHEETS.mkdir(parents=True, exist_ok=True)
    pictures = {name: sized(icon(), side, side) for name, side in ICONS.items()}
    pictures["preview.png"] = sized(preview(), 1200, 630)
    views = {"full": (200, 1.04), "hand": (56, 1.1), "fan": (40, 0.3)}
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, svg in pictures.items():
            few_colours = photograph(page, svg).quantize(256, Image.Quantize.MAXCOVERAGE)
            few_colours.save(BRAND / name, optimize=True)
        for deck in DECKS:
            for view, (width, shown) in views.items():
                sheet = photograph(page, contact_sheet(deck, width, shown))
                sheet.save(SHEETS / f"{deck}-{view}.png")
    print(f"Wrote {BRAND} and {SHEETS}")


if __name__ == "__main__":
    main()
