"""What a reader is told about a link that cannot be opened."""

import htpy as h

from copas.i18n import Translator
from copas.records.links import MAX_LINK_LENGTH
from copas.ui import controls


def bad_link_message(link: str, t: Translator) -> str:
    if len(link) > MAX_LINK_LENGTH:
        return t(
            "This link is too long to be one of ours: the limit is {limit} characters.",
            limit=MAX_LINK_LENGTH,
        )
    return t("This link is damaged or incomplete and can't be opened. Ask for it again.")


def bad_link_notice(link: str, t: Translator) -> h.Node:
    """Nothing if there is no such link."""
    return controls.notice(link and bad_link_message(link, t), "warning")
