"""Each thing that is rate-limited really spends its allowance."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.servers import Server
from tests.web.browsers import hear, new_address, refused, seats
from wahoo.web.server.rate_limits import ALLOWANCES

# Allowances that do not refill, so that how long a test takes cannot matter.
FROZEN = """
from wahoo.web.server.rate_limits import ALLOWANCES, Allowance
ALLOWANCES.update(dict.fromkeys(ALLOWANCES, Allowance(3, 1e-4)))
ALLOWANCES.update({"requests": Allowance(9, 1e-4), "all wrong codes": Allowance(8, 1e-4)})
"""


@pytest.fixture(scope="module")
def frozen(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), prelude=FROZEN) as running:
        yield running
    assert not running.errors


@pytest.mark.parametrize(
    ("method", "path", "body", "allowed"),
    [
        ("GET", "/tables", None, 9),
        ("POST", "/tables", {"seats": seats(*["open"] * 4)}, 3),
        ("POST", "/tables/{id}/commands", {"type": "sit", "step": 1, "arm": 1}, 3),
        ("POST", "/tables/{id}/reactions", {"reaction": "nice"}, 3),
        ("POST", "/tables/{id}/invitation", None, 3),
        ("POST", "/house-rules", {}, 3),
    ],
)
def test_an_address_that_overdoes_it_must_wait_and_no_other(browser, frozen, method, path, body, allowed):
    host = browser(frozen)
    path = path.format(**host.open_table("person", "open", "open", "open"))
    host.headers["X-Forwarded-For"] = new_address()
    *fine, last = (host.request(method, path, json=body) for _ in range(allowed + 1))
    assert all(reply.is_success for reply in fine)
    assert refused(last) == (429, "too-many")
    assert int(last.headers["retry-after"]) > 0
    assert host.request(method, path, json=body, headers={"X-Forwarded-For": new_address()}).is_success


def test_opening_sockets_is_limited(browser, frozen):
    host = browser(frozen)
    view = host.open_table(*["open"] * 4)
    for _ in range(3):
        hear(host.socket(view))
    with pytest.raises(ConnectionClosed, match="1013"):
        hear(host.socket(view))


def test_wrong_codes_are_limited_for_each_address_and_for_all_but_right_ones_are_free(browser, frozen):
    host = browser(frozen)
    right = host.post(f"/tables/{host.open_table(*['open'] * 4)['id']}/invitation").json()["code"]

    def statuses(*codes):
        guest = browser(frozen)
        return [guest.post("/join", json={"code": code}).status_code for code in codes]

    assert statuses(*[right] * 9) == [200] * 9
    assert statuses("1", "2", "3", right) == statuses("1", "2", "3", "4") == [404, 404, 404, 429]
    assert statuses("1", "2", right) == [404, 404, 429]


def test_a_family_of_twelve_fits_behind_one_address():
    needs = {
        "requests": 12 * 100,
        "sockets": 12 * 3,
        "slow requests": 12 * 4,
        "wrong codes": 12,
        "reactions": 12,
    }
    assert all(ALLOWANCES[kind].burst >= need for kind, need in needs.items())
