"""House rules as a file, which is TOML read kindly enough to take what people type, and as a link's query."""

import json
import os
import re
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlencode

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
from wahoo.engine.typed_text import fold, straighten
from wahoo.formats.text import NOT_A_PART, lines_of, read_file, trimmed, unquote

VERSION = 1
LARGEST_FILE = 64 * 1024
_LONGEST_VALUE = 1000
_TITLE_KEYS = ("name", "title", "rules")
_COMMENT = re.compile("#(?![0-9])")
_SEPARATOR = re.compile("[=:\uff1d\uff1a]")
_ANOTHER_SETTING = re.compile(rf"\b({'|'.join([*OPTIONS, 'preset']).replace('_', '[-_ ]')}) ?[=:]", re.I)
# What mail, chat and advertisers add to a link on its way.
_TRACKING = re.compile(
    r"(utm|mc|mtm|pk|hsa|gad|oly|vero|ck|ml|sc)_.*|_.*|.*cl[ik]+d|[gw]braid|igsh(id)?|mibextid|mkt_tok|srsltid"
    r"|ref(_src|_url)?|source|si|s|trk|xmt|sfnsn|",
    re.I,
)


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
            _add(settings, *read_setting(statement))
        except WahooError as error:
            raise RulesError(f"Line {number}: {error}") from None
    if "preset" not in settings:
        raise RulesError(f'Name the preset to begin from, as in preset = "classic": {listed(PRESETS, "or")}.')
    return _house_rules(settings)


def write_house_rules(house: HouseRules) -> str:
    preset, changes = nearest_preset(house.rules)
    settings = {"version": VERSION, "name": house.title, "preset": preset.name, **changes}
    return "# Wahoo house rules\n" + "".join(f"{write_setting(*setting)}\n" for setting in settings.items())


def read_query(parameters: Iterable[tuple[str, str]]) -> HouseRules | None:
    """Rules as a link carries them, `preset=classic&dice=2&title=Ours`, or None if it names none."""
    settings: dict[str, object] = {}
    for key, value in untracked(parameters):
        try:
            if value.strip() or fold(key) not in _TITLE_KEYS:
                _add(settings, key, value)
        except WahooError as error:
            raise RulesError(f"This link is mistyped, or from a newer Wahoo. {error}") from None
    return _house_rules(settings) if settings else None


def write_query(house: HouseRules) -> str:
    preset, changes = nearest_preset(house.rules)
    options = {name: as_parameter(value) for name, value in changes.items()}
    return urlencode({"preset": preset.name, **options} | ({"title": house.title} if house.is_named else {}))


def as_parameter(value: Value) -> str:
    return " ".join(map(str, value)) or "none" if isinstance(value, tuple) else str(value).lower()


def untracked(parameters: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    return [(key, value) for key, value in parameters if not _TRACKING.fullmatch(key)]


def write_setting(key: str, value: Value) -> str:
    return f"{key} = {json.dumps(value, ensure_ascii=False)}"


def read_setting(statement: str) -> tuple[str, object]:
    """`key = value` or `key: value`. A value that is not TOML, such as a bare word, is taken as text."""
    key, value = _split(statement)
    if not value or _COMMENT.match(value):
        raise RulesError(
            f"Expected a name, = and a value, as in dice = 2, not {quoted(statement)}.{NOT_A_PART}"
        )
    if len(value) > _LONGEST_VALUE:
        raise RulesError(f"A value has at most {_LONGEST_VALUE:,} characters.")
    if fold(key) in _TITLE_KEYS:
        return key, _title(value)
    value = straighten(value)
    try:
        return key, _toml(value)
    except ValueError:
        return key, _bare(value).strip("\"'").rstrip(".,;").strip("\"'")


def _split(statement: str) -> tuple[str, str]:
    key, *rest = map(trimmed, _SEPARATOR.split(statement, maxsplit=1))
    return straighten(key).strip("\"'"), "".join(rest)


def _toml(value: str) -> object:
    try:
        return tomllib.loads(f"value = {value}")["value"]
    except RecursionError:
        raise ValueError("nested too deeply") from None


def _bare(value: str) -> str:
    """A value in no quotes, up to its comment. `#2` begins none."""
    value = _COMMENT.split(value)[0].strip()
    if _ANOTHER_SETTING.search(straighten(value)):
        raise RulesError("Lines have been run together here. Put each setting on a line of its own.")
    return value


def _title(value: str) -> object:
    """A title as it was typed, in quotes of any style or in none."""
    if value[0] in "\"'":
        with suppress(ValueError):
            return _toml(value)
    inside = unquote(value)
    return _bare(value) if inside is None else inside


def _statements(content: str | bytes) -> Iterator[tuple[int, str]]:
    """The lines, with a list that spans several joined into one."""
    lines = iter(lines_of(content, LARGEST_FILE, RulesError))
    for number, line in lines:
        if re.fullmatch(r"wahoo record \d+", line, re.IGNORECASE):
            raise RulesError("This is the record of a game, and not a house-rules file.")
        key, value = _split(line)
        if value.startswith("[") and fold(key) not in _TITLE_KEYS:
            line = line.partition("#")[0]
            while "]" not in line:
                more = next(lines, None)
                if more is None:
                    raise RulesError(f"Line {number}: The list has no closing ].")
                line += " " + more.text.partition("#")[0]
        yield number, line


def _add(settings: dict[str, object], key: str, value: object) -> None:
    match fold(key):
        case "version" if str(value) != str(VERSION):
            raise RulesError(f"This Wahoo reads version {VERSION}, not {quoted(value)}. Try a newer Wahoo.")
        case "version":
            return
        case "name" | "title":
            key, value = "name", clean_name(str(value), LONGEST_TITLE)
        case "preset":
            key, value = "preset", preset_named(value).name
        case _:
            option = option_named(key)
            key, value = option.name, option.read(value)
    if settings.setdefault(key, value) != value:
        raise RulesError(f"{key} is given twice, with different values.")


def _house_rules(settings: dict[str, object]) -> HouseRules:
    title, preset = settings.pop("name", None), settings.pop("preset", "classic")
    rules = Rules.preset(str(preset), **settings)
    return HouseRules(str(title or default_title(rules)), rules)
