"""What holds for the pictures that a page shows before, or without, any script."""

from bs4 import BeautifulSoup

from copas import activities
from tests.activities.reader import Reader


def test_no_form_can_put_what_was_typed_in_the_address() -> None:
    methods = {
        (name, form.get("method"))
        for name in activities.names()
        for form in BeautifulSoup(Reader(name).html, "html.parser").select("form")
    }
    assert ("score", "dialog") in methods
    assert [name for name, method in methods if method != "dialog"] == []
