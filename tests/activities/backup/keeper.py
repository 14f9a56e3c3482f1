"""A reader at the backup page, and files to bring to it."""

import base64
import json
import re

from tests.activities.backup.frozen import VERSION_1
from tests.activities.reader import Reader

STORED = {
    key: json.dumps(value, separators=(",", ":"))
    for key, value in json.loads(VERSION_1)["data"].items()
}


class Keeper(Reader):
    def __init__(self, stored=None, language="en"):
        super().__init__("backup", stored=dict(stored or {}), language=language)

    @property
    def file(self):
        return base64.b64decode(re.search(r'data-download="([^"]*)"', self.html)[1])

    def choose(self, content):
        self.click("open", size=str(len(content)), content=base64.b64encode(content).decode())
        return self.wait()

    def wait(self):
        if 'data-auto="written"' in self.html:
            self.send("written")
        return self


def file_of(stored):
    return Keeper(stored).file


def edited(parts=None, **fields):
    """The frozen file, with fields of its own or of its parts changed."""
    file = json.loads(VERSION_1)
    for key, changes in (parts or {}).items():
        file["data"][key] = file["data"].get(key, {}) | changes
    return json.dumps(file | fields).encode()
