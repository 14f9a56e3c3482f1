"""Buttons and messages. docs/manual/architecture.md lists the attributes that hosts act on."""

from typing import Literal

import htpy as h

from copas.i18n import Translator


def button(
    label: h.Node,
    action: str,
    value: str | int | None = None,
    *,
    primary: bool = False,
    **attributes: h.Attribute,
) -> h.Element:
    return h.button(
        class_=["button", {"primary": primary}],
        type="button",
        data_action=action,
        data_value=None if value is None else str(value),
        **attributes,
    )[label]


def bar(*controls: h.Node) -> h.Element:
    return h.div(".controls")[controls]


def notice(text: h.Node, tone: Literal["plain", "right", "wrong", "warning"] = "plain") -> h.Node:
    """A message that is also read aloud when it appears or changes. Nothing, if it is empty."""
    return h.div(class_=f"notice {tone}", data_say=True)[text] if text else None


def copy_link(address: str, t: Translator, label: str | None = None) -> h.Element:
    """Copies `address`, which may be relative to the page, such as "#fragment"."""
    return h.button(
        ".button",
        type="button",
        data_copy_link=address,
        data_done=t("Link copied"),
        data_by_hand=t("Copy this:"),
    )[label or t("Copy link")]


def scene(picture: h.Node, *panel: h.Node) -> h.Element:
    """A picture with words and controls: below it on a phone, beside it on a wide screen."""
    return h.div(".scene")[picture, h.div(".panel")[panel]]
