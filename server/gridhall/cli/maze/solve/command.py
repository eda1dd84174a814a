"""The flags of `gridhall solve`, and its answer as JSON."""

import json
import re
from pathlib import Path
from typing import Any, BinaryIO

import click
from click.core import ParameterSource

from gridhall.cli.maze.solve import picture, scenarios, terminal
from gridhall.games.maze.formats.ends import with_ends
from gridhall.games.maze.formats.read import MAX_FILE_BYTES, check_file_size, read_maze
from gridhall.games.maze.formats.scen import read_scenarios
from gridhall.games.maze.formats.sketch import READINGS, Doubts, Sketch
from gridhall.games.maze.grid import Grid
from gridhall.games.maze.room.queries import MAX_SCALE
from gridhall.games.maze.room.run import LABELLED_TILES
from gridhall.games.maze.solvers import algorithms
from gridhall.games.maze.solvers.trace import Trace
from gridhall.rooms.kind import Point
from gridhall.wire.refusal import Refusal


def _point(_context: click.Context, _option: click.Parameter, value: str | None) -> Point | None:
    if value is None:
        return None
    if not (match := re.fullmatch(r"\s*(-?\d{1,9})\s*,\s*(-?\d{1,9})\s*", value)):
        raise click.BadParameter(f"{value!r} is not a point such as 3,0.")
    return int(match[1]), int(match[2])


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option(
    "--algorithm",
    type=click.Choice(list(algorithms.SOLVERS), case_sensitive=False),
    default="bfs",
    show_default=True,
    help="The solver to run.",
)
@click.option("--diagonal", is_flag=True, help="Allow diagonal steps that cut no corner.")
@click.option("--start", metavar="X,Y", callback=_point, help="Start here; 0,0 is top left.")
@click.option("--goal", metavar="X,Y", callback=_point, help="End here; 0,0 is top left.")
@click.option("--animate", is_flag=True, help="Show the search step by step.")
@click.option("--json", "as_json", is_flag=True, help="Print the answer as JSON.")
@click.option("--trace", "traced", is_flag=True, help="Print JSON with every step and distance.")
@click.option(
    "--reading",
    "readings",
    type=click.Choice(list(READINGS)),
    metavar="NAME",
    multiple=True,
    help="Read the file another way. Those on offer are named when it is read.",
)
@click.option(
    "--scale", type=click.IntRange(1, MAX_SCALE), default=1, help="An image's pixels to a tile."
)
@click.option(
    "--png", type=click.Path(dir_okay=False, path_type=Path), help="Draw the answer to this file."
)
@click.option(
    "--gif",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Animate the search in this file.",
)
@click.option("--scen", type=click.File("rb"), help="Check every row of a Moving AI .scen file.")
@click.pass_context
def solve(
    context: click.Context,
    file: BinaryIO,
    algorithm: str,
    diagonal: bool,
    start: Point | None,
    goal: Point | None,
    animate: bool,
    as_json: bool,
    traced: bool,
    readings: tuple[str, ...],
    scale: int,
    png: Path | None,
    gif: Path | None,
    scen: BinaryIO | None,
) -> None:
    """Solve the maze in FILE (- for standard input).

    FILE is a drawing in text, a 0/1 matrix, a micromouse maze, a Pac-Man layout, A-Maze-ing's
    hex cells, a Moving AI .map or an image.
    """
    if scen and (start or goal or animate or traced or png or gif):
        raise click.UsageError(
            "--scen takes no --start, --goal, --animate, --trace, --png or --gif."
        )
    doubts = Doubts(readings)
    ends = [end for end in (start, goal) if end]
    # A scenario's points count an image's pixels, as a scale does.
    scaled = scen or context.get_parameter_source("scale") is not ParameterSource.DEFAULT
    sketch = _read(_contents(file), doubts, scale if scaled else None, ends)
    if scen:
        if context.get_parameter_source("algorithm") is ParameterSource.DEFAULT:
            algorithm = "astar"
        rows, broken = read_scenarios(_contents(scen))
        context.exit(0 if scenarios.check(sketch.rows, rows, broken, algorithm, as_json) else 1)

    grid = _with_ends(sketch, doubts, start, goal)
    as_json = as_json or traced
    drawn = (animate or not (as_json or png or gif)) and terminal.can_draw(grid)
    has_frontier = bool(gif) and grid.width * grid.height <= LABELLED_TILES
    trace = algorithms.solve(grid, algorithm, diagonal, labelled=traced or drawn or has_frontier)
    picture.save(grid, trace, png, gif)
    _tell(doubts)
    if animate or not as_json:
        wanted = animate or not (png or gif)
        terminal.show(grid, trace, drawn=wanted, animate=animate, stderr=as_json)
    if as_json:
        click.echo(json.dumps(_answer(grid, trace) | (_steps(grid, trace) if traced else {})))


def _contents(file: BinaryIO) -> bytes:
    data = file.read(MAX_FILE_BYTES + 1)
    check_file_size(data)
    return data


def _read(data: bytes, doubts: Doubts, scale: int | None, ends: list[Point]) -> Sketch:
    try:
        return read_maze(data, doubts, scale, ends, any_letter=len(ends) == 2)
    except Refusal as refusal:
        stray = str(refusal.values.get("value", "")).strip("'")
        if len(ends) == 2 or not (len(stray) == 1 and stray.isalpha()):
            raise
        hint = "With --start X,Y and --goal X,Y, unknown letters in a drawing are let through."
        raise click.ClickException(f"{refusal} {hint}") from None


def _with_ends(sketch: Sketch, doubts: Doubts, start: Point | None, goal: Point | None) -> Grid:
    try:
        return with_ends(sketch, doubts, start, goal, guess=False)
    except Refusal as refusal:
        hint = " Choose ends with --start X,Y and --goal X,Y."
        if others := _other_readings(doubts):
            hint += f" Or try {others}."
        _tell_notes(doubts)
        raise click.ClickException(f"{refusal}{hint}") from None


def _tell(doubts: Doubts) -> None:
    if doubts.taken:
        taken = " ".join(READINGS[name] for name in doubts.taken)
        click.echo(f"{taken} If not, try {_other_readings(doubts)}.", err=True)
    _tell_notes(doubts)


def _tell_notes(doubts: Doubts) -> None:
    for note in doubts.notes:
        click.echo(str(note), err=True)


def _other_readings(doubts: Doubts) -> str:
    return " or ".join(f"--reading {name}" for name in doubts.offered if name not in doubts.taken)


def _answer(grid: Grid, trace: Trace) -> dict[str, Any]:
    return {
        "width": grid.width,
        "height": grid.height,
        "start": grid.start,
        "goal": grid.point(trace.path[-1]) if trace.path else grid.goals[0],
        "length": trace.length,
        "visited": len(trace.visited),
    }


def _steps(grid: Grid, trace: Trace) -> dict[str, Any]:
    distances = trace.distances(len(trace.visited))
    return {
        "order": [grid.point(tile) for tile in trace.visited],
        "distances": [
            [distances.get(y * grid.width + x) for x in range(grid.width)]
            for y in range(grid.height)
        ],
    }
