"""What a reader does: the control that they used, with the fields of its form."""

import binascii
from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Action:
    """A control's `data-action` and `data-value`, and the fields of the form around it.

    Treat all three as untrusted: they may be stale or forged.
    """

    name: str
    value: str = ""
    fields: Mapping[str, str] = field(default_factory=dict)

    def index_below(self, count: int, name: str | None = None) -> int | None:
        """The value, or else the field of that `name`, if it is a whole number below `count`."""
        text = self.value if name is None else self.fields.get(name, "")
        return {str(index): index for index in range(count)}.get(text)


def chosen_file(
    fields: Mapping[str, str], limit: int, *, unreadable: Exception, too_large: Exception
) -> bytes:
    """The bytes that a file input sent in an action's fields, or else the caller's own error."""
    try:
        size, content = int(fields["size"]), binascii.a2b_base64(fields["content"])
    except (KeyError, ValueError) as error:
        raise unreadable from error
    if size > limit:
        raise too_large
    return content
