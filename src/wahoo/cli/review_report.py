"""What `wahoo review` prints."""

import json
from collections.abc import Sequence
from dataclasses import asdict, astuple
from pathlib import Path

from rich import box
from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn
from rich.table import Table as Grid
from rich.text import Text

from wahoo.analysis.coach.fairness import DicePanel
from wahoo.analysis.coach.report import Review
from wahoo.analysis.coach.review import review as review_of
from wahoo.engine.dice import FACES
from wahoo.engine.game import Game
from wahoo.engine.phrases import counted
from wahoo.formats.record import load_record

_BARS, _ASCII_BARS = "▁▂▃▄▅▆▇█", "_.:-=+*#"
_WIDEST_CHART = 60
_WIDEST_NAME = 16


def print_review(file: Path, as_json: bool) -> None:
    game, console = load_record(file), Console(markup=False, highlight=False, emoji=False)
    review = _reviewed(game)
    if as_json:
        print(json.dumps(asdict(review), indent=2))
        return
    extent = "to the win" if review.finished else "so far"
    console.print(f"{review.title}: {counted(review.steps, 'step')} {extent}. A step is a roll or a move.\n")
    result, _, turn = review.summary
    console.print(f"Was it luck? {review.verdict}\n{result}\n{turn}\n")
    for player in review.players:
        console.print(player.sentence)
    for section in (_print_ledger, _print_chart, _print_turning_points, _print_costly_moves):
        console.print()
        section(console, review)
    console.print()
    _print_dice(console, review.dice)


def _reviewed(game: Game) -> Review:
    console, columns = Console(stderr=True), (TextColumn("{task.description}"), BarColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("Reviewing", total=1)
        return review_of(game, lambda share: progress.update(task, completed=share))


def _print_grid(console: Console, headings: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    grid = Grid(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    for column, heading in enumerate(headings):
        grid.add_column(heading, justify="right" if column else "left", overflow="fold")
    for row in rows:
        grid.add_row(*map(Text, row))
    console.print(grid)


def _print_ledger(console: Console, review: Review) -> None:
    rows = [
        [
            f"{player.name} ({player.level})" if player.level else player.name,
            str(player.points.start),
            *(f"{part:+}" if part else "0" for part in astuple(player.points)[1:-1]),
            str(player.points.result),
        ]
        for player in review.players
    ]
    headings = ("Points", "Start", "Luck", "Own moves", "Others' moves", "Drift", "Result")
    _print_grid(console, headings, rows)
    console.print(
        "A point is 1 chance in 100 of winning. Drift is the coach's own error. Figures are rounded."
    )


def _print_chart(console: Console, review: Review) -> None:
    console.print("Chance of winning, from the start", style="bold")
    bars = _ASCII_BARS if console.options.ascii_only else _BARS
    width = max(2, min(_WIDEST_CHART, console.width - _WIDEST_NAME - 6, review.steps + 1))
    chart = Grid.grid(padding=(0, 1))
    chart.add_column(max_width=_WIDEST_NAME, overflow="fold")
    for side in review.sides:
        samples = (side.chances[round(column * review.steps / (width - 1))] for column in range(width))
        line = "".join(bars[round(chance * (len(bars) - 1))] for chance in samples)
        chart.add_row(Text(side.name), Text(line), Text(side.percents[-1], justify="right"))
    console.print(chart)


def _print_turning_points(console: Console, review: Review) -> None:
    console.print("Biggest swings", style="bold")
    for point in review.turning_points:
        _print_entry(console, f"Step {point.step}: {point.headline}", point.text)
    if not review.turning_points:
        console.print("No roll has changed the chances much.")


def _print_costly_moves(console: Console, review: Review) -> None:
    console.print("Costliest moves", style="bold")
    for player in review.players:
        for move in sorted(player.costliest, key=lambda move: -move.points):
            _print_entry(
                console,
                f"Step {move.step}: {player.name} gave up {counted(move.points, 'point')}",
                f"Played ({move.played.percent}): {move.played.label}.",
                f"Better ({move.better.percent}): {move.better.label}. {move.reason}".strip(),
            )
        if not player.costliest:
            console.print(f"No move of {player.name}'s gave up a whole point.")


def _print_entry(console: Console, heading: str, *lines: str) -> None:
    console.print(heading)
    for line in lines:
        for part in Text(line).wrap(console, max(console.width - 2, 1)):
            console.print(f"  {part.plain.rstrip()}")


def _print_dice(console: Console, dice: DicePanel) -> None:
    rows = [[row.name, *map(str, row.faces), row.usual] for row in dice.players]
    _print_grid(console, ("Dice", *(f"{face}s" for face in FACES), "Expected of each"), rows)
    console.print(dice.sentence)
