"""A family's rulebook as a file."""

import json
from collections.abc import Mapping
from typing import Final, Literal

from copas.activities.base import chosen_file
from copas.activities.parts.rule_set import RuleSet
from copas.activities.storage import expect

FORMAT, VERSION = "copas-rulebook", 1
MAX_RULEBOOK_BYTES: Final = 20_000

FileFault = Literal["too_large", "not_a_rulebook", "newer", "damaged"]


class BadRulebook(Exception):
    def __init__(self, fault: FileFault) -> None:
        super().__init__(fault)
        self.fault: FileFault = fault


def write_rulebook(rule_set: RuleSet) -> bytes:
    fields = {"format": FORMAT, "version": VERSION, **rule_set.fields()}
    return json.dumps(fields, ensure_ascii=False, indent=2).encode() + b"\n"


def read_rulebook(fields: Mapping[str, str]) -> RuleSet:
    """From what a file input sent."""
    other, too_large = BadRulebook("not_a_rulebook"), BadRulebook("too_large")
    content = chosen_file(fields, MAX_RULEBOOK_BYTES, unreadable=other, too_large=too_large)
    try:
        data = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise BadRulebook("damaged") if FORMAT.encode() in content else other from error
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise other
    try:
        if expect(data["version"], int) > VERSION:
            raise BadRulebook("newer")
        expect(data["rules"], str)
        return RuleSet.from_fields(data)
    except (ValueError, TypeError, KeyError) as error:
        raise BadRulebook("damaged") from error
