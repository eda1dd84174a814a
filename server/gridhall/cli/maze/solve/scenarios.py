"""Checks a solver against the published lengths of a `.scen` file."""

import json
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import click
from rich.console import Console
from rich.progress import track

from gridhall.games.maze.formats.ends import checked
from gridhall.games.maze.formats.scen import Scenario
from gridhall.games.maze.solvers.algorithms import solve
from gridhall.wire.refusal import Refusal

TOLERANCE = 0.01
"""Lengths are published to as few as two decimals."""


class Finding(NamedTuple):
    line: int
    verdict: str
    cause: str = ""


def check(
    rows: Sequence[bytes],
    scenarios: Sequence[Scenario],
    broken: Sequence[int],
    algorithm: str,
    as_json: bool,
) -> bool:
    """Report on every row, and say whether all of them matched."""
    console = Console(stderr=True)
    shown = track(
        scenarios, "Solving", console=console, transient=True, disable=not console.is_terminal
    )
    findings = [_judge(rows, scenario, algorithm) for scenario in shown]
    findings += [Finding(line, "skipped", "This is not a row of nine fields.") for line in broken]
    problems = sorted(finding for finding in findings if finding.verdict != "matched")
    verdicts = Counter(finding.verdict for finding in findings)
    counts = {verdict: verdicts[verdict] for verdict in ("matched", "differed", "skipped")}
    if as_json:
        listed = [problem._asdict() for problem in problems]
        click.echo(json.dumps({"rows": len(findings), **counts, "problems": listed}))
    else:
        for line, verdict, cause in problems:
            click.echo(f"line {line} {verdict}: {cause}")
        click.echo(f"{len(findings)} rows: " + ", ".join(f"{n} {v}" for v, n in counts.items()))
    return not problems


def _judge(rows: Sequence[bytes], scenario: Scenario, algorithm: str) -> Finding:
    line, (width, height), start, goal, published = scenario
    if (width, height) != (len(rows[0]), len(rows)):
        cause = f"It is for a {width}×{height} map, and this one is {len(rows[0])}×{len(rows)}."
        return Finding(line, "skipped", cause)
    try:
        grid = checked(rows, [start], [goal])
    except Refusal as refusal:
        return Finding(line, "skipped", str(refusal))
    length = solve(grid, algorithm, diagonal=True, labelled=False).length
    # Where there is no path, the files have a length of 0.
    if abs((length or 0) - published) <= TOLERANCE:
        return Finding(line, "matched")
    found = "no path" if length is None else round(length, 4)
    return Finding(line, "differed", f"Found {found}, where {published} is published.")
