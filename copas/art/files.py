"""The files that show cards on a page: a picture each, and the stylesheet that picks them."""

from collections.abc import Mapping

from copas.art.cards import card_svg, suit_svg
from copas.art.portraits import PORTRAITS, portrait_svg
from copas.art.tiles import back_svg
from copas.engine.cards import DECK, DECKS, SUITS

# A url() in a custom property resolves against the stylesheet that uses it, so it is used here.
_PAINTED = ",".join(f"[data-{kind}]::after" for kind in ("card", "back", "suit", "portrait"))


def site_files(indices: Mapping[str, str]) -> dict[str, str]:
    """Every picture and `cards.css`, by relative path. `indices` maps a rank to its index."""
    files = {"back.svg": back_svg()}
    files |= {f"portraits/{name}.svg": portrait_svg(name) for name in PORTRAITS}
    for deck in DECKS:
        for card in DECK:
            files[f"{deck}/{card}.svg"] = card_svg(card, deck, indices.get(card.rank))
        for suit in SUITS:
            files[f"{deck}/{suit}.svg"] = suit_svg(suit, deck)
    return files | {"cards.css": _stylesheet()}


def _stylesheet() -> str:
    """Each deck sets an inherited property for each picture, so the nearest `data-deck` wins."""
    attributes = {str(card): "data-card" for card in DECK} | dict.fromkeys(SUITS, "data-suit")
    rules = [":root,"]
    for deck in DECKS:
        pictures = ";".join(f"--face-{name}:url({deck}/{name}.svg)" for name in attributes)
        rules.append(f'[data-deck="{deck}"]{{{pictures}}}')
    rules += [f'[{key}="{name}"]{{--face:var(--face-{name})}}' for name, key in attributes.items()]
    rules += [f'[data-portrait="{name}"]{{--face:url(portraits/{name}.svg)}}' for name in PORTRAITS]
    rules += ["[data-back]{--face:url(back.svg)}", _PAINTED + "{background-image:var(--face)}"]
    return "\n".join(rules) + "\n"
