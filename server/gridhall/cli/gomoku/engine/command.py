"""The flags of `gridhall engine`."""

import os
import re
import sys
from collections.abc import Iterator
from functools import partial

import click

from gridhall.cli.gomoku.engine.protocol import Brain
from gridhall.games.gomoku.room.settings import TOP_LEVEL

level_option = partial(
    click.option, "--level", type=click.IntRange(1, TOP_LEVEL), default=TOP_LEVEL, show_default=True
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
