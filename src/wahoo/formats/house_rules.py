"""House-rules files: TOML, read kindly enough to take what people type."""

import json
import os
import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches
from itertools import takewhile
from pathlib import Path

from wahoo.engine.errors import RulesError, WahooError, expect, quoted, suggestion
from wahoo.engine.option_kinds import Value
from wahoo.engine.options import OPTIONS, option_named
from wahoo.engine.phrases import listed
from wahoo.engine.players import LONGEST_TITLE, clean_name
from wahoo.engine.rules import (
    PRESETS,
    READY_MADE,
    HouseRules,
    Rules,
    default_title,
    nearest_preset,
    preset_named,
)
from wahoo.engine.typed_text import DOUBLE_QUOTES, fold, straighten
from wahoo.formats.text import LONGEST_LETTER, lines_of, read_file, trimmed, unquote, without_farewell

VERSION = 1
LARGEST_FILE = 64 * 1024
_LONGEST_VALUE = 1000
_TITLE_KEYS = ("name", "title", "rules")
_COMMENT = re.compile("#(?![0-9])")


def load_rules(source: str | os.PathLike[str]) -> Rules:
    """The rules of a preset or of ready-made house rules, by name, or of a house-rules file."""
    return find_house_rules(source).rules


def find_house_rules(source: str | os.PathLike[str]) -> HouseRules:
    """The name of a preset or of ready-made house rules, or a file's path, as `--rules` takes them."""
    expect(source, str | os.PathLike, "a preset's name or a file's path", RulesError)
    if isinstance(source, str):
        if preset := PRESETS.get(fold(source)):
            return HouseRules(preset.title, preset.rules)
        if (house := READY_MADE.get(fold(source))) and not Path(source).is_file():
            return HouseRules(house.title, house.rules)
        if not os.path.lexists(source):
            names = (
                f" The presets are {listed(PRESETS)}, and {listed(READY_MADE)} are ready-made house rules."
            )
            hint = suggestion(fold(source), [*PRESETS, *READY_MADE]) or names
            raise RulesError(f"There is no preset or file {quoted(source)}.{hint}")
    content = read_file(source, LARGEST_FILE, RulesError)
    try:
        return read_house_rules(content)
    except RulesError as error:
        raise RulesError(f"{quoted(Path(source).name)}: {error}") from None


def read_house_rules(content: str | bytes) -> HouseRules:
    settings: dict[str, object] = {}
    for number, statement in _statements(content):
        try:
            key, value = _checked(*read_setting(statement))
            if settings.setdefault(key, value) != value:
                raise RulesError(f"{key} is given twice, with different values.")
        except WahooError as error:
            raise RulesError(f"Line {number}: {error}") from None
    if "preset" not in settings:
        raise RulesError(f'Name the preset to begin from, as in preset = "classic": {listed(PRESETS, "or")}.')
    settings.pop("version", None)
    title = settings.pop("name", None)
    rules = Rules.preset(str(settings.pop("preset")), **settings)
    return HouseRules(str(title or default_title(rules)), rules)


def write_house_rules(house: HouseRules) -> str:
    preset, changes = nearest_preset(house.rules)
    settings = {"version": VERSION, "name": house.title, "preset": preset.name, **changes}
    return "# Wahoo house rules\n" + "".join(f"{write_setting(*setting)}\n" for setting in settings.items())


def write_setting(key: str, value: Value) -> str:
    return f"{key} = {json.dumps(value, ensure_ascii=False)}"


def read_setting(statement: str) -> tuple[str, object]:
    """`key = value`. A value that is not TOML, such as `True` or a word without quotes, is taken as text."""
    key, *rest = (trimmed(part) for part in re.split("[=\uff1d]", statement, maxsplit=1))
    key, value = straighten(key).strip("\"'"), "".join(rest)
    if not value or value.startswith("#"):
        raise RulesError(f"Expected a name, = and a value, as in dice = 2, not {quoted(statement)}.")
    if len(value) > _LONGEST_VALUE:
        raise RulesError(f"A value has at most {_LONGEST_VALUE:,} characters.")
    if fold(key) in _TITLE_KEYS:
        return key, _title(value)
    value = straighten(value)
    try:
        return key, _toml(value)
    except ValueError:
        _refuse_run_together(value, [*OPTIONS, "preset", "name"])
        return key, value.partition("#")[0].strip(" \"'").removesuffix(".").strip("\"'")


def _refuse_run_together(value: str, keys: list[str]) -> None:
    if any(key in keys for key in re.findall(r"(\w+) ?=", _COMMENT.split(value)[0])):
        raise RulesError("Lines have been run together here. Put each setting on a line of its own.")


def _toml(value: str) -> object:
    try:
        return tomllib.loads(f"value = {value}")["value"]
    except RecursionError:
        raise ValueError("nested too deeply") from None


def _title(value: str) -> object:
    """A title as it was typed, in quotes of any style or in none. `#2` begins no comment."""
    if value[0] in "\"'":
        with suppress(ValueError):
            return _toml(value)
    _refuse_run_together(value, ["preset"])
    if (inside := unquote(value)) is not None:
        return inside
    return _COMMENT.split(value)[0].strip().strip(DOUBLE_QUOTES)


def _may_be_a_setting(line: str) -> bool:
    """Whether a line must be read or refused, as it could be a setting with a slip in it."""
    words = re.findall("[a-z]+", line[:100].lower())
    beginnings = ("_".join(words[:count]) for count in range(1, 5))
    keys = [*OPTIONS, "preset", "name", "version"]
    return (
        "=" in line
        or bool(re.match(r"[\d\s,\"']*]", line))
        or any(get_close_matches(key, keys, cutoff=0.85) for key in beginnings)
    )


def _statements(content: str | bytes) -> Iterator[tuple[int, str]]:
    """The lines, less those of a letter around them, and with a list that spans several joined into one."""
    found = without_farewell(lines_of(content, LARGEST_FILE, RulesError), _may_be_a_setting)
    if found and re.fullmatch(r"wahoo record \d+", found[0].text, re.IGNORECASE):
        raise RulesError("This is the record of a game, and not a house-rules file.")
    greeting = takewhile(lambda line: not _may_be_a_setting(straighten(line.text)), found[:LONGEST_LETTER])
    lines = iter(found[len(list(greeting)) :])
    for number, line, _ in lines:
        key, _equals, value = line.partition("=")
        if value.lstrip().startswith("[") and fold(key) not in _TITLE_KEYS:
            line = line.partition("#")[0]
            while "]" not in line:
                more = next(lines, None)
                if more is None:
                    raise RulesError(f"Line {number}: The list has no closing ].")
                line += " " + more.text.partition("#")[0]
        yield number, line


def _checked(key: str, value: object) -> tuple[str, object]:
    match fold(key):
        case "version":
            if str(value) != str(VERSION):
                raise RulesError(
                    f"This Wahoo reads version {VERSION}, not {quoted(value)}. Try a newer Wahoo."
                )
            return "version", VERSION
        case "name" | "title":
            return "name", clean_name(str(value), LONGEST_TITLE)
        case "preset":
            return "preset", preset_named(value).name
        case _:
            option = option_named(key)
            return option.name, option.read(value)
