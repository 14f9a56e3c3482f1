"""A link for friends in the same room: a QR code, the address and a button that copies it."""

import re
from functools import lru_cache
from urllib.parse import urlsplit

import htpy as h

from copas.i18n import Translator
from copas.ui import controls

THIS_DEVICE = ("localhost", "127.0.0.1", "::1")
_LONG = 300  # characters


def scannable_link(address: str, t: Translator, **attributes: h.Attribute) -> h.Node:
    size, squares = _code(address)
    only_here = t(
        "This address works only on this device. To reach phones on your home network, start"
        " the site with the option {option}.",
        option="--host 0.0.0.0",
    )
    return [
        h.svg(
            ".qr",
            viewBox=f"0 0 {size} {size}",
            role="img",
            aria_label=t("QR code of the link below"),
            shape_rendering="crispEdges",
        )[h.Element("path")(d=squares)],
        copyable_link(address, t, **attributes),
        urlsplit(address).hostname in THIS_DEVICE and controls.notice(only_here, "warning"),
    ]


def copyable_link(address: str, t: Translator, **attributes: h.Attribute) -> h.Node:
    return [
        h.a(".address.qr-link", href=address, translate="no", **attributes)[address],
        controls.bar(controls.copy_link(address, t)),
    ]


@lru_cache(maxsize=128)
def _code(address: str) -> tuple[int, str]:
    """Its width in squares, and a path with one stroke for each run of dark ones."""
    import segno  # slow to import, and few screens need it

    # A long code is hard enough to scan without more squares for mending errors.
    code = segno.make_qr(address, error="m" if len(address) < _LONG else "l")
    rows = [bytes(row) for row in code.matrix_iter()]
    runs = ((y, run) for y, row in enumerate(rows) for run in re.finditer(b"\x01+", row))
    return len(rows), "".join(
        f"M{run.start()} {y}h{len(run[0])}v1H{run.start()}z" for y, run in runs
    )
