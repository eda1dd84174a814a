"""The flags of `gridhall engine`."""

import os
import re
import sys
from collections.abc import Iterator
from functools import partial

import click

from gridhall.cli.gomoku.engine.protocol import Brain
from gridhall.games.gomoku.engine.player import DEFAULT_LEVEL
from gridhall.games.gomoku.engine.search.speed import warn_if_slow
from gridhall.games.gomoku.room.settings import TOP_LEVEL


def _note_speed(_context: click.Context, _flag: click.Parameter, level: int) -> int:
    if level == TOP_LEVEL:
        warn_if_slow()
    return level


level_option = partial(
    click.option,
    "--level",
    type=click.IntRange(1, TOP_LEVEL),
    default=DEFAULT_LEVEL,
    show_default=True,
    callback=_note_speed,
)


@click.command()
@level_option(help="How well to play.")
def engine(level: int) -> None:
    """Be a Gomocup engine, on standard input and output.

    Managers such as Piskvork and c-gomoku-cli can then run the computer opponent.
    """
    for answer in Brain(level).answers(_input_lines()):
        sys.stdout.buffer.write(answer.encode("ascii", "replace") + b"\r\n")
        sys.stdout.buffer.flush()


def _input_lines() -> Iterator[str]:
    """`sys.stdin` would hold back a line that ends in CR, until it sees whether an LF follows."""
    rest = b""
    while chunk := os.read(sys.stdin.fileno(), 4096):
        *lines, rest = re.split(rb"[\r\n]", rest + chunk)
        yield from (line.decode("utf-8-sig", "replace") for line in lines)
    yield rest.decode("utf-8-sig", "replace")
