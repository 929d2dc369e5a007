"""What `wahoo simulate` prints: figures with the rule sets side by side, or JSON."""

import json
from collections.abc import Callable, Sequence
from math import hypot

from rich import box
from rich.console import Console
from rich.table import Table as Grid
from rich.text import Text

from wahoo.analysis.simulation.tally import Figure, Tally
from wahoo.cli.simulate_run import Result
from wahoo.engine.phrases import ORDINALS
from wahoo.engine.rules import Rules, option_values, side_of

JSON_VERSION = 1
_MOST_BINS = 14
_LONGEST_BAR = 20
_LABEL_WIDTH = 20


def print_json(results: Sequence[Result], asked: int, compared: bool) -> None:
    reports = [_report(result, asked) for result in results]
    print(json.dumps(reports if compared else reports[0], indent=2))


def print_figures(results: Sequence[Result], asked: int) -> None:
    console, plan = Console(markup=False, highlight=False, emoji=False), results[0].plan
    titles, tallies = _titles(results), [result.tally for result in results]
    for title, (each, tally) in zip(titles, results, strict=True):
        games = f"{asked:,} games" if asked > 1 else "1 game"
        played = games if tally.begun == asked else f"stopped after {tally.begun:,} of {games}"
        pairs = _partners(each.rules)
        console.print(f"{title}: {played}, seed {plan.seed}.{pairs}")
        if tally.given_up:
            console.print(
                f"Given up after {each.most_rolls:,} rolls, and left out: {tally.given_up.total():,}. "
                "So games are longer than these figures show."
            )
    console.print("Seats and the first turn rotate. Brackets hold 95% intervals.")

    def section(heading: str, labels: Sequence[str], cell: Callable[[Tally, int], str]) -> None:
        grid = Grid(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
        for name in (heading, *titles):
            grid.add_column(Text(name), overflow="fold", min_width=_LABEL_WIDTH if name is heading else None)
        for row, label in enumerate(labels):
            grid.add_row(*map(Text, (label, *(cell(tally, row) for tally in tallies))))
        console.print()
        console.print(grid)

    players = [f"{number} {name}" for number, name in enumerate(plan.players, 1)]
    section("Wins by player", players, lambda tally, row: _percent(tally.win_rate(row)))
    section(
        "Wins by turn order",
        ORDINALS[: len(players)],
        lambda tally, row: _percent(tally.win_rate_by_order(row)),
    )
    section(
        "Captures a game", [*players, "all"], lambda tally, row: f"{_captures(tally, row, len(players)):5.1f}"
    )
    section(
        "Rolls to the win", ["mean", "median", "90th percentile"], lambda tally, row: _lengths(tally)[row]
    )
    bins, block = _bins(tallies), "#" if console.options.ascii_only else "█"
    longest = max(1, min(_LONGEST_BAR, (console.width - _LABEL_WIDTH) // len(results) - 11))
    section("Games by rolls", _bin_labels(bins, tallies), _bars(bins, tallies, block * longest))
    if len(results) == 2:
        console.print()
        console.print(_difference(titles, *(tally.mean_rolls() for tally in tallies)))


def _report(result: Result, asked: int) -> dict[str, object]:
    plan, tally = result
    rolls, width = tally.mean_rolls(), _bins([tally]).step

    def wins(count: int, rate: Figure) -> dict[str, object]:
        return {"wins": count, "win_rate": rate.value, "interval": [rate.low, rate.high]}

    return {
        "version": JSON_VERSION,
        "title": plan.title,
        "rules": option_values(plan.rules),
        "seed": plan.seed,
        "games": tally.games,
        "given_up": tally.given_up.total(),
        "complete": tally.begun == asked,
        "players": [
            {
                "name": name,
                **wins(tally.wins[n], tally.win_rate(n)),
                "captures": tally.captures[n] / tally.games,
            }
            for n, name in enumerate(plan.players)
        ],
        "turn_order": [
            wins(tally.wins_by_order[n], tally.win_rate_by_order(n)) for n in range(len(plan.players))
        ],
        "rolls": {
            "mean": rolls.value,
            "interval": [rolls.low, rolls.high],
            "median": tally.rolls_at(50),
            "p90": tally.rolls_at(90),
            "histogram": [
                {"from": low, "to": low + width - 1, "games": games}
                for low, games in sorted(tally.histogram(width).items())
            ],
        },
        "captures": {"mean": tally.captures.total() / tally.games},
    }


def _titles(results: Sequence[Result]) -> list[str]:
    titles = [str(result.plan.title) for result in results]
    return (
        titles if len(set(titles)) == len(titles) else [f"{title} ({n})" for n, title in enumerate(titles, 1)]
    )


def _partners(rules: Rules) -> str:
    sentences = {2: " Partners sit opposite, and win together.", 3: " Every other player is a partner."}
    return sentences.get(len(side_of(rules, 0)), "")


def _percent(rate: Figure) -> str:
    return f"{rate.value:6.1%} ({100 * rate.low:.1f} to {100 * rate.high:.1f})"


def _captures(tally: Tally, player: int, players: int) -> float:
    return (tally.captures[player] if player < players else tally.captures.total()) / tally.games


def _lengths(tally: Tally) -> list[str]:
    mean = tally.mean_rolls()
    return [
        f"{mean.value:.1f} ({mean.low:.1f} to {mean.high:.1f})",
        str(tally.rolls_at(50)),
        str(tally.rolls_at(90)),
    ]


def _bins(tallies: Sequence[Tally]) -> range:
    """The lowest length in each bin, with a round width. The last few long games get no bins of their own."""
    shortest, longest = min(min(t.lengths) for t in tallies), max(t.rolls_at(99) for t in tallies)
    widths = (step * 10**power for power in range(9) for step in (1, 2, 5))
    width = next(width for width in widths if longest // width - shortest // width < _MOST_BINS)
    return range(shortest - shortest % width, longest + 1, width)


def _bin_labels(bins: range, tallies: Sequence[Tally]) -> list[str]:
    labels = [f"{low} to {low + bins.step - 1}" for low in bins]
    if max(max(tally.lengths) for tally in tallies) >= bins[-1] + bins.step:
        labels[-1] = f"{bins[-1]} or more"
    return labels


def _bars(bins: range, tallies: Sequence[Tally], bar: str) -> Callable[[Tally, int], str]:
    def share(tally: Tally, row: int) -> float:
        counts = tally.histogram(bins.step).items()
        return sum(games for low, games in counts if min(low, bins[-1]) == bins[row]) / tally.games

    tallest = max(share(tally, row) for tally in tallies for row in range(len(bins)))
    return lambda tally, row: (
        f"{share(tally, row):6.1%} {bar[: round(len(bar) * share(tally, row) / tallest)]}"
    )


def _difference(titles: Sequence[str], first: Figure, second: Figure) -> str:
    change, margin = second.value - first.value, hypot(first.margin, second.margin)
    size, way = abs(change), "more" if change > 0 else "fewer"
    if size <= margin:
        return f"No clear difference in length: {size:.1f} rolls, give or take {margin:.1f}."
    return (
        f"{titles[1]} takes {size:.1f} {way} rolls ({size - margin:.1f} to {size + margin:.1f}) "
        f"than {titles[0]}, or {size / first.value:.0%} {way}."
    )
