"""A family's rulebook as a file."""

import json
from typing import Final, Literal

from copas.records.rule_set import RuleSet
from copas.records.storage import expect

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


def read_rulebook(content: bytes) -> RuleSet:
    other = BadRulebook("not_a_rulebook")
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
