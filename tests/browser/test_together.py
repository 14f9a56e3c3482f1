"""Friends share a table in real browsers, against `copas serve` as a process."""

import io
import re

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import Page, expect

from copas.i18n import LANGUAGES
from tests.browser.accessibility import assert_accessible, assert_fits_the_width
from tests.browser.harness import NO_PYTHON, open_page
from tests.browser.spills import FIND_SPILLS_IN_EACH, spills_at_each_size
from tests.server.club import new_club
from tests.server.process import ServerProcess
from tests.server.relay import Relay
from tests.server.screens import screens

LEGAL = "[data-turn] .hand button[data-card]:not(.dim)"
HAND = "(cards) => cards.map((card) => card.dataset.card)"
# Each phone plays by itself, as fast as a quick player, but keeps as many cards as it is told to.
PLAY = f"""(keep) => {{
  const next = "[data-action=deal]:not([aria-disabled], [data-value$=now])";
  clearInterval(window.player);
  window.player = setInterval(() => {{
    if (keep && document.querySelectorAll(".hand [data-card]").length <= keep) return;
    document.querySelector("[data-live]")?.querySelector(`{LEGAL}, ${{next}}`)?.click();
  }}, 100);
}}"""
STILL = {"reduced_motion": "reduce"}
A_GAME_MS = 300_000


@pytest.fixture
def club(tmp_path, monkeypatch):
    with new_club(tmp_path, monkeypatch) as made:
        yield made.open()


def hand(page: Page) -> list[str]:
    return page.locator(".hand [data-card]").evaluate_all(HAND)


def sit_down(page: Page, action: str, name: str) -> None:
    page.locator("[data-live] input[name=name]").fill(name)
    page.click(f"button[data-action={action}]")
    expect(page.locator(".seat-list")).to_contain_text(name)


def test_three_phones_in_three_languages_play_a_game_through_a_drop_and_a_restart(
    site, tmp_path, new_page
):
    with ServerProcess(site, tmp_path) as server, Relay(server.address) as line:
        ana, rui = (
            new_page(base_url=server.address, locale=tag, **STILL) for tag in ("en", "pt-PT")
        )
        eva = new_page(base_url=line.address, locale="ia", **STILL)
        phones, fetched = (ana, rui, eva), []
        for page in phones:
            page.on("request", lambda request: fetched.append(request.url))
        open_page(ana, "en", "together")
        sit_down(ana, "host", "Ana")
        invitation = ana.get_attribute("a[data-invitation]", "href")
        scanned = zxingcpp.read_barcode(Image.open(io.BytesIO(ana.locator(".qr").screenshot())))
        assert scanned.text == invitation
        rui.goto(invitation)
        sit_down(rui, "join", "Rui")
        eva.goto(invitation.replace(server.address, line.address))
        sit_down(eva, "join", "<i>Eva")
        assert [re.findall(r"/(\w\w)/together", page.url) for page in phones] == [
            ["en"], ["pt"], ["ia"],
        ]  # fmt: skip

        ana.get_by_label("Each player may ask for hints").check()
        ana.get_by_label("Speed").select_option("fast")
        ana.get_by_text("Standard rules").click()
        ana.get_by_label("Points at which a player bursts").select_option("11")
        ana.get_by_label("Short game").check()
        expect(rui.locator(".together")).to_contain_text("11 pontos")
        assert_accessible(ana)
        # Before the deal, so that no request tells of a hand.
        assert len({name for name in fetched if re.search(r"/[2-7QJKA][CSHD]\.svg", name)}) == 120
        ana.click("button[data-action=start]")
        for page in phones:
            expect(page.locator(".hand [data-card]")).to_have_count(10)
        hands = [hand(page) for page in phones]
        assert len({card for each in hands for card in each}) == 30

        line.cut()
        expect(eva.get_by_role("alert")).to_contain_text("tu placia resta reservate")
        expect(ana.locator(".away")).to_contain_text("Away: <i>Eva")
        assert_accessible(ana)
        line.is_cut = False
        expect(ana.locator(".away")).to_have_count(0)
        rui.reload()
        expect(rui.locator("[data-live] .hand [data-card]")).to_have_count(10)
        assert [hand(page) for page in phones] == hands

        for page in phones:
            page.evaluate(PLAY, 7)
        for page in phones:
            expect(page.locator(".hand [data-card]")).to_have_count(7, timeout=A_GAME_MS)
        hands = [hand(page) for page in phones]
        server.kill()
        expect(rui.get_by_role("alert")).to_contain_text("o teu lugar fica guardado")
        server.start()
        for page in phones:
            expect(page.locator("[data-trouble]:visible, .away")).to_have_count(0)
        assert [hand(page) for page in phones] == hands

        for page in phones:
            page.evaluate(PLAY, 0)
        for page in phones:
            expect(page.locator("[data-download]")).to_be_visible(timeout=A_GAME_MS)
            page.evaluate("() => clearInterval(window.player)")
        totals = [page.locator(".scores td b").all_inner_texts() for page in phones]
        assert totals[0] == totals[1] == totals[2] and max(map(int, totals[0])) >= 11
        with rui.expect_download() as download:
            rui.get_by_role("button", name="Exportar CSV").click()
        assert f"Total;{';'.join(totals[0])}" in download.value.path().read_text("utf-8")
        eva.click("[data-action=review]")
        expect(eva.locator(".felt.open")).to_be_visible()
        expect(eva.locator(".findings progress")).to_have_count(0, timeout=A_GAME_MS)
        ana.get_by_role("button", name="Rematch").click()
        expect(rui.locator(".hand [data-card]")).to_have_count(10)

        open_page(rui, "pt", "together")
        rui.get_by_role("link", name="Voltar à minha mesa").click()
        expect(rui.locator(".hand [data-card]")).to_have_count(10)
        assert not [address for address in fetched if "_runtime/" in address]
    assert "Traceback" not in server.printed


def test_a_table_opens_under_a_sub_path_and_the_policy_from_a_tap_before_any_script(
    serve, site, new_page, club
):
    address = serve(site, tables=club.tables)
    page, waiting = new_page(base_url=address), []
    page.route("**/server.js", lambda route: waiting.append(route))
    page.goto("en/together.html", wait_until="commit")
    page.fill("input[name=name]", "Ana")
    page.click("button[data-action=host]")
    expect(page.locator("button[data-action=host]")).to_have_attribute("data-waiting", "")
    waiting[0].continue_()
    expect(page.locator("a[data-invitation]")).to_contain_text(f"{address}?page=together#")
    page.click("button[data-action=start]")
    expect(page.locator(LEGAL).first).to_be_visible()


@pytest.mark.parametrize("fragment", ["", f"table={'0' * 32}&v=1"])
def test_on_a_static_host_the_page_tries_no_server_and_offers_what_works(page, fragment):
    tried = []
    page.add_init_script(NO_PYTHON)
    page.on("websocket", tried.append)
    open_page(page, "en", "together", fragment)
    expect(page.get_by_role("link", name="Challenge a friend")).to_be_in_viewport(ratio=1)
    assert_fits_the_width(page)
    assert_accessible(page)
    page.get_by_role("link", name="Play on one device").click()
    expect(page).to_have_url(re.compile(r"/en/play\.html#one-device$"))
    assert not tried


def test_a_server_that_cannot_be_reached_is_not_taken_for_a_static_host(
    serve, site, new_page, club
):
    page = new_page(base_url=serve(site, tables=club.tables))
    page.route_web_socket("**/tables", lambda line: line.close())
    page.route("**/tables", lambda route: route.abort())
    open_page(page, "en", "together")
    expect(page.get_by_role("alert")).to_contain_text("can't reach the server")
    expect(page.get_by_role("link", name="Play on one device")).to_be_visible()


def test_a_full_lobby_and_what_the_host_must_do_fit_a_phone_and_back_keeps_the_seat(
    serve, site, new_page, club
):
    page = new_page(base_url=serve(site, tables=club.tables), **STILL)
    open_page(page, "pt", "together")
    sit_down(page, "host", "Marta")
    page.check("[name=seats][value='5']")
    address = page.url
    friends = [club.friend(link=address.partition("#")[2]) for _ in range(4)]
    for friend, name in zip(friends, ("João", "Bartolomeu", "Zé", "Avó"), strict=True):
        friend.click("join", name=name, **({"new": "on"} if name == "Avó" else {}))
    page.evaluate("scrollTo(0, 0)")
    for part in ("[data-action=open-first-round]", ".qr", ".seat-list", "[data-action=start]"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    offer, start = (page.locator(part).bounding_box() for part in (".offer", "[data-action=start]"))
    assert offer["y"] + offer["height"] <= start["y"]
    page.click("[data-action=start]")
    for opener, opened in (("rules", ".table-rules"), ("options", ".seat-list")):
        page.click(f"[data-action={opener}]")
        expect(page.locator(opened)).to_be_visible()
        page.go_back()
        expect(page.locator(opened)).to_have_count(0)
    assert page.url == address and "away" not in friends[1].ask().text
    friends[0].hang_up()
    expect(page.locator("[data-action=bot]")).to_be_in_viewport(ratio=1)


def test_a_table_that_all_its_players_have_lost_leads_to_a_new_one(
    serve, site, new_page, tmp_path, monkeypatch
):
    with new_club(tmp_path, monkeypatch) as club:
        friends = club.open(seconds_as_host=0).gather()
        for friend in friends:
            friend.hang_up()
        page = new_page(base_url=serve(site, tables=club.tables), **STILL)
        open_page(page, "pt", "together", friends[0].link)
        way_out = page.get_by_role("link", name="Abrir uma mesa nova")
        expect(way_out).to_be_in_viewport(ratio=1)
        page.fill("input[name=name]", "Tia")
        page.click("button[data-action=join]")
        expect(page.locator(".board")).to_be_visible()
        expect(way_out).to_be_in_viewport(ratio=1)
        way_out.click()
        sit_down(page, "host", "Tia")
        assert friends[0].link not in page.url


def test_a_proxy_that_drops_the_upgrade_is_named_as_the_cause(serve, site, new_page, club):
    page = new_page(base_url=serve(site, tables=club.tables))
    page.route_web_socket("**/tables", lambda line: line.close())
    open_page(page, "pt", "together")
    expect(page.get_by_role("alert")).to_contain_text("ou um filtro pelo caminho")


def test_every_screen_wraps_in_every_language(serve, site, new_page, club):
    page, spills = new_page(base_url=serve(site, tables=club.tables), **STILL), []
    page.route(
        "**/server.js",
        lambda route: route.fulfill(body="copasGuard.handOver()", content_type="text/javascript"),
    )
    for language in LANGUAGES:
        open_page(page, language.code, "together")
        spills += spills_at_each_size(page, FIND_SPILLS_IN_EACH, screens(club, language.code))
    assert not spills, "\n".join(spills)


def test_the_page_runs_the_bots_of_a_retry_and_the_table_waits_behind_it(site, tmp_path, new_page):
    with ServerProcess(site, tmp_path) as server:
        page = new_page(base_url=server.address, **STILL)
        open_page(page, "en", "together")
        sit_down(page, "host", "Ana")
        page.select_option("[name=speed]", "fast")
        page.click("button[data-action=start]")
        for left in reversed(range(10)):
            page.locator(LEGAL).first.dispatch_event("click")
            expect(page.locator(".hand [data-card]")).to_have_count(left)
        page.click("[data-action=review]")
        page.click("[data-action=retry-here]")
        for left in (9, 8):
            page.locator(LEGAL).first.dispatch_event("click")
            expect(page.locator(".hand [data-card]")).to_have_count(left)
        page.get_by_role("button", name="Back to the review").click()
        page.get_by_role("button", name="Close").click()
        expect(page.get_by_role("heading", name="End of round 1")).to_be_visible()
