"""`wahoo play`, with seeded dice. A `Keyboard` stands for a person at a terminal."""

import io
import os
import random
import re
import subprocess
import sys
from contextlib import closing

import pytest

from tests.tables.driver import load
from wahoo import bots, cli
from wahoo.cli.terminal import screen
from wahoo.formats.house_rules import find_house_rules
from wahoo.storage.store import Store
from wahoo.tables import referee
from wahoo.tables.change import changes_for, opening_change
from wahoo.tables.play.commands import Bare, ChangeHands, ChangeSettings, Play, SeatPlan, Sit
from wahoo.tables.play.new_table import from_plans
from wahoo.tables.play.table import Settings, Visitor

CLEAR = "\x1b[2J"
CONTROL = re.compile(r"\x1b\[[0-9;?]*[a-zA-Z]")
COLOR = re.compile(r"\x1b\[(\d+;)*[39][0-9][;m]")
FIRSTS = b"1\n" * 2000


class Keyboard:
    """Answers each prompt with `answer(prompt)`."""

    def __init__(self, capsys, answer):
        self.capsys, self.answer, self.seen = capsys, answer, ""

    def isatty(self):
        return True

    def readline(self):
        self.seen += self.capsys.readouterr().out
        return self.answer(CONTROL.sub("", self.seen[-200:]).splitlines()[-1]) + "\n"


def in_turn(*entries):
    """Rolls when asked to, and gives these entries at the other prompts. Then it quits."""
    entries = iter(entries)
    return lambda prompt: "" if "to roll" in prompt else next(entries, "q")


@pytest.fixture
def pauses(monkeypatch):
    taken = []
    monkeypatch.setattr(screen.time, "sleep", taken.append)
    return taken


@pytest.fixture
def play(tmp_path, monkeypatch, capsys, pauses):
    luck = random.Random(1)
    monkeypatch.setattr(referee, "roll_die", lambda: luck.randint(1, 6))
    for name in ("NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)
    for name, value in {"TERM": "xterm", "COLUMNS": "80", "LINES": "24"}.items():
        monkeypatch.setenv(name, value)

    def play(*flags, piped=b"", answer=None, status=0):
        keyboard = Keyboard(capsys, answer)
        monkeypatch.setenv("TTY_COMPATIBLE", "1" if answer else "0")
        monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: False)
        monkeypatch.setattr(
            sys, "stdin", keyboard if answer else io.TextIOWrapper(io.BytesIO(piped), "utf-8")
        )
        monkeypatch.setattr(sys, "argv", ["wahoo", "play", "--data", str(tmp_path), *flags])
        with pytest.raises(SystemExit) as stop:
            cli.main()
        assert stop.value.code == status
        return keyboard.seen + "".join(capsys.readouterr())

    return play


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path)) as store:
        yield store


@pytest.fixture
def house(tmp_path):
    def house(**options):
        path = tmp_path / "house.toml"
        path.write_text(
            "preset = classic\n" + "".join(f"{key} = {value}\n" for key, value in options.items())
        )
        return str(path)

    return house


def latest(store):
    """As a browser on this computer finds it."""
    return load(store, store.listings(Visitor("a-browser", local=True))[0]["id"])


def send(store, command_type, **fields):
    table = latest(store)
    store.save(
        changes_for(referee.Referee(table, Visitor(table.host)), command_type(step=table.step, **fields))
    )


def test_piped_input_plays_a_whole_game_without_a_pause(play, store, pauses):
    shown = play("--rules", "Fire Station", "--players", "Ann,Medium", piped=FIRSTS)
    table = latest(store)
    assert [(seat.name, seat.level) for seat in table.seats.values()] == [("Ann", None), ("Yellow", "medium")]
    assert table.status == "over"
    assert shown.endswith(f"The game goes to {table.names[table.position.places[0][0]]}.\n")
    assert "2. Move the " in shown
    assert not pauses
    assert "\x1b" not in shown


def test_each_line_picks_the_move_with_that_number(play, store):
    shown = play("--players", "Ann,Jo", piped=b"2\n")
    second = re.search(r"^2\. (.*)$", shown, re.MULTILINE)[1]
    before, step = next(
        (before, step) for before, step, _ in latest(store).game().replay() if len(before.legal_moves()) > 1
    )
    assert (step, before.describe(step)) == (before.legal_moves()[1], second)


@pytest.mark.parametrize("piped", [b"2", b" 2. \r\n", "2\r\n".encode("utf-8-sig"), "2\r\n".encode("utf-16")])
def test_an_entry_reads_however_it_was_saved(play, piped):
    shown = play("--players", "Ann,Jo", piped=piped)
    assert shown.count(" to play:") + shown.count("may take the center:") == 2
    assert "not on the list" not in shown


def test_a_wrong_entry_asks_again_and_changes_nothing(play, store):
    play("--players", "Ann,Jo")
    step = latest(store).step
    shown = play("--resume", piped="0\n99\n-1\n[/bold]\n²\n\x1b[2J\n\n".encode())
    assert shown.count("is not on the list. Type a number from 1 to") == 6
    assert "'[/bold]' is not" in shown
    assert "\x1b" not in shown
    assert latest(store).step == step


def test_the_end_of_input_leaves_the_game_to_resume_from_the_same_dice(play, store):
    first = play("--players", "Ann,easy", piped=b"1\n1\n")
    assert "wahoo play --resume --data" in first
    stopped = latest(store)
    assert stopped.position.phase == "move"
    assert play("--resume").splitlines()[-25:] == first.splitlines()[-25:]

    assert "The game goes to" in play("--resume", piped=FIRSTS)
    assert latest(store).game(len(stopped.game().steps)).position == stopped.position
    assert "no unfinished game" in play("--resume", status=2)


def test_ctrl_c_leaves_the_game_stored_and_the_terminal_as_it_was(play, store):
    def interrupt(prompt):
        if "Your move" in prompt:
            raise KeyboardInterrupt
        return ""

    shown = play("--players", "Ann,Jo", answer=interrupt, status=130)
    assert "The game is stored" in shown.partition("\x1b[?1049l")[2]
    assert latest(store).position.phase == "move"


def test_a_person_chooses_among_stored_games(play):
    play("--players", "Ann,Jo")
    play("--players", "Cy,Di")
    shown = play("--resume", answer=in_turn("3", "2"))
    assert re.search(r"1\. .*Classic: Cy and Di\n2\. .*Classic: Ann and Jo", CONTROL.sub("", shown))
    assert "Ann" in shown.rpartition(CLEAR)[2]


def test_a_move_made_in_the_browser_meanwhile_is_not_played_over(play, store):
    play("--players", "Ann,Jo")
    stopped = latest(store)
    elsewhere = stopped.position.legal_moves()[1]

    def too_late(prompt):
        if latest(store).step > stopped.step:
            return "q"
        send(store, Play, type="move", move=str(elsewhere))
        return "1"

    play("--resume", answer=too_late)
    assert latest(store).game().steps[len(stopped.game().steps)] == elsewhere


def test_a_pause_from_the_browser_holds_until_the_person_here_goes_on(play, store):
    def answer(prompt):
        if "paused" in prompt:
            return "q"
        assert not pausers, "the game went on"
        pausers.append(send(store, Bare, type="pause"))
        return ""

    pausers = []
    play("--players", "Ann,Bo", answer=answer)
    assert latest(store).paused_by


def test_a_game_from_the_browser_goes_on_here_with_its_real_dice(play, store):
    plans = [SeatPlan(kind=kind) for kind in ("person", "empty", "computer", "empty")]
    fact = from_plans(find_house_rules("fire-station"), plans, Settings(real_dice=True), "a-browser")
    store.save([opening_change(fact)])
    send(store, Bare, type="pause")
    shown = play("--resume", piped=b"2\n5\n7 1\n6\n6, 3\n23\n")
    assert shown.count("Type 2 numbers from 1 to 6.") == 2
    assert list(map(str, latest(store).game().steps)) == ["(6, 3)", "6:B-0", "3:0-3", "(2, 3)"]


def test_a_seat_that_was_freed_is_left_for_the_browser(play, store):
    play("--players", "Ann,Jo")
    send(store, ChangeHands, type="free-seat", arm=latest(store).turn)
    assert "seat is open. Fill it in the browser" in play("--resume", status=2)


def test_undo_gives_back_the_choice_and_no_new_roll(play, store):
    play("--players", "Ann,Jo")
    stopped, entries = latest(store), iter(["1", "u", "q"])
    assert "takes back the move" in play("--resume", answer=lambda prompt: next(entries))
    assert latest(store).position == stopped.position


def test_the_win_is_not_given_to_a_newcomer_in_the_winners_seat(play, store, monkeypatch):
    def answer(prompt):
        if "Play on" not in prompt:
            return "" if "to roll" in prompt else "1"
        table = latest(store)
        if winners:
            return "n"
        (arm,) = table.result.winners
        winners.append(table.names[arm])
        send(store, ChangeHands, type="free-seat", arm=arm)
        send(store, Sit, type="sit", arm=arm, name="Di")
        return "y"

    winners = []
    monkeypatch.setenv("TERM", "dumb")
    shown = play("--rules", "children", "--players", "Ann,Bo,Cy", answer=answer)
    assert f"The game goes to {winners[0]}." in CONTROL.sub("", shown)


def test_a_person_may_play_on_for_the_next_place(play, store, house):
    flags = ("--rules", house(marbles=2, start_on="1 2 3"), "--players", "medium,medium,medium")
    play(*flags, piped=b"y\n")
    assert latest(store).status == "won"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TERM", "dumb")
        assert "Type y or n" in play(*flags, answer=in_turn("perhaps", "Y"))
    assert len(latest(store).position.places) == 3


@pytest.mark.parametrize(("arms", "arm_holes"), [(4, 12), (4, 14), (6, 12), (6, 14)])
def test_every_screen_fits_80_by_24_and_shows_every_marble(play, house, pauses, arms, arm_holes):
    rules = house(arms=arms, arm_holes=arm_holes, dice=2, backward_four=True, start_on="1 2 3")
    names = ",".join(["W" * 40, "[red]Zoë", "李小龍", "medium", "easy", "Jo"][:arms])
    shown = play("--rules", rules, "--players", names, answer=in_turn(*"111111"))
    frames = [
        CONTROL.sub("", frame).splitlines() for frame in shown.partition("\x1b[?1049l")[0].split(CLEAR)[1:]
    ]
    assert len(frames) > 10
    assert pauses
    for frame in frames:
        assert len(frame) <= 24
        assert max(map(len, frame)) <= 80
        rows, columns = (arm_holes + 1, 2 * arm_holes + 3) if arms == 4 else (arm_holes + 5, 49)
        board = "".join(line[:columns] for line in frame[:rows])
        assert [board.count(mark) for mark in "●▲■◆★✚"[:arms]] == [4] * arms
    assert "[red]Zoë" in "".join(frames[-1])


def test_a_hint_names_the_best_move_and_plays_nothing(play, store):
    play("--players", "Ann,Jo")
    stopped = latest(store)
    words = r"Hint: play (\d)\. It .+\. Chance of winning after 1: \d+%, 2: \d+%"
    hint = re.search(words, play("--resume", piped=b"h\n"))
    best = bots.bot("hard", seed=0)(stopped.position)
    assert stopped.position.legal_moves()[int(hint[1]) - 1] == best
    assert latest(store).step == stopped.step

    send(store, ChangeSettings, type="settings", coaching=False)
    assert "Hints are off at this table" in play("--resume", piped=b"h\n")


def test_no_color_is_respected(play, monkeypatch):
    assert COLOR.search(play("--players", "Ann,Jo", answer=in_turn()))
    monkeypatch.setenv("NO_COLOR", "1")
    assert not COLOR.search(play("--players", "Ann,Jo", answer=in_turn("x")))


def test_a_dash_leaves_an_arm_empty(play, store):
    play("--players", " -, Ann ,easy,-")
    assert {arm: seat.name for arm, seat in latest(store).seats.items()} == {1: "Ann", 2: "Yellow"}


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (("--players", "Ann"), "takes 2 to 4 players, not 1"),
        (("--players", "a,b,c,d,e"), "takes 2 to 4 players, not 5"),
        (("--players", "Ann,,Jo"), "A name cannot be empty"),
        (("--players", "Ann,-,Jo"), "names all 4 arms, not 3"),
        (("--players", "Ann," + "x" * 500), "at most 40 characters"),
        (("--rules", "clasic"), "Did you mean 'classic'"),
        (("--resume", "--rules", "simple"), "--resume takes neither"),
        (("--resume",), "no unfinished game"),
    ],
)
def test_bad_flags_get_a_message_and_store_nothing(play, store, flags, message):
    assert message in play(*flags, status=2)
    assert store.listings(None) == []


def test_the_real_command_keeps_to_ascii_where_it_must(tmp_path):
    command = [sys.executable, "-m", "wahoo", "play", "--data", tmp_path, "--players", "Zoë,Jo"]
    environment = os.environ | {"PYTHONIOENCODING": "ascii", "WAHOO_RUN_PY": "run.py"}
    shown = subprocess.run(
        command, input="", capture_output=True, text=True, env=environment, check=True
    ).stdout
    assert "R Zo\\xeb rolls" in shown
    assert " run.py play --resume" in shown
    assert "\\u" not in shown


def test_a_name_that_looks_like_a_mistyped_level_or_bot_is_seated_and_remarked_on(
    play, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mybot.py").touch()
    remarks = re.findall(".* seated as a person.*", play("--players", "meduim,Hardy,harry,mybot.choose"))
    assert remarks == [
        "'meduim' is seated as a person. For the computer, type medium.",
        "'mybot.choose' is seated as a person. For your bot, type mybot:choose.",
    ]
