"""Which table `wahoo play` opens: a new one from `--players`, or a stored one."""

import re
import time
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path

from rich.text import Text

from wahoo.bots import level_summaries
from wahoo.bots.own_bots import bot_named
from wahoo.cli.bot_flags import names_code
from wahoo.cli.terminal.screen import Transcript
from wahoo.engine.errors import PositionError, WahooError, quoted
from wahoo.engine.phrases import listed
from wahoo.engine.players import clean_name, default_arms, usual_player_count
from wahoo.engine.rules import Rules
from wahoo.engine.typed_text import fold, straighten
from wahoo.storage.listings import Listing
from wahoo.storage.store import Store
from wahoo.tables.play.commands import SeatPlan

_EMPTY = "-"
_MOST_OFFERED = 9


def bots_among(players: str) -> list[str]:
    return [entry for entry in _entries(players) if names_code(entry)]


def seat_plans(players: str | None, rules: Rules) -> list[SeatPlan]:
    """One plan an arm. The players spread around the board, unless `-` says which arms stay empty."""
    if players is None:
        players = "Red" + ",medium" * (usual_player_count(rules) - 1)
    entries = _entries(players)
    if _EMPTY not in entries:
        by_arm = dict(zip(default_arms(rules, len(entries)), entries, strict=True))
        entries = [by_arm.get(arm, _EMPTY) for arm in range(rules.arms)]
    elif len(entries) != rules.arms:
        raise PositionError(f"With an empty arm, --players names all {rules.arms} arms, not {len(entries)}.")
    return [_plan(entry) for entry in entries]


def doubts_about(plans: list[SeatPlan]) -> Iterator[str]:
    """Any name may be a person's, so one that looks like a mistyped level or bot is only remarked on."""
    for name in (plan.name for plan in plans if plan.name.islower()):
        module, _, function = name.partition(".")
        seated = f"{quoted(name)} is seated as a person."
        if module.isidentifier() and Path(f"{module}.py").is_file():
            yield f"{seated} For your bot, type {module}:{function or 'FUNCTION'}."
        elif levels := get_close_matches(name, level_summaries(), n=1, cutoff=0.75):
            yield f"{seated} For the computer, type {levels[0]}."


def game_to_resume(store: Store, screen: Transcript) -> str:
    """The latest unfinished game, unless a person is there to choose another."""
    listings = store.listings(None)
    games = [game for game in listings if game["turn"] is not None][:_MOST_OFFERED]
    if not games:
        raise WahooError("This data folder has no unfinished game.")
    if len(games) == 1 or not screen.attended:
        return games[0]["id"]
    by_number = {str(number): game for number, game in enumerate(games, 1)}
    for number, game in by_number.items():
        screen.console.print(Text(f"{number}. {_summary(game)}"))
    while (entry := screen.read(f"Which game (1-{len(games)}, Enter for 1)?") or "1") not in by_number:
        pass
    return by_number[entry]["id"]


def _entries(players: str) -> list[str]:
    entries = re.split("[,\uff0c]", players.strip(", "))
    return [_EMPTY if straighten(entry) == _EMPTY else entry.strip() for entry in entries]


def _plan(entry: str) -> SeatPlan:
    if entry == _EMPTY:
        return SeatPlan(kind="empty")
    if names_code(entry):
        return SeatPlan(kind="computer", level=bot_named(entry))
    if levels := [level for level in level_summaries() if fold(level) == fold(entry)]:
        return SeatPlan(kind="computer", level=levels[0])
    return SeatPlan(kind="person", name=clean_name(entry))


def _summary(game: Listing) -> str:
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(game["updated"]))
    return f"{when}  {game['title']}: {listed(player['name'] for player in game['players'])}"
