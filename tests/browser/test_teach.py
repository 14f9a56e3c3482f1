import io

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.accessibility import assert_accessible
from tests.browser.harness import open_page

HOUSE_RULES = """localStorage.setItem("copas.rules", JSON.stringify(
  {version: 1, rules: "b31.cw.broken.safe.nosweep", name: "Os Silva"}))"""


@pytest.mark.parametrize("language", ["en", "pt", "ia"])
def test_the_script_can_be_read_by_keyboard_before_python_arrives(page, language):
    page.route("**/worker.js", lambda route: route.fulfill(content_type="text/javascript", body=""))
    open_page(page, language, "teach")
    page.click("a[href='#3-french']")
    page.click("a[href='#3-spanish']")
    page.focus("a[href='#3-spanish/script']")
    page.keyboard.press("Enter")
    expect(page.locator(".slide [data-card='2C']")).to_be_visible()
    page.focus("[data-action=next]")
    for step in range(2, 12):
        page.keyboard.press("Enter")
        expect(page.locator(".slide-steps")).to_contain_text(f"{step} ")
        expect(page.locator("[data-action=next]")).to_be_in_viewport(ratio=1)
    expect(page.locator(".say")).to_contain_text("13")


@pytest.mark.parametrize("has_webassembly", [True, False], ids=["refused", "no-webassembly"])
def test_without_python_the_script_tells_the_tables_own_game(page, has_webassembly):
    """Where Python can run it is fetched ahead, for the guided round."""
    fetched = []
    page.context.on("request", lambda request: fetched.append(request.url))
    page.context.route("**/_runtime/**", lambda route: route.abort())
    if not has_webassembly:
        page.add_init_script("delete window.WebAssembly")
    page.add_init_script(HOUSE_RULES)
    open_page(page, "en", "teach", "4-french/script")
    expect(page.get_by_text("House rules: Os Silva")).to_be_visible()
    for step in range(2, 13):
        page.click("[data-action=next]")
        expect(page.locator(".slide-steps")).to_contain_text(f"{step} of 12")
        if step == 9:
            expect(page.locator(".say")).to_contain_text("31 points")
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(page.locator("[data-live]")).to_have_count(0)
    assert has_webassembly or not [url for url in fetched if "_runtime" in url]
    page.evaluate("location.hash = '4-french/invite'")
    expect(page.locator("a.address")).to_contain_text(
        "?page=learn#book=b31.cw.broken.safe.nosweep&name=Os%20Silva&v=2"
    )


@pytest.mark.shared_python
def test_each_paper_fits_a4_and_letter(page):
    page.add_init_script(HOUSE_RULES)
    for language in ("en", "pt", "ia"):
        open_page(page, language, "teach")
        for screen, pages in (("card", 1), ("sheet", 1), ("deck", 6)):
            if screen == "deck" and language != "en":
                continue  # it has no text that could grow
            page.evaluate("link => location.hash = link", f"3-french/{screen}")
            expect(page.locator(f".handout[data-key={screen}]")).to_be_visible()
            for paper in ("A4", "Letter"):
                printed = PdfReader(io.BytesIO(page.pdf(format=paper)))
                assert len(printed.pages) == pages, (language, screen, paper)
                assert screen == "deck" or "Os Silva" in printed.pages[0].extract_text()


@pytest.mark.shared_python
def test_a_friend_scans_the_code_and_gets_the_course_in_their_own_language(page, new_page):
    page.add_init_script(HOUSE_RULES)
    open_page(page, "en", "teach", "4-french/invite")
    [code] = zxingcpp.read_barcodes(Image.open(io.BytesIO(page.locator(".qr").screenshot())))
    friend = new_page(locale="pt-PT")
    friend.goto(code.text)
    expect(friend.locator("[data-activity]")).to_contain_text("Os Silva")
    assert "/pt/learn.html" in friend.url


@pytest.mark.shared_python
def test_every_screen_is_accessible(page):
    page.add_init_script(HOUSE_RULES)
    open_page(page, "pt", "teach")
    for link in ("script/3", "round", "round/2", "invite", "card", "sheet", "deck"):
        page.evaluate("link => location.hash = link", f"5-spanish/{link}")
        expect(page.locator(f"[data-key={link.partition('/')[0]}]")).to_be_visible()
        assert_accessible(page)
