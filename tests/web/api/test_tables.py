"""Tables, invitations and files, through a real server."""

import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from urllib.parse import unquote

import pytest
import segno

import wahoo
from tests.formats.savings import SAVINGS
from tests.tables.driver import AWKWARD_NAME, Driver, first_fact, load
from tests.web.browsers import game_of_two, hear, refused, seats
from wahoo.storage.store import Store
from wahoo.tables.play.table import THIS_COMPUTER

OUR_RULES = {"preset": "fire-station", "options": {"marbles": 3}, "title": AWKWARD_NAME}


def test_two_phones_play_to_the_win_play_on_and_begin_a_rematch(browser):
    host, guest, luck = browser(), browser(), random.Random(3)
    view = host.open_table("person", "open", "open", "empty", rules={"options": {"marbles": 2, "dice": 2}})
    view = guest.do(guest.do(view, "sit", arm=1, name="Jo"), "sit", arm=2, name="Gran")
    watching = browser().socket(view, max_queue=None)
    host.do(view, "start")
    view = hear(watching, lambda message: message["view"]["status"] == "playing")["view"]
    while view["status"] == "playing":
        player = host if view["turn"] == 0 else guest
        move = {"move": luck.choice(view["moves"])["move"]} if view["moves"] else {}
        view = player.do(view, view["phase"], **move)
    assert hear(watching, lambda message: message["view"]["places"])["view"]["step"] == view["step"]
    record = wahoo.read_record(guest.get(f"/tables/{view['id']}/record").content)
    assert (str(record.position), view["status"]) == (view["position"], "won")
    assert guest.get("/tables").json()[0]["winners"] == view["places"][0]

    view = host.do(view, "play-on")
    assert view["status"] == "playing"
    rematch = host.do(view, "rematch")["rematch"]
    assert host.do(view, "rematch")["rematch"] == rematch
    assert guest.view({"id": rematch})["you"]["arms"] == [1, 2]
    assert len(guest.get("/tables").json()) == 2


def test_of_phones_that_pick_one_seat_at_once_one_gets_it_and_the_others_are_told(browser):
    view = browser().open_table("person", "open", "open", "open")
    phones = {name: browser() for name in ("Jo", "Sam", "Lee")}
    with ThreadPoolExecutor() as threads:
        replies = threads.map(lambda name: phones[name].ask(view, "sit", arm=1, name=name), phones)
    first, *others = sorted(replies, key=lambda reply: reply.status_code)
    assert first.json()["you"]["arms"] == [1]
    for reply in others:
        assert refused(reply) == (409, "stale")
        assert (
            reply.json()["error"]["message"] == f"{first.json()['seats'][1]['name']} has taken the Blue seat."
        )
        assert (reply.json()["view"]["step"], reply.json()["view"]["you"]["arms"]) == (2, [])


def test_a_freed_seat_goes_to_a_new_device_and_the_old_tab_is_refused_with_the_reason(browser):
    host, old, new = browser(), browser(), browser()
    before = host.do(game_of_two(host, old), "roll", dice=[2])
    now = new.do(host.do(before, "free-seat", arm=2), "sit", arm=2, name="Jo")
    for view, expected in ((before, (409, "stale")), (now, (403, "forbidden"))):
        reply = old.ask(view, "roll", dice=[6])
        assert refused(reply) == expected
        assert reply.json()["error"]["message"] == "It is Jo's turn, and this device does not hold that seat."
    assert new.do(now, "roll", dice=[6])["dice"] == [6]


def test_a_take_back_out_of_turn_is_refused(browser):
    host, guest = browser(), browser()
    view = host.do(host.do(game_of_two(host, guest), "roll", dice=[6]), "move", move="6:B-0")
    assert refused(guest.ask(view, "take-back")) == (403, "forbidden")
    assert refused(host.ask(host.do(view, "roll", dice=[3]), "take-back")) == (409, "not-now")


def test_a_browser_lists_only_its_own_games_and_only_the_host_deletes_one(browser):
    host, guest, watcher = browser(), browser(), browser()
    view = game_of_two(host, guest)
    watcher.view(view)
    lists = [[(game["id"], game["host"]) for game in b.get("/tables").json()] for b in (host, guest, watcher)]
    assert lists == [[(view["id"], True)], [(view["id"], False)], []]
    path = f"/tables/{view['id']}"
    assert refused(guest.delete(path)) == (403, "forbidden")
    assert host.delete(path).status_code == 204
    assert refused(host.get(path)) == refused(host.ask(view, "pause")) == (404, "not-found")
    assert guest.get("/tables").json() == []


def test_the_terminals_games_are_for_the_owner_and_nobody_else_on_this_computer(browser, server):
    with closing(Store(server.folder)) as store:
        table = Driver(first_fact("person", "open", "empty", "empty") | {"host": THIS_COMPUTER}, store).table
    for visitor, is_host in ((browser(owner=True), True), (browser(address=None), False)):
        assert visitor.get(f"/tables/{table.id}").json()["you"]["host"] is is_host
        assert (table.id in visitor.get("/tables").text) is is_host


def test_no_secret_is_in_what_others_can_fetch_and_no_cookie_is_stored(browser, server):
    host, guest, watcher = browser(), browser(), browser()
    view = game_of_two(host, guest)
    path = f"/tables/{view['id']}"
    with closing(Store(server.folder)) as store:
        held, stored = load(store, view["id"]).seats.values(), "".join(store.database.iterdump())
        keys = [key for (key,) in store.rows("SELECT key FROM families")]
    replies = [watcher.get(path), host.get(path), host.get("/tables"), watcher.get(f"{path}/record")]
    replies += [watcher.post(f"{path}/invitation"), watcher.post(f"{path}/branches", json={"steps": 0})]
    shown = "".join(reply.raise_for_status().text for reply in replies) + watcher.socket(view).recv()
    for secret in (*keys, *(seat.holder for seat in held)):
        assert secret in stored
        assert secret not in shown
    assert not any(each.secret in stored + shown for each in (host, guest))


def test_addresses_of_tables_are_long_and_unrelated(browser):
    host = browser()
    first, second = (int(host.open_table(*["open"] * 4)["id"], 16) for _ in range(2))
    assert (first ^ second).bit_length() > 64


def test_a_guest_finds_the_table_by_its_code_however_it_is_typed(browser):
    host, guest = browser(), browser()
    view = host.open_table("person", "open", "open", "open")
    invitation = host.post(f"/tables/{view['id']}/invitation").json()
    code, url = invitation["code"], f"{host.server.url}/t/{view['id']}"
    assert (invitation["url"], invitation["reachable"]) == (url, False)
    assert unquote(invitation["qr"]) == unquote(
        segno.make_qr(url).svg_data_uri(border=3, light="#fff", omitsize=True)
    )
    full_width = "".join(chr(0xFF10 + int(digit)) for digit in code)
    for typed in (code, f" {code[:3]} {code[3:]}\n", f"{code[:3]}-{code[3:]}", full_width):
        assert guest.post("/join", json={"code": typed}).json() == {"id": view["id"]}
    assert refused(guest.post("/join", json={"code": code[:5]})) == (404, "not-found")


def test_a_record_with_an_awkward_name_goes_down_and_up_and_keeps_the_turn(browser):
    host, guest, other = browser(), browser(), browser()
    view = host.do(game_of_two(host, guest, AWKWARD_NAME), "roll", dice=[2])
    view = guest.do(view, "roll", dice=[6])
    download = host.get(f"/tables/{view['id']}/record")
    assert download.headers["content-disposition"] == 'attachment; filename="wahoo-red-b-zoe-jo-b.txt"'
    for saving in ("utf-8", "utf-16", "windows-1252", "crlf"):
        opened = other.post("/records", content=SAVINGS[saving](download.text)).json()
        assert (opened["turn"], opened["dice"], opened["seats"][1]["name"]) == (2, [6], AWKWARD_NAME)
        assert other.do(opened, "move", move="6:B-0")["events"][0]["text"].startswith(AWKWARD_NAME)
    reply = other.post("/records", content=download.text + "Yellow plays 6:B-9\n")
    assert refused(reply) == (422, "invalid")
    assert reply.json()["error"]["message"].startswith(f"Line {len(download.text.splitlines()) + 1}: ")


def test_a_branch_is_a_practice_table_that_leaves_its_game_alone(browser):
    host, guest = browser(), browser()
    rolled = host.do(game_of_two(host, guest), "roll", dice=[6])
    moved = host.do(rolled, "move", move="6:B-0")
    path = f"/tables/{moved['id']}/branches"
    branch = guest.post(path, json={"steps": 1}).json()
    assert (branch["position"], branch["practice"], branch["you"]["arms"]) == (
        rolled["position"],
        True,
        [0, 2],
    )
    assert refused(guest.post(path, json={"steps": 3})) == (409, "not-now")
    assert host.view(moved) == moved


def test_a_family_names_keeps_exports_and_imports_its_rules(browser):
    family, neighbor = browser(), browser()
    family.post("/house-rules", json={"title": AWKWARD_NAME}).raise_for_status()
    kept = family.post("/house-rules", json=OUR_RULES).json()
    assert (kept["title"], kept["changed"], kept["options"]["dice"]) == (AWKWARD_NAME, ["marbles"], 2)
    neighbor.delete("/house-rules", params={"title": AWKWARD_NAME})
    assert (family.get("/house-rules").json(), neighbor.get("/house-rules").json()) == ([kept], [])
    exported = family.get(f"/rules/export?{kept['query']}").text
    for saving in ("utf-8", "utf-16", "crlf"):
        assert neighbor.post("/rules/import", content=SAVINGS[saving](exported)).json() == kept
    family.delete("/house-rules", params={"title": AWKWARD_NAME})
    assert family.get("/house-rules").json() == []


@pytest.mark.parametrize(
    ("new", "cause"),
    [
        ({"seats": seats("person", "empty", "empty", "empty")}, "at least two players"),
        ({"seats": seats(*["person"] * 5)}, "4 seats, not 5"),
        ({"seats": [{"kind": "computer", "level": "medum"}] * 4}, "Did you mean 'medium'"),
        ({"seats": [{"kind": "person", "name": "x" * 41}] * 4}, "at most 40 characters"),
        ({"seats": [{"kind": "person", "name": "a\x1b[2J"}] * 4}, "control characters"),
        (
            {"seats": seats(*["person"] * 4), "rules": {"options": {"partnrs": True}}},
            "Did you mean 'partners'",
        ),
        ({"seats": seats(*["person"] * 4), "pace": "warp"}, "pace: "),
    ],
)
def test_a_bad_set_up_is_told_the_cause(browser, new, cause):
    host = browser()
    reply = host.post("/tables", json=new)
    assert refused(reply) == (422, "invalid")
    assert cause in reply.json()["error"]["message"]
    assert host.get("/tables").json() == []


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"\xff\xfe",
        b"[" * 8000,
        b'{"type": "sit", "step": 1, "arm": 1, "name": "\\ud800"}',
        b'{"type": "sit", "step": 1, "arm": true}',
        b'{"type": "sit", "step": NaN, "arm": 1}',
        b'{"type": "roll", "step": ' + b"9" * 5000 + b"}",
        b'{"\\ud800": 1, "seats": "\\ud800", "preset": "\\ud800", "code": "\\ud800"}',
        b'{"options": {"\\ud800": "\\ud800"}}',
    ],
    ids=lambda body: ascii(body[-24:]),
)
def test_a_body_that_makes_no_sense_is_refused_in_the_one_shape(browser, body):
    host = browser()
    view = host.open_table("person", "open", "open", "open")
    for path in (
        f"/tables/{view['id']}/commands",
        "/tables",
        "/house-rules",
        "/join",
        "/records",
        "/rules/import",
    ):
        reply = host.post(path, content=body, headers={"Content-Type": "application/json"})
        assert refused(reply) in ((400, "invalid"), (422, "invalid"))
    assert host.view(view) == view


def test_an_unknown_address_or_method_is_refused_in_the_one_shape(browser):
    host = browser()
    for path in ("/nothing", "/tables/", "/tables/%00", "/tables/%ff%fe/board", "/tables/x/socket"):
        assert refused(host.get(path)) == (404, "not-found")
    assert refused(host.get("/tables/x/commands")) == (405, "invalid")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_json_may_be_sent_as_windows_saves_it(browser, encoding):
    reply = browser().post("/rules/preview", content='{"title": "Zoë"}'.encode(encoding))
    assert reply.json()["title"] == "Zoë"


def test_json_that_is_not_unicode_is_refused(browser):
    reply = browser().post("/rules/preview", content='{"title": "Zoë"}'.encode("cp1252"))
    assert refused(reply) == (422, "invalid")
