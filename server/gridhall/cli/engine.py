"""`gridhall engine`: the computer opponent for tournament managers."""

import click

from gridhall.cli.engine_protocol import Brain
from gridhall.gomoku.settings import TOP_LEVEL


@click.command()
@click.option(
    "--level",
    type=click.IntRange(1, TOP_LEVEL),
    default=TOP_LEVEL,
    show_default=True,
    help="How well to play.",
)
def engine(level: int) -> None:
    """Be a Gomocup engine, on standard input and output.

    Managers such as Piskvork and c-gomoku-cli can then run the computer opponent.
    """
    output = click.get_binary_stream("stdout")
    lines = click.get_text_stream("stdin", encoding="utf-8-sig", errors="replace")
    for answer in Brain(level).answers(lines):
        output.write(answer.encode("ascii", "replace") + b"\r\n")
        output.flush()
