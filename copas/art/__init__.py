"""The cards in three decks, their back, and the site's tile and logo, all as SVG text."""

from copas.art.cards import card_svg, suit_svg
from copas.art.files import site_files
from copas.art.tiles import back_svg, logo_svg, tile_svg

__all__ = ["back_svg", "card_svg", "logo_svg", "site_files", "suit_svg", "tile_svg"]
