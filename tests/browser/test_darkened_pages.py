"""The invitation's QR code still scans where something other than our theme darkens the page."""

import io

import pytest
import zxingcpp
from PIL import Image

from tests.activities.reader import Reader
from tests.browser.harness import NO_PYTHON, open_page
from tests.npm import DARK_READER, package_file

DEFENCES_OFF = """() => {
  document.querySelector("meta[name=darkreader-lock]")?.remove();
  for (const part of document.querySelectorAll("html, .qr")) {
    Object.assign(part.style, { colorScheme: "light", filter: "none" });
  }
}"""


def force_dark_mode(page):
    browser = page.context.new_cdp_session(page)
    browser.send("Emulation.setAutoDarkModeOverride", {"enabled": True})


def run_dark_reader(page):
    page.evaluate(f"() => {{ {package_file(DARK_READER, 'darkreader.js').decode()} }}")
    page.evaluate("() => { DarkReader.setFetchMethod(fetch); DarkReader.enable({}); }")
    # It covers the page with a plain dark style while it works.
    page.wait_for_function("() => !document.querySelector('.darkreader--fallback')?.textContent")


@pytest.fixture
def page(new_page):
    page = new_page(bypass_csp=True)  # as an extension's styles do
    page.add_init_script(NO_PYTHON)
    return page


def show_invitation(page, theme):
    page.add_init_script(f"localStorage['copas.theme'] = '{theme}'")
    open_page(page, "en", "teach")
    picture = Reader("teach", "4-french/invite").html
    page.locator(".stage").evaluate("(stage, html) => { stage.innerHTML = html; }", picture)


def scan(page):
    """Like many cameras, this does not read a code that is light on dark."""
    photo = Image.open(io.BytesIO(page.locator(".qr").screenshot()))
    return [code.text for code in zxingcpp.read_barcodes(photo, try_invert=False)]


@pytest.mark.parametrize("darken", [force_dark_mode, run_dark_reader])
@pytest.mark.parametrize(("theme", "system"), [("light", "dark"), ("light", "light"), ("", "dark")])
def test_the_code_scans(page, theme, system, darken):
    page.emulate_media(color_scheme=system)
    show_invitation(page, theme)
    darken(page)
    assert scan(page) == [page.locator(".address").inner_text()]


@pytest.mark.parametrize("darken", [force_dark_mode, run_dark_reader])
def test_each_darkener_spoils_a_code_that_is_left_to_it(page, darken):
    show_invitation(page, "light")
    page.evaluate(DEFENCES_OFF)
    darken(page)
    assert scan(page) == []


def test_a_light_theme_chosen_on_a_dark_system_stays_light(page):
    page.emulate_media(color_scheme="dark")
    show_invitation(page, "light")
    before = page.locator(".handout h2").screenshot()
    force_dark_mode(page)
    assert page.locator(".handout h2").screenshot() == before
