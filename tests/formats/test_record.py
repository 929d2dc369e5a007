import subprocess
import sys
from pathlib import Path

import pytest

import wahoo
from tests.formats.savings import SAVINGS
from wahoo.formats.record import LARGEST_FILE, load_record

WHOLE = (Path(__file__).with_name("samples") / "classic-v1.txt").read_text(encoding="utf-8")
RECORD = "".join(WHOLE.splitlines(keepends=True)[:38]).replace("Ann", "Zoë")


def two_player_game(name="Ann", title=None):
    players = {0: wahoo.Player(name), 2: wahoo.Player(name, "easy")}
    return wahoo.Game(wahoo.Rules.preset("fire-station"), players, [{0: 2, 2: 5}], title)


@pytest.mark.parametrize("saved", SAVINGS.values(), ids=SAVINGS)
def test_a_record_reads_alike_however_it_was_saved(saved):
    assert wahoo.write_record(wahoo.read_record(saved(RECORD))) == RECORD


@pytest.mark.parametrize("cased", [str.lower, str.upper])
def test_letter_case_matters_only_in_names(cased):
    assert wahoo.write_record(wahoo.read_record(cased(RECORD))).lower() == RECORD.lower()


@pytest.mark.parametrize(
    "name", ['<b>Zoë & "Jo"</b>', 'a" (easy)', "back\\slash\\n", "# 1", "👩\u200d🎨", "x = 1"]
)
def test_any_name_survives(name):
    game = wahoo.read_record(wahoo.write_record(two_player_game(name, title=name)))
    assert [(player.name, player.level) for player in game.players.values()] == [(name, None), (name, "easy")]
    assert game.title == name


def test_loading_keeps_the_turn_and_the_unspent_die():
    game = two_player_game()
    assert wahoo.read_record(wahoo.write_record(game)).position.turn == 2
    game.roll(6, 3)
    game.play("6:B-0")
    position = wahoo.read_record(wahoo.write_record(game)).position
    assert (position.turn, position.phase, position.dice) == (2, "move", (3,))


def test_a_refused_step_is_not_recorded():
    game = two_player_game()
    for refused in (lambda: game.roll(7, 1), lambda: game.play("6:B-0")):
        with pytest.raises(wahoo.IllegalMoveError):
            refused()
    assert (game.steps, game.position) == ([], game.start)


@pytest.mark.parametrize(
    ("good", "bad", "message"),
    [
        ("Wahoo record 1", "Shopping list", "Line 1: This is not a game record"),
        ("Wahoo record 1", "Wahoo record 2", "Line 1: .* version 1, not 2. Try a newer Wahoo"),
        ("arms = 4", "arms = 5", "Line 4: arms must be 4 or 6, not 5"),
        ("marbles = 4", "marbels = 4", "Line 6: There is no option 'marbels'. Did you mean 'marbles'"),
        ("marbles = 4", "dice = 1", "Line 7: dice is given twice"),
        ("marbles = 4", "", "Line 31: The rules are not complete: there is no marbles"),
        ('Red is "Zoë"', 'Red is " "', "Line 25: A name cannot be empty"),
        ('Red is "Zoë"', 'Red is "a\\u001b[2J"', "Line 25: A name cannot hold control characters"),
        ('Red is "Zoë"', 'Yellow is "Jo"', "Line 26: Yellow has two players"),
        ('Red is "Zoë"', "Red was here", "Line 25: Expected a rule, a player, a roll-off or a step"),
        ("Red 1, Yellow 1", "Red 1, Blue 1", "Line 28: This round of the roll-off is between Red and Yellow"),
        ("Red 1, Yellow 1", "Red 1, Red 1", "Line 28: Nobody rolls twice"),
        ("Red 1, Yellow 1", "Red 7, Yellow 1", "Line 28: A die shows 1 to 6, not 7"),
        ("Red 1, Yellow 1", "Red 2, Yellow 1", "Line 29: The roll-off is already won, by Red"),
        ("Red 1, Yellow 1", "Red 1 " * 5000 + "!", "Line 28: Expected a rule"),
        ("Red 1, Yellow 3", "Red 3, Yellow 3", "Line 31: The roll-off is not finished"),
        ("Yellow rolls 6", "Red rolls 6", "Line 31: It is Yellow's turn, not Red's"),
        ("Yellow rolls 6", "Yellow rolls 6 6", "Line 31: These rules roll one die, not 2"),
        ("Yellow rolls 6", "Yellow rolls six", "Line 31: A roll is the faces of the dice, not 'six'"),
        ("Yellow rolls 6", "", "Line 32: Cannot play '6:B-0': the dice must be rolled first"),
        ("Yellow plays 6:B-0", "", "Line 33: Cannot roll: a move must be chosen first"),
        ("5:0-5", "5:0-6", "Line 34: Cannot play '5:0-6': from 0 it leads to 5"),
        ("Red rolls 4", "dice = 2", "Line 35: Expected a step"),
    ],
    ids=lambda text: text[:24],
)
def test_an_error_names_the_line_and_the_cause(good, bad, message):
    with pytest.raises(wahoo.RecordError, match=message):
        wahoo.read_record(RECORD.replace(good, bad, 1))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("\n# nothing\n", "The record is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "This is not a text file"),
        (b" " * (LARGEST_FILE + 1), "too large: the limit is 2,048 KB"),
        (WHOLE + "Red rolls 1\n", "Cannot roll: the game is over"),
        (
            RECORD.replace("Roll-off: Red 1, Yellow 1\n", "Roll-off: Red 1, Yellow 1\n" * 100),
            "at most 100 rounds",
        ),
    ],
    ids=["empty", "binary", "large", "past the end", "endless roll-off"],
)
def test_what_is_no_record_is_refused(content, message):
    with pytest.raises(wahoo.RecordError, match=message):
        wahoo.read_record(content)


def test_a_record_cut_short_anywhere_reads_as_far_as_it_goes_or_is_refused():
    steps, read = wahoo.read_record(RECORD).steps, 0
    for length in range(len(RECORD)):
        try:
            game = wahoo.read_record(RECORD[:length])
        except wahoo.RecordError:
            continue
        assert game.steps == steps[: len(game.steps)]
        read += 1
    assert read > len(steps)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(wahoo.RecordError, match=r"Cannot read .*: No such file"):
        load_record(tmp_path / "lost.txt")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (RECORD.replace("6:B-0", "6:\u0412-0"), "Line 32: .*cyrillic capital letter ve"),
        (RECORD.replace("\n", " "), "Line 1: Lines have been run together"),
        (RECORD.replace("rolls 6\n", "rolls 6 "), "Line 31: Lines have been run together"),
        (f"{RECORD}\n{RECORD}", "Line 40: A second record begins here"),
        (f"{RECORD}\nYelow rolls 3\n\nLove, Ann", "Line 40: Expected a step"),
        (f"{RECORD}\nLove, Ann", "Line 40: Expected a step.* delete it or begin it with #"),
        (f"backward 4: yes\n{RECORD}", "Line 1: This is not a game record"),
        (RECORD.replace("arms = 4", 'rules = "Ours"'), "Line 4: rules is given twice"),
        (f"{RECORD}\nRed 3", "Line 40: Expected a step"),
        ("{\\rtf1 " + RECORD, "Save it as plain text"),
    ],
    ids=[
        "look-alike",
        "one line",
        "two steps",
        "two records",
        "misspelt",
        "signed",
        "above",
        "two titles",
        "no verb",
        "rtf",
    ],
)
def test_what_mangled_a_record_is_named(content, cause):
    with pytest.raises(wahoo.RecordError, match=cause):
        wahoo.read_record(content)


def test_a_later_option_is_written_only_where_it_is_used():
    def settings(**options):
        game = wahoo.Game(wahoo.Rules(**options), two_player_game().players, [{0: 2, 2: 5}])
        record = wahoo.write_record(game)
        assert wahoo.read_record(record).rules == game.rules
        return [line.split()[0] for line in record.splitlines() if " = " in line]

    released = [line.split()[0] for line in WHOLE.splitlines() if " = " in line]
    assert settings() == settings(head_start=False, partner_landing="capture") == released
    assert set(settings(head_start=True)) - set(released) == {"head_start"}


def test_text_is_read_without_the_library_that_decodes_bytes():
    script = "import sys, wahoo; wahoo.read_record(sys.argv[1]); sys.exit('bs4' in sys.modules)"
    subprocess.run([sys.executable, "-c", script, WHOLE[:900].rpartition("\n")[0]], check=True)
