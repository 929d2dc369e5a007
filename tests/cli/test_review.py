import json
import os
import subprocess
import sys

import pytest

import wahoo as library
from tests.analysis.coach.games import WITHOUT_NUMBA, played
from tests.cli.command import wahoo
from tests.formats.savings import SAVINGS

PARTS = ("start", "luck", "own_moves", "other_moves", "drift")


@pytest.fixture
def saved(tmp_path):
    def save(game, saving=str.encode):
        (tmp_path / "game.txt").write_bytes(saving(library.write_record(game)))
        return tmp_path / "game.txt"

    return save


def reviewed(path):
    status, out, errors = wahoo("review", path, "--json")
    assert (status, errors) == (0, "")
    return json.loads(out)


def test_json_accounts_for_each_players_result(saved):
    game = played()
    game.players[2] = library.Player("Bob", "medium")
    found = reviewed(saved(game))
    assert found["version"] == 1
    assert [(each["name"], each["level"]) for each in found["players"]] == [("Ann", None), ("Bob", "medium")]
    for player, arm in zip(found["players"], (0, 2), strict=True):
        assert player["result"] == (arm in game.position.places[0])
        assert sum(player[part] for part in PARTS) == pytest.approx(player["result"], abs=1e-9)


def test_an_unfinished_game_has_its_current_chances_as_results(saved):
    found = reviewed(saved(played(steps=30)))
    assert (found["finished"], found["steps"]) == (False, 30)
    assert all(0 < player["result"] < 1 for player in found["players"])
    assert sum(player["result"] for player in found["players"]) == pytest.approx(1, abs=1e-5)


@pytest.mark.parametrize("steps", [0, 1, 10**6])
def test_the_text_says_what_the_json_does_and_names_stay_text(saved, steps):
    path = saved(played(names=["[red]Zoë[/]", ":dog: Jo"], steps=steps))
    found, (status, out, _) = reviewed(path), wahoo("review", path)
    text = " ".join(out.split())
    expected = [
        found["verdict"],
        *found["summary"],
        found["dice"]["sentence"],
        *(each["text"] for each in found["turning_points"]),
    ]
    for player in found["players"]:
        expected += [player["sentence"], f"{player['name']} {player['points']['start']}"]
        expected += [f"{move['better']['label']}. {move['reason']}" for move in player["costliest"]]
    assert status == 0
    assert [line for line in expected if line not in text] == []


@pytest.mark.parametrize("saving", ["utf-16", "utf-8 with a mark"])
def test_a_record_reads_the_same_however_it_was_saved(saved, saving):
    game = played(steps=20)
    assert reviewed(saved(game, SAVINGS[saving])) == reviewed(saved(game))


def test_a_damaged_record_gets_its_line_and_the_cause(saved):
    path = saved(played(steps=0), lambda text: f"{text}Yellow rolls 1 2\n".encode())
    line = len(path.read_text().splitlines())
    assert wahoo("review", path) == (2, "", f"wahoo: Line {line}: It is Red's turn, not Yellow's.\n")


def test_a_missing_file_and_a_folder_get_a_message(tmp_path):
    for path in (tmp_path / "none.txt", tmp_path):
        status, out, errors = wahoo("review", path)
        assert (status, out) == (2, "")
        assert errors.startswith("wahoo: Cannot read ")


def test_without_numba_the_whole_review_is_shown_even_on_a_plain_console(saved):
    program = [sys.executable, "-c", f"{WITHOUT_NUMBA}import wahoo.cli; wahoo.cli.main()"]
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run(
        [*program, "review", saved(played())], capture_output=True, text=True, env=environment
    )
    assert done.returncode == 0
    assert "Expected of each" in done.stdout
    assert "Was it luck?" in done.stdout
