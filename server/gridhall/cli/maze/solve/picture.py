"""A search drawn to a file."""

from pathlib import Path

import click

from gridhall.games.maze.formats.pictures import animated_gif, still
from gridhall.games.maze.grid import Grid
from gridhall.games.maze.solvers.trace import Trace


def save(grid: Grid, trace: Trace, png: Path | None, gif: Path | None) -> None:
    try:
        if png:
            still(grid, trace).save(png, "PNG")
        if gif:
            gif.write_bytes(animated_gif(grid, trace))
    except OSError as error:
        raise click.FileError(str(error.filename or gif or png), error.strerror) from None
