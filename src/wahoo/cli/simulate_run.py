"""Running `wahoo simulate`: its plans, its progress bar and its saved games."""

import re
import secrets
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from wahoo.analysis.simulation.jobs import batches
from wahoo.analysis.simulation.plan import Plan
from wahoo.analysis.simulation.tally import Tally
from wahoo.bots.levels import search_note
from wahoo.bots.own_bots import player_named
from wahoo.engine.errors import WahooError, quoted
from wahoo.engine.players import default_arms
from wahoo.formats.house_rules import find_house_rules


class Result(NamedTuple):
    plan: Plan
    tally: Tally


def plans_for(sources: Sequence[str], players: str, seed: int | None, keep_records: bool) -> list[Plan]:
    if len(sources) > 2:
        raise WahooError(f"--rules can be given once, or twice to compare, not {len(sources)} times.")
    houses = [find_house_rules(source) for source in sources]
    typed = [name for name in re.split("[,;]", players) if name.strip()]
    seats = [tuple(default_arms(house.rules, len(typed))) for house in houses]
    names, seed = tuple(map(player_named, typed)), secrets.randbelow(1_000_000) if seed is None else seed
    return [
        Plan(house.rules, arms, names, seed, house.title, keep_records)
        for house, arms in zip(houses, seats, strict=True)
    ]


def run(plans: Sequence[Plan], games: int, jobs: int, save: Path | None) -> tuple[list[Result], bool]:
    """The result of each plan that has any, and whether Ctrl-C cut the run short."""
    folders = _record_folders(save, len(plans)) if save else None
    tallies, stopped = [Tally() for _ in plans], False
    console = Console(stderr=True)
    columns = (
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
    )
    try:
        with Progress(
            *columns, console=console, transient=True, redirect_stdout=False, disable=not console.is_terminal
        ) as progress:
            for index, plan in enumerate(plans):
                task = progress.add_task("Getting ready (the first time takes about a minute)", total=games)
                with closing(batches(plan, games, jobs)) as played:
                    for tally, records in played:
                        if folders:
                            _save(folders[index], records, tallies[index].games, games)
                        tallies[index] += tally
                        progress.update(task, description=plan.title, advance=tally.begun)
    except KeyboardInterrupt:
        stopped = True
    if note := search_note(plans[0].players):
        console.print(note, markup=False, highlight=False, soft_wrap=True)
    return [Result(plan, tally) for plan, tally in zip(plans, tallies, strict=True) if tally.games], stopped


def _record_folders(save: Path, plans: int) -> list[Path]:
    folders = [save] if plans == 1 else [save / f"rules-{number + 1}" for number in range(plans)]
    for folder in folders:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            # Not by `tempfile`, which on Windows tries a folder that refuses it for ever.
            probe = folder / f".wahoo-{secrets.token_hex(6)}"
            probe.touch()
            probe.unlink()
        except FileExistsError:
            raise WahooError(
                f"Cannot save games in {quoted(str(folder))}: it is a file, not a folder."
            ) from None
        except OSError as error:
            raise _cannot_save(folder, error) from None
        if any(folder.glob("game-*.txt")):
            raise WahooError(f"{quoted(str(folder))} already holds saved games. Choose another folder.")
    return folders


def _save(folder: Path, records: Sequence[str], saved: int, games: int) -> None:
    for number, record in enumerate(records, saved + 1):
        path = folder / f"game-{number:0{len(str(games))}}.txt"
        try:
            path.write_bytes(record.encode())
        except KeyboardInterrupt:
            path.unlink(missing_ok=True)  # half a record would read as an unfinished game
            raise
        except OSError as error:
            raise _cannot_save(folder, error) from None


def _cannot_save(folder: Path, error: OSError) -> WahooError:
    return WahooError(f"Cannot save games in {quoted(str(folder))}: {error.strerror or error}.")
