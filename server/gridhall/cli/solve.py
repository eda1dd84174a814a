"""`gridhall solve`: solve a maze file with no server."""

import json
import re
from typing import Any, BinaryIO

import click

from gridhall.cli.solve_picture import show
from gridhall.kind import Point
from gridhall.maze import solvers
from gridhall.maze.grid import Grid
from gridhall.maze.text import read_text
from gridhall.maze.trace import Trace
from gridhall.refusal import Refusal

MAX_FILE_MIB = 16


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
    type=click.Choice(list(solvers.SOLVERS), case_sensitive=False),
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
def solve(
    file: BinaryIO,
    algorithm: str,
    diagonal: bool,
    start: Point | None,
    goal: Point | None,
    animate: bool,
    as_json: bool,
    traced: bool,
) -> None:
    """Solve the maze in FILE (- for standard input).

    FILE is text: # is a wall, . is open, S is the start and G a goal.
    """
    grid = read_text(_text_of(file), start, goal)
    as_json = as_json or traced
    pictured = animate or not as_json
    trace = solvers.solve(grid, algorithm, diagonal, labelled=traced or pictured)
    if pictured:
        show(grid, trace, numbered=algorithm != "dfs", animate=animate, stderr=as_json)
    if as_json:
        click.echo(json.dumps(_answer(grid, trace) | (_steps(grid, trace) if traced else {})))


def _text_of(file: BinaryIO) -> str:
    data = file.read((MAX_FILE_MIB << 20) + 1)
    if len(data) > MAX_FILE_MIB << 20:
        raise Refusal("too_large", "A maze file has at most {limit} MiB.", limit=MAX_FILE_MIB)
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal("bad_request", "The file is not UTF-8 text. Save it as UTF-8.") from None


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
