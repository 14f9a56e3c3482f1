"""What the oldest browsers that we name lack, going by MDN's data."""

import json
from collections.abc import Iterator
from functools import cache
from typing import Any

from copas.hosts.embed import OLDEST_BROWSERS
from tests.npm import BROWSER_DATA, package_file

_REMOVE = """for (const path of %s) {
  const [owner, member, isStatic] = path.split(/[._]/);
  if (!member) delete globalThis[owner];
  else delete globalThis[owner]?.[member];
  if (member && !isStatic) delete globalThis[owner]?.prototype?.[member];
}"""


@cache
def newer_features() -> list[str]:
    """Such as `ClipboardItem`, `AbortSignal.any_static` and `Set.union`."""
    data = json.loads(package_file(BROWSER_DATA, "data.json"))
    owners = {**data["api"], **data["javascript"]["builtins"]}
    owners["WebAssembly"] = data["webassembly"]["api"]
    return [each for owner, members in owners.items() for each in _newer(owner, members)]


def as_in_the_oldest_browsers() -> str:
    """A script that takes all of that from a page, though not from its workers."""
    paths = [path.removeprefix("Window.") for path in newer_features()]
    # Members go first, as those of `Iterator` can be reached without its name.
    return _REMOVE % json.dumps(sorted(paths, key=lambda path: "." not in path))


def _newer(owner: str, members: dict[str, Any]) -> Iterator[str]:
    for member, feature in members.items():
        name = member.removesuffix("_static")
        if member == "__compat":
            if _is_newer(feature) and "_" not in owner:
                yield owner
        elif "_" not in name and name != owner and _is_newer(feature.get("__compat")):
            yield f"{owner}.{member}"


def _is_newer(feature: dict[str, Any] | None) -> bool:
    return feature is not None and not all(
        _has(feature["support"][browser], float(version))
        for browser, version in OLDEST_BROWSERS.items()
    )


def _has(support: dict[str, Any] | list[dict[str, Any]], version: float) -> bool:
    return any(
        float(each["version_added"].lstrip("≤")) <= version
        for each in (support if isinstance(support, list) else [support])
        if each["version_added"] not in (False, "preview")
        and not each.keys() & {"flags", "prefix", "alternative_name"}
    )
