"""What earlier versions stored and saved still opens, and the file of all games goes anywhere."""

import gzip
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from tests.link.static_host import SUB_PATH
from tests.servers import Server
from tests.web.browsers import PATIENCE_S

SAMPLES = Path(__file__).with_name("samples")
ALL_GAMES = SAMPLES / "all-games-v2.sqlite"
# Both samples hold these, and Zoë's rules.
UNFINISHED, STEP, DICE = "cdf98ea4f6e335a76f66e11c", 37, [6]
FINISHED = "2d2d7e1c911c8c76494ca6f7"
_FAIL_TWICE = """{
    const { open } = IDBFactory.prototype;
    let tries = 0;
    IDBFactory.prototype.open = function (...given) {
        if (++tries <= 2) throw new DOMException("", "UnknownError");
        return open.apply(this, given);
    };
}"""
_SCHEMA_VERSION = """name => new Promise(done => {
    indexedDB.open(name).onsuccess = ({ target: { result: database } }) => {
        const header = database.transaction("blocks").objectStore("blocks").get(0);
        header.onsuccess = () => done(header.result[63], database.close());
    };
})"""
_RESTORE = """([name, { version, stores }]) => new Promise(done => {
    indexedDB.deleteDatabase(name);
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
        for (const [store, rows] of Object.entries(stores)) {
            const made = request.result.createObjectStore(store);
            for (const [key, value] of rows)
                made.put(Array.isArray(value) ? new Uint8Array(value) : value, key);
        }
    };
    request.onsuccess = () => done(request.result.close());
})"""


def store(phone, spoil=lambda stored: None, **options):
    stored = json.loads(gzip.decompress((SAMPLES / "stored-v1.json.gz").read_bytes()))
    spoil(stored)
    page = phone.switch_on(**options).context.new_page()
    page.goto(f"{phone.host.url}manifest.json")
    page.evaluate(f"text => ({_RESTORE})(JSON.parse(text))", json.dumps([f"wahoo {SUB_PATH}", stored]))


def assert_has_the_samples_games(tab):
    assert {game["id"] for game in tab.call("GET", "/tables")} == {UNFINISHED, FINISHED}
    assert [rules["title"] for rules in tab.call("GET", "/house-rules")] == ["Zoë's rules"]
    view = tab.call("GET", f"/tables/{UNFINISHED}")
    assert (view["step"], view["dice"], view["you"]["may_act"]) == (STEP, DICE, True)


@pytest.mark.usefixtures("visited_before")
def test_what_version_1_stored_opens_and_goes_to_a_file_and_back(phone, tmp_path):
    store(phone)
    tab = phone.open("/about")
    assert_has_the_samples_games(tab)
    _, saved = tab.download(tab.page.get_by_text("Save all games"))
    for table_id in (UNFINISHED, FINISHED):
        tab.call("DELETE", f"/tables/{table_id}")

    def opening(content):
        file = {"name": "games", "mimeType": "application/octet-stream", "buffer": content}
        tab.page.locator("#all-games-file").set_input_files(file)
        return tab.page.locator("#all-games-news, #all-games-problem").filter(has_text=".")

    newer = saved[:60] + (99).to_bytes(4) + saved[64:]
    expect(opening(b"Wahoo record")).to_contain_text("did not come from Save all games")
    expect(opening(newer)).to_contain_text("from a newer Wahoo")
    expect(opening(saved[:9000])).to_contain_text("damaged or cut short")
    assert tab.call("GET", "/tables") == []
    expect(opening(saved)).to_have_text("Added 2 games.")
    expect(opening(ALL_GAMES.read_bytes())).to_have_text("That file has no new games.")
    tab.shell.reload()
    assert_has_the_samples_games(tab)

    # A server's own file, with the released schema and another browser's games.
    with closing(sqlite3.connect(tmp_path / "server.sqlite")) as database:
        database.executescript((SAMPLES.parents[1] / "storage/samples/database-v1.sql").read_text("utf-8"))
        database.execute("PRAGMA journal_mode = WAL")
        (games,) = database.execute("SELECT count(*) FROM tables").fetchone()
    expect(opening((tmp_path / "server.sqlite").read_bytes())).to_contain_text(f"Added {games} game")


def test_a_read_that_fails_is_tried_again_and_a_migration_is_stored_at_once(phone):
    store(phone, service_workers="block")
    phone.run_first_in_worker(_FAIL_TWICE)
    tab = phone.open()
    tab.until(f"({_SCHEMA_VERSION})('wahoo {SUB_PATH}').then(version => version > 2)")
    assert_has_the_samples_games(tab)
    expect(tab.shell.locator("#shell-storage")).to_be_hidden()


def test_damaged_storage_is_left_as_it_is_and_can_be_saved(phone):
    def spoil(stored):
        stored["stores"]["blocks"][0][1][:6] = b"Broken"

    store(phone, spoil)
    tab = phone.open()
    expect(tab.shell.get_by_role("heading")).to_have_text("Your games cannot be opened")
    _, saved = tab.download(tab.shell.get_by_role("button", name="Save all games"))
    assert saved.startswith(b"Broken format 3")
    assert UNFINISHED.encode() in saved
    assert "Traceback" in phone.faults.pop()  # the console has the cause


def test_the_file_of_all_games_is_a_servers_database(tmp_path):
    shutil.copy(ALL_GAMES, tmp_path / "wahoo.sqlite")
    with Server(tmp_path) as server, httpx.Client(trust_env=False, timeout=PATIENCE_S) as browser:
        browser.get(server.owner_url)

        class OnTheServer:
            def call(self, method, path):
                return browser.request(method, f"{server.url}/api/v1{path}").raise_for_status().json()

        assert_has_the_samples_games(OnTheServer())
