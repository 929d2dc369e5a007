from pathlib import Path
from urllib.parse import parse_qsl

import pytest

import wahoo
from tests.formats.savings import SAVINGS
from wahoo.engine.rules import HouseRules
from wahoo.formats.house_rules import (
    LARGEST_FILE,
    read_house_rules,
    read_query,
    write_house_rules,
    write_query,
)

SAMPLE = Path(__file__).with_name("samples") / "house-rules-v1.toml"
TEXT = SAMPLE.read_text(encoding="utf-8")
RULES = wahoo.Rules.preset(
    "fire-station", marbles=3, start_on=(1, 2, 6), capture_bonus="victim", backward_four=True
)
HOUSE = HouseRules("Zoë's porch rules", RULES)


def test_version_1_reads_and_writes():
    assert wahoo.load_rules(SAMPLE) == wahoo.load_rules(str(SAMPLE)) == RULES
    assert write_house_rules(HOUSE) == TEXT


@pytest.mark.parametrize("saved", SAVINGS.values(), ids=SAVINGS)
def test_a_file_reads_alike_however_it_was_saved(saved):
    assert read_house_rules(saved(TEXT)) == HOUSE


@pytest.mark.parametrize(
    ("line", "options"),
    [
        ("Backward Four = True", {"backward_four": True}),
        ('"backward-four" = "YES"', {"backward_four": True}),
        ("backward_four=on # as Grandma played", {"backward_four": True}),
        ("CENTER-ENTRY = Any Corner", {"center_entry": "any-corner"}),
        ("center_entry = 'any_corner'", {"center_entry": "any-corner"}),
        ("center_entry = any\u2013corner", {"center_entry": "any-corner"}),
        ("center_entry = \uff4f\uff46\uff46", {"center_entry": "off"}),
        ('dice = "2"', {"dice": 2}),
        ("start_on = 6", {"start_on": (6,)}),
        ("start_on = 6, 1 or 2", {"start_on": (1, 2, 6)}),
        ("start_on = [6, 6, 2]", {"start_on": (2, 6)}),
        ("start_on = [\n  5, # five\n  6,\n]", {"start_on": (5, 6)}),
        ('safe_holes = "Start."', {"safe_holes": "start"}),
        ("start_on = 2 & 6.", {"start_on": (2, 6)}),
        ("start_on = [\n\n  5\n\n] # five", {"start_on": (5,)}),
        ("again_on = none", {"again_on": ()}),
        ("\nbackward 4: yes", {"backward_four": True}),
        ("arms: 6,", {"arms": 6}),
        ("centre entry = no", {"center_entry": "off"}),
        ("three_in_a_row = off", {"three_in_a_row": "none"}),
        ("marbles = five", {"marbles": 5}),
        ("start_on = a two or a six", {"start_on": (2, 6)}),
        ("again_on = false", {"again_on": ()}),
        ("again_on = []", {"again_on": ()}),
        ("dice = 2\ndice = 2", {"dice": 2}),
    ],
)
def test_options_read_as_people_type_them(line, options):
    assert read_house_rules(f"Preset = Simple\n{line}").rules == wahoo.Rules.preset("simple", **options)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("backwards_four = true", "There is no option 'backwards_four'. Did you mean 'backward_four'"),
        ("zzz = 1", "There is no option 'zzz'. The options are arms, arm_holes"),
        (
            "capture_bonus = victum",
            "capture_bonus must be none, capturer or victim, .* Did you mean 'victim'",
        ),
        ("partners = 1", "partners must be false or true, not 1"),
        ("dice = 2.0", "dice must be 1 or 2, not 2.0"),
        ("start_on = []", "start_on must be 1 to 3 die faces"),
        ("start_on = 16", "start_on must be 1 to 3 die faces"),
        ("again_on = [1, 2, 3, 4]", "again_on must be 0 to 3 die faces"),
        ("again_on = [1, 6", "The list has no closing"),
        ("again_on = " + "[" * 499 + "7" + "]" * 499, "again_on must be 0 to 3 die faces"),
        ("arrows = yes", "arrows must be off, next-turn or any-roll, not 'yes'"),
        ("again_on = none or 6", "again_on must be 0 to 3 die faces"),
        ("We go backward on a four", "Expected a name, = and a value.* delete it or begin it with #"),
        ('name = "Ours" dice = 2', "Lines have been run together"),
        ("name: Ours, backward four: yes", "Lines have been run together"),
        ("dice =", "Expected a name, = and a value"),
        ("dice = " + "9" * 5000, "A value has at most 1,000 characters"),
        ("preset = simple", "preset is given twice, with different values"),
        ("preset = fire", "There is no preset 'fire'"),
        ("version = 2", "This Wahoo reads version 1, not 2"),
        ("name = " + "a" * 61, "A name has at most 60 characters"),
    ],
    ids=lambda text: text[:24],
)
def test_an_error_names_the_line_and_the_cause(line, message):
    with pytest.raises(wahoo.RulesError, match=f"^Line 3: {message}"):
        read_house_rules(f'preset = "classic"\n\n{line}\n')


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "'ours.toml': Name the preset to begin from"),
        (b"\0\1\2\3\4", "'ours.toml': This is not a text file"),
        (b"#" * (LARGEST_FILE + 1), "'ours.toml': The file is too large: the limit is 64 KB"),
    ],
    ids=["empty", "binary", "large"],
)
def test_a_bad_file_is_named(content, message, tmp_path):
    (tmp_path / "ours.toml").write_bytes(content)
    with pytest.raises(wahoo.RulesError, match=message):
        wahoo.load_rules(tmp_path / "ours.toml")


def test_a_source_is_a_preset_or_else_a_file(tmp_path):
    assert wahoo.load_rules("Fire Station") == wahoo.Rules.preset("fire-station")
    with pytest.raises(wahoo.RulesError, match=r"no preset or file 'clasic'\. Did you mean 'classic'"):
        wahoo.load_rules("clasic")
    with pytest.raises(wahoo.RulesError, match="Cannot read"):
        wahoo.load_rules(tmp_path)


def test_unnamed_rules_are_called_after_their_preset():
    assert read_house_rules("preset = simple").title == "Simple"
    assert read_house_rules("preset = simple\nmarbles = 2").title == "Simple with house rules"


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("“Station #2 rules”", "Station #2 rules"),
        ('"Station # 2” # the old one', "Station # 2"),
        ("„Oma“", "Oma"),
        ("« Mamie »", "Mamie"),
        ("“The kids\u2019 #1” # or “ours”", "The kids\u2019 #1"),
        ("“Say \\”Wahoo\\””", 'Say "Wahoo"'),
        ("“dice = 2 night”", "dice = 2 night"),
        ("Station #2 # the old one", "Station #2"),
        ("The Joneses'", "The Joneses'"),
        ('"Mad Dog" rules', '"Mad Dog" rules'),
        ('The "Mad Dog"', 'The "Mad Dog"'),
        ("“Mad” or “Dog”", "“Mad” or “Dog”"),
        ('"The "Mad Dog" rules"', 'The "Mad Dog" rules'),
        ("'Bob's rules'", "Bob's rules"),
        ("#1 rules", "#1 rules"),
        ("1.50", "1.50"),
        ("[old", "[old"),
    ],
)
def test_a_title_is_read_whole(typed, title):
    assert read_house_rules(f"name = {typed}\npreset = simple").title == title


def test_a_file_may_begin_from_ready_made_rules():
    assert read_house_rules('preset = "aggravation"') == ("Aggravation", wahoo.load_rules("aggravation"))


def test_a_query_reads_back_whatever_was_added_to_track_it():
    tracked = f"utm_source=mail&{write_query(HOUSE)}&fbclid=x&msclkid=y&_gl=z"
    assert read_query(parse_qsl(tracked)) == HOUSE
    assert read_query([("gclid", "x"), ("title", " ")]) is None
    assert read_query([("Backward-Four", "true")]).rules == wahoo.Rules(backward_four=True)


@pytest.mark.parametrize(
    ("query", "cause"),
    [("jokers=2", "newer Wahoo. There is no option 'jokers'"), ("dice=1&dice=2", "dice is given twice")],
)
def test_a_query_passes_over_nothing(query, cause):
    with pytest.raises(wahoo.RulesError, match=cause):
        read_query(parse_qsl(query))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (rb"{\rtf1\ansi preset = simple\par}", "rich-text .* Save it as plain text"),
        (b"PK\x03\x04" + bytes(LARGEST_FILE), "word processor.* Save it as plain text"),
        ("<!DOCTYPE html><p>preset = simple", "web page. Save it as plain text"),
        (b"SQLite format 3\0" + bytes(LARGEST_FILE), "a file of all games"),
        ('Wahoo record 1\n\nrules = "Ours"\narms = 4', "the record of a game"),
        ('preset =3D "simple"', "a mail's source"),
        ('name = "Ours" preset = "simple"', "Lines have been run together"),
        ('preset = "simple" dice = 2', "Lines have been run together"),
        ("preset = simple\ndi\u0441e = 2", "cyrillic small letter es"),
    ],
    ids=lambda case: str(case)[:20],
)
def test_what_mangled_a_file_is_named(content, cause):
    with pytest.raises(wahoo.RulesError, match=cause):
        read_house_rules(content)


def test_ready_made_rules_are_found_by_name_unless_a_file_has_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert wahoo.load_rules("Aggravation") == wahoo.Rules.preset(
        "classic", arms=6, again_on=[6], center_entry="any-corner", center_exit_to="any-corner"
    )
    assert wahoo.load_rules("children").marbles == 2
    Path("children").write_text(TEXT, encoding="utf-8")
    assert wahoo.load_rules("children") == RULES


@pytest.mark.parametrize("title", ["Jo\u200c", "\u0645\u06cc\u200c\u0631\u0648", "a\u200eb", "Ã©", "A =3D B"])
def test_a_file_that_wahoo_wrote_reads_back_however_odd_its_title(title):
    house = HouseRules(title, wahoo.Rules())
    assert read_house_rules(write_house_rules(house).encode()) == house


@pytest.mark.parametrize("comment", ["#dice = 2", "# dice = 2", "\n# dice =3D 2"])
def test_a_setting_in_a_comment_is_only_a_comment(comment):
    assert read_house_rules(f"preset = simple {comment}").rules == wahoo.Rules.preset("simple")
