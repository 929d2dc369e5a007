"""A browser is given a cookie, and stays who it is."""

import re

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from tests.web.browsers import API, hear, refused, seats

NEW_TABLE = {"seats": seats("person", "open", "open", "open")}


@pytest.fixture
def with_jar(browser):
    """Keeps whatever cookies it is given, as a browser does, and `curl -b jar -c jar`."""
    client = browser()
    del client.headers["Cookie"]
    return client


def without_its_cookies(client, method, url, **options):
    """As Safari sometimes asks. What the reply sets is kept."""
    request = client.build_request(method, url, **options)
    request.headers.pop("Cookie", None)
    return client.send(request)


def test_a_newcomer_gets_a_cookie_that_scripts_cannot_read(with_jar, server):
    reply = with_jar.post("/tables", json=NEW_TABLE, headers={"Origin": server.url})
    assert re.match("wahoo=[0-9a-f]{64};", reply.headers["set-cookie"])
    for each in reply.headers.get_list("set-cookie"):
        cookie, *attributes = each.split("; ")
        assert attributes == ["Max-Age=34560000", "Path=/", "HttpOnly", "SameSite=Lax"]
        # A program may keep either one.
        assert len(with_jar.get("/tables", headers={"Cookie": f"a=b; {cookie}; c=d"}).json()) == 1


def test_only_pages_renew_it_and_https_makes_it_secure(browser, server):
    visitor = browser()
    assert "set-cookie" not in visitor.get("/tables").headers
    renewed = visitor.get(f"{server.url}/rules", headers={"X-Forwarded-Proto": "https"}).headers
    assert all(
        visitor.secret in each and each.endswith("; Secure") for each in renewed.get_list("set-cookie")
    )
    assert renewed.get_list("set-cookie")


def test_a_secret_of_the_visitors_own_choosing_must_be_long(browser):
    reply = browser().get("/tables", headers={"Cookie": "wahoo=chosen"})
    assert re.match("wahoo=[0-9a-f]{64};", reply.headers["set-cookie"])


@pytest.mark.parametrize("path", [f"{API}/tables", "/favicon.ico", "/", "/static/icon.svg"])
def test_calls_without_the_cookie_cost_a_browser_nothing(with_jar, server, path):
    table = with_jar.open_table("person", "open", "open", "open")
    before = dict(with_jar.cookies)
    for _ in range(3):
        without_its_cookies(with_jar, "GET", server.url + path)
    you = with_jar.view(table)["you"]
    assert (you["host"], you["arms"]) == (True, [0])
    assert dict(with_jar.cookies) == before


def test_a_browser_that_has_only_the_first_releases_cookie_is_as_safe_after_one_page(
    browser, with_jar, server
):
    earlier = browser()
    table = earlier.open_table("person", "open", "open", "open")
    with_jar.cookies = httpx.Cookies()
    with_jar.cookies.set("wahoo", earlier.secret, "127.0.0.1")
    with_jar.get(server.url)
    without_its_cookies(with_jar, "GET", "/tables")
    assert with_jar.view(table)["you"]["host"]


def test_a_page_that_drops_its_cookie_is_refused_so_that_no_seat_goes_to_nobody(browser, with_jar, server):
    table = browser().open_table("person", "open", "open", "open")
    page = {"Origin": server.url, "User-Agent": "Mozilla/5.0 (iPhone)"}
    with_jar.headers.update(page)
    with_jar.get(server.url)
    sit = {"type": "sit", "step": table["step"], "arm": 1, "name": "Jo"}
    dropped = without_its_cookies(with_jar, "POST", f"/tables/{table['id']}/commands", json=sit)
    assert refused(dropped) == (403, "forbidden")
    assert with_jar.do(table, "sit", arm=1, name="Jo")["you"]["arms"] == [1]

    with pytest.raises(InvalidStatus, match="403"):
        with_jar.socket(table, additional_headers={}, origin=server.url, user_agent_header=page["User-Agent"])
    assert hear(with_jar.socket(table, additional_headers={}, origin=server.url))["type"] == "welcome"
