"""The manual's recipe for nginx, with only its ports and its certificate changed."""

import re
import socket
import ssl
import subprocess
import time
from contextlib import ExitStack, closing
from http.client import HTTPSConnection
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from copas.server.limits import Limits
from tests.checkout import ROOT
from tests.programs import ADVICE, nginx_path
from tests.server.friends import PATIENCE, Friend, play_cards, socket_to
from tests.server.process import ServerProcess

pytestmark = pytest.mark.release

[RECIPE] = re.findall(
    r"(?s)```nginx\n(.*?)```", (ROOT / "docs/manual/tables.md").read_text("utf-8")
)
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
CERTIFICATE = (
    "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=copas -addext subjectAltName=IP:127.0.0.1"
    " -keyout privkey.pem -out fullchain.pem"
)


class Proxy:
    def __init__(self, folder, server):
        subprocess.run(CERTIFICATE.split(), cwd=folder, check=True, capture_output=True)
        self.trust = ssl.create_default_context(cafile=folder / "fullchain.pem")
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.site, self.server = f"https://127.0.0.1:{self.port}/copas/", server

    def configuration(self, folder):
        recipe = RECIPE
        for old, new in {
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "/etc/ssl/example.org": str(folder),
            "127.0.0.1:8000": urlsplit(self.server.address).netloc,
        }.items():
            assert old in recipe
            recipe = recipe.replace(old, new)
        here = "".join(f"{kind}_temp_path {kind};" for kind in TEMPORARY)
        alone = "daemon off; master_process off; pid nginx.pid; events {}"
        return f"{alone} http {{ access_log off; {here}\n{recipe} }}"

    def get(self, path):
        with closing(HTTPSConnection("127.0.0.1", self.port, context=self.trust)) as connection:
            connection.request("GET", path)
            answer = connection.getresponse()
            return answer.status, answer.getheader("Location"), answer.read()

    def friend(self, *language, **options):
        return Friend(self.site, *language, ssl=self.trust, **options)


@pytest.fixture
def proxy(tmp_path):
    program = nginx_path() or pytest.fail(f"nginx is missing. {ADVICE}")
    (tmp_path / "site/en").mkdir(parents=True)
    (tmp_path / "site/en/index.html").write_text("home")
    with ServerProcess(tmp_path / "site", tmp_path) as server, ExitStack() as stack:
        proxy = Proxy(tmp_path, server)
        (tmp_path / "nginx.conf").write_text(proxy.configuration(tmp_path))
        command = [program, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]
        nginx = stack.enter_context(subprocess.Popen(command))
        stack.callback(nginx.kill)
        deadline = time.monotonic() + PATIENCE
        while not (tmp_path / "nginx.pid").exists():  # it is written once the port is open
            assert nginx.poll() is None and time.monotonic() < deadline, "nginx did not start"
            time.sleep(0.02)
        yield proxy


def test_pages_and_redirects_stay_under_the_sub_path(proxy):
    assert proxy.get("/copas/en/") == (200, None, b"home")
    assert proxy.get("/copas/en")[1] == f"{proxy.site}en/"


def test_three_phones_play_on_through_a_restart(proxy):
    with ExitStack() as stack:
        ana = stack.enter_context(proxy.friend()).click("host", name="Ana")
        assert f"{proxy.site}?page=together#{ana.link}" in ana.find(r'href="([^"]*)"')
        friends = [ana]
        for language, name in (("pt", "Rui"), ("ia", "Eva")):
            friend = stack.enter_context(proxy.friend(language, link=ana.link))
            friends.append(friend.click("join", name=name))
        ana.send("set", seats="3").click("start")
        play_cards(friends, 2)
        hands = [friend.ask().hand for friend in friends]
        proxy.server.kill()
        proxy.server.start()
        for friend in friends:
            friend.hang_up()
            friend.connect()
        assert [friend.hand for friend in friends] == hands
        play_cards(friends, 1)
        assert [len(friend.ask().hand) for friend in friends] == [12, 12, 12]


def test_each_visitor_has_their_own_share_whatever_they_claim_or_carry(proxy):
    cookies = {"Cookie": "a=" + "x" * 9000}
    with ExitStack() as stack:
        for number in range(Limits().phones_per_address):
            headers = {"X-Forwarded-For": f"192.0.2.{number}", **cookies}
            stack.enter_context(proxy.friend(address="127.0.0.2", additional_headers=headers))
        with pytest.raises(ConnectionClosed, match="address-full"):
            proxy.friend(address="127.0.0.2")
        assert stack.enter_context(proxy.friend(address="127.0.0.3")).offers("host")


def test_a_page_of_another_origin_is_still_refused(proxy):
    elsewhere = {"origin": "https://example.com", "ssl": proxy.trust}
    with pytest.raises(InvalidStatus, match="403"), socket_to(proxy.site, **elsewhere):
        pass
