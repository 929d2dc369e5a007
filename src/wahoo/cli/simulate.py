"""`wahoo simulate`: many games between computer players."""

import os
from pathlib import Path
from typing import Annotated

import typer

from wahoo.cli.arguments import RULES_HELP

MOST_GAMES = 1_000_000_000
MOST_JOBS = 60  # what Windows can wait for

_PLAYERS_HELP = (
    "Clockwise, with commas: random, easy, medium, hard, expert, or module:function for your own bot."
)


def simulate(
    rules: Annotated[
        list[str] | None,
        typer.Option(
            metavar="PRESET|FILE", help=f"{RULES_HELP} Give it twice to compare.", show_default="classic"
        ),
    ] = None,
    players: Annotated[str, typer.Option(metavar="LIST", help=_PLAYERS_HELP)] = "medium,medium,medium,medium",
    games: Annotated[int, typer.Option(metavar="N", min=1, max=MOST_GAMES, help="How many games.")] = 1000,
    seed: Annotated[
        int | None,
        typer.Option(metavar="S", help="The same seed plays the same games.", show_default="a new one"),
    ] = None,
    jobs: Annotated[
        int | None,
        typer.Option(metavar="J", min=1, max=MOST_JOBS, help="How many cores to use.", show_default="all"),
    ] = None,
    save: Annotated[Path | None, typer.Option(metavar="DIR", help="Write each game's record here.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Play many games between computer players. Who wins, and how long does it take?"""
    from wahoo.cli import simulate_report, simulate_run

    plans = simulate_run.plans_for(rules or ["classic"], players, seed, keep_records=save is not None)
    results, stopped = simulate_run.run(plans, games, jobs or min(os.cpu_count() or 1, MOST_JOBS), save)
    if results and as_json:
        simulate_report.print_json(results, games, compared=len(plans) > 1)
    elif results:
        simulate_report.print_figures(results, games)
    if stopped:
        if not results:
            typer.echo("Stopped before any game had ended.", err=True)
        raise typer.Exit(130)
