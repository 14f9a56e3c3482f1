"""The ways in which a rulebook travels: a link, a QR code, a file and paper."""

import re
from typing import Final

import htpy as h

from copas.activities.house_rules.state import RulesForm
from copas.i18n import Translator, mark
from copas.records.links import for_anyone
from copas.records.rulebook_file import MAX_RULEBOOK_BYTES, FileFault, write_rulebook
from copas.ui import controls
from copas.ui.qr import copyable_link, scannable_link

_FILE_FAULTS: Final[dict[FileFault, str]] = {
    "too_large": mark("This file is too large to be a rulebook: the limit is {limit} kB."),
    "not_a_rulebook": mark(
        "This file isn't a Copas rulebook. If it's a backup, open it on the Backup page."
    ),
    "newer": mark("This rulebook is from a newer version of this site. Reload, and try again."),
    "damaged": mark("This rulebook is damaged or incomplete. Ask for another copy."),
}


def sharing(state: RulesForm, t: Translator) -> h.Node:
    mine = state.mine
    address = for_anyone("rules", mine.link, state.site or "../")
    # Drawing a code would hold up the typing, so it waits to be asked for.
    link = scannable_link(address, t) if state.shows_code else copyable_link(address, t)
    name = "-".join(["copas", *re.findall(r"\w+", mine.name or t("House rules"))]) + ".json"
    chooser = h.input(".unseen", type="file", data_action="open", data_limit=MAX_RULEBOOK_BYTES)
    fault = state.bad_file and t(_FILE_FAULTS[state.bad_file], limit=MAX_RULEBOOK_BYTES // 1000)
    return [
        h.h2[t("Share your rulebook")],
        h.p(".muted")[t("Whoever opens the link sees your rules in their own language.")],
        link,
        controls.bar(
            controls.button(t("QR code"), "code", pressed=state.shows_code),
            controls.download(t("Save as a file"), write_rulebook(mine), name, "application/json"),
            h.label(".button")[t("Open a file"), chooser],
            controls.link_button(t("Read or print the booklet"), "rules.html"),
        ),
        controls.notice(fault, "wrong"),
    ]
