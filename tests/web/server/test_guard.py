"""Host, Origin, sizes and rates."""

import socket

import pytest
from websockets.exceptions import InvalidStatus

from tests.web.browsers import API, PATIENCE_S, refused, seats
from wahoo import WahooError
from wahoo.formats import house_rules, record
from wahoo.web.messages import RequestError
from wahoo.web.server.addresses import Addresses, checked_origin, household
from wahoo.web.server.guard import LARGEST_BODY
from wahoo.web.server.port_server import LARGEST_HEAD
from wahoo.web.server.rate_limits import ALLOWANCES, Limiter

ELSEWHERE = "https://elsewhere.example"
NEW_TABLE = {"seats": seats("person", "open", "open", "open")}


def raw_reply(server, request):
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE_S) as line:
        line.sendall(request.encode())
        return line.recv(4096).decode()


def test_a_strangers_host_name_is_refused(browser):
    visitor = browser()
    for host in ("elsewhere.example", "localhost.elsewhere.example", "127.0.0.1; script-src *", ""):
        reply = visitor.get("/tables", headers={"Host": host})
        assert refused(reply) == (400, "invalid")
        assert "ws://" not in reply.headers["content-security-policy"]
    for host in ("LocalHost:9246", "[::1]:9246", "192.168.1.20"):
        assert visitor.get("/tables", headers={"Host": host}).status_code == 200


def test_only_the_names_that_were_asked_for_are_answered(monkeypatch):
    monkeypatch.setattr(socket, "gethostname", lambda: "Kitchen.home")
    sites = (
        Addresses(),
        Addresses(lan_url="http://192.168.1.20:9246"),
        Addresses(public_url="https://wahoo.example"),
    )
    assert [site.answers_to("kitchen.local:9246") for site in sites] == [False, True, False]
    # A Mac's .local name is set apart from its host name.
    assert [site.answers_to("anns-macbook-2.local") for site in sites] == [False, True, False]
    assert not any(site.answers_to("kitchen.local.example") for site in sites)
    assert [site.answers_to("wahoo.example") for site in sites] == [False, False, True]


def test_a_public_url_is_taken_as_people_type_it():
    assert checked_origin(" HTTPS://Wahoo.Example:443/ ") == "https://wahoo.example"
    assert checked_origin("http://wahoo.example:8080") == "http://wahoo.example:8080"
    for wrong in ("", "wahoo.example", "https://example.org/wahoo", "ftp://wahoo.example"):
        with pytest.raises(WahooError, match="an address with no path"):
            checked_origin(wrong)


@pytest.mark.parametrize("origin", [ELSEWHERE, "null", "http://127.0.0.1:1"])
def test_another_sites_page_can_neither_command_nor_watch_nor_replace_the_cookie(browser, origin):
    host = browser()
    view = host.open_table("person", "open", "open", "open")
    with pytest.raises(InvalidStatus, match="403"):
        host.socket(view, origin=origin)
    host.headers["Origin"] = origin
    assert refused(host.ask(view, "sit", arm=1)) == (403, "forbidden")
    del host.headers["Cookie"]
    assert "set-cookie" not in host.post("/tables", json=NEW_TABLE).headers


@pytest.mark.parametrize("path", ["/rules", "/t/nothing", "/static/nothing.js", f"{API}/tables"])
def test_every_reply_has_a_strict_policy(browser, server, path):
    headers = browser().get(server.url + path).headers
    policy = dict(rule.split(" ", 1) for rule in headers["content-security-policy"].split("; "))
    assert policy["default-src"] == policy["frame-ancestors"] == policy["base-uri"] == "'none'"
    assert policy["script-src"] == policy["style-src"] == "'self'"
    assert headers["x-content-type-options"] == "nosniff"


@pytest.mark.parametrize("path", ["/rules", "/static/common/base.css", "/static/common/dom.js"])
def test_pages_and_their_text_files_are_compressed(browser, server, path):
    reply = browser().get(server.url + path)
    assert reply.headers["content-encoding"] == "gzip"
    assert reply.num_bytes_downloaded < len(reply.content) / 2


@pytest.mark.parametrize("path", ["/", "/static/common/base.css", f"{API}/tables"])
def test_head_is_answered_as_get_is(browser, server, path):
    head, get = (browser().request(method, server.url + path) for method in ("HEAD", "GET"))
    assert (head.status_code, head.content) == (200, b"")
    assert head.headers["content-type"] == get.headers["content-type"]


def test_no_file_is_served_from_outside_the_static_folder(server):
    for path in ("../guard.py", "%2e%2e/guard.py", "..%5cguard.py", "%00", "x" * 5000):
        assert raw_reply(server, f"GET /static/{path} HTTP/1.1\r\nHost: localhost\r\n\r\n").startswith(
            "HTTP/1.1 404"
        )


@pytest.mark.parametrize(
    ("path", "limit"),
    [
        ("/tables", LARGEST_BODY),
        ("/tables/x/commands", LARGEST_BODY),
        ("/records", record.LARGEST_FILE),
        ("/rules/import", house_rules.LARGEST_FILE),
    ],
)
def test_a_body_is_capped_whether_or_not_its_length_is_declared(browser, server, path, limit):
    visitor = browser()
    assert refused(visitor.post(path, content=b"x" * limit)) == (422, "invalid")
    assert refused(visitor.post(path, content=iter([b"x" * limit, b"x"]))) == (413, "too-large")
    unsent = f"POST {API}{path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {limit + 1}\r\n\r\n"
    assert raw_reply(server, unsent).startswith("HTTP/1.1 413")


def test_a_requests_head_is_capped(server):
    head = f"GET {API}/tables HTTP/1.1\r\nHost: localhost\r\nPadding: "
    assert raw_reply(server, head.ljust(LARGEST_HEAD - 4, "x") + "\r\n\r\n").startswith("HTTP/1.1 200")
    assert raw_reply(server, head.ljust(LARGEST_HEAD + 1, "x")).startswith("HTTP/1.1 400")


@pytest.mark.parametrize("kind", ALLOWANCES)
def test_an_allowance_is_a_burst_and_then_a_steady_rate(kind, monkeypatch):
    limiter, (burst, per_second), now = Limiter(), ALLOWANCES[kind], 1000.0
    monkeypatch.setattr("time.monotonic", lambda: now)

    def spendable():
        for count in range(burst + 2):
            try:
                limiter.spend(kind, "here")
            except RequestError:
                return count
        return None

    assert spendable() == burst
    now += 3.5 / per_second
    assert spendable() == 3
    now += 1e6
    assert spendable() == burst


def test_one_home_is_one_address():
    assert household("2001:db8:1:2::5") == household("2001:db8:1:2:ffff::9") != household("2001:db8:1:3::5")
    assert household("::ffff:10.0.0.1") == household("10.0.0.1") != household("10.0.0.2")
    assert household("not an address") == household("nor this")
