"""The `<iframe>` that puts one of our pages inside another site's."""

import htpy as h

from copas.i18n import Translator
from copas.ui import controls


def embed_code(address: str, title: str, height: int, t: Translator) -> h.Element:
    frame = h.iframe(src=address, title=title, width="100%", height=height, loading="lazy")
    snippet = "".join(frame.iter_chunks())  # plain text: str(frame) would count as safe markup
    copy = controls.copy_text(snippet, t("Copy the code"), t("Code copied"), t)
    return h.details(".embed-code")[
        h.summary[t("Embed in another page")], h.code(translate="no")[snippet], controls.bar(copy)
    ]
