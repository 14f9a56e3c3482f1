"""The licences of all that the site ships, in one text file at its root."""

from copas._paths import PACKAGE, SOURCES
from copas.site.workspace import Files

NOTICES = "notices.txt"
RULE = "=" * 78
LICENCES = {
    "Copas": SOURCES / "LICENSE",
    "Fraunces (typeface)": PACKAGE / "site" / "theme" / "static" / "fraunces-OFL.txt",
}


def notices_file(runtime_notices: str) -> Files:
    sections = [
        f"{RULE}\n{name}\n{RULE}\n\n{path.read_text(encoding='utf-8').strip()}\n"
        for name, path in LICENCES.items()
    ]
    # The byte order mark tells a browser the encoding where the host does not.
    return {NOTICES: "\n".join([*sections, runtime_notices]).encode("utf-8-sig")}
