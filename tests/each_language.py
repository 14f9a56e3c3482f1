"""For a slow test that repeats in each language. The wordiest runs before the release checks."""

import pytest

from copas.i18n import LANGUAGES

EACH_LANGUAGE = [
    pytest.param(each.code, marks=() if each.code == "pt" else pytest.mark.release)
    for each in LANGUAGES
]
