"""The flags of `gridhall bot`, and getting from a link to a seat."""

import shlex
import sys
from contextlib import aclosing

import click

from gridhall import sdk
from gridhall.cli.gomoku.bot.brain import Brain, BrainFailure
from gridhall.cli.gomoku.bot.entrant import compete
from gridhall.cli.gomoku.bot.gomocup import Gomocup
from gridhall.cli.gomoku.bot.seat import Seat
from gridhall.cli.gomoku.engine.command import level_option
from gridhall.cli.visit import looking_at, run
from gridhall.sdk.address import read_link


@click.command()
@click.argument("url")
@click.option("--engine", metavar="COMMAND", help="A Gomocup engine, with its arguments.")
@level_option(help="The built-in opponent's strength.")
@click.option(
    "--seconds",
    type=click.FloatRange(0, 3600, min_open=True),
    default=5,
    show_default=True,
    help="The most that the engine may think about a move.",
)
@click.option("--name", help="The name that the opponent sees.")
@click.option("--verbose", is_flag=True, help="Show all that is said to and by the engine.")
def bot(
    url: str, engine: str | None, level: int, seconds: float, name: str | None, verbose: bool
) -> None:
    """Take a seat in the game at URL, and play it and its rematches.

    With a tournament's URL, enter it and play every round.
    """
    if engine is None:
        run(_play(url, Brain(level), name or f"Bot, level {level}"))
    else:
        run(_play(url, Gomocup(words_of(engine), level, seconds, verbose), name or "Engine"))


def words_of(command: str) -> list[str]:
    try:
        # On Windows a backslash divides a path, and escapes nothing.
        if sys.platform == "win32":
            words = [word.strip("\"'") for word in shlex.split(command, posix=False)]
        else:
            words = shlex.split(command)
    except ValueError as error:
        raise click.BadParameter(f"{error}.", param_hint="--engine") from None
    if not words:
        raise click.BadParameter("It names no program.", param_hint="--engine")
    return words


async def _play(url: str, brain: Brain, name: str) -> None:
    async with looking_at(url, name) as (client, room), aclosing(brain):
        if room.kind == "tournament":
            return await compete(client, room, brain)
        await _sit_down(client, room, brain, read_link(url).key)
        while rematch := await Seat(client, room, brain).play():
            await room.leave()
            room = await client.join(rematch)
    return None


async def _sit_down(client: sdk.Client, room: sdk.Room, brain: Brain, key: str | None) -> None:
    """Everything that can go wrong is tried first, so that no seat is taken in vain."""
    full = click.ClickException("Both seats of this game are taken.")
    if room.kind != "gomoku":
        raise click.ClickException(f"This room is a {room.kind}, and a bot plays only gomoku.")
    if key is None and room.state["result"]:
        raise click.ClickException("This game is over.")
    if key is None and all(room.state["players"].values()):
        raise full
    try:
        await brain.prepare(room.state)
    except BrainFailure as failure:
        raise click.ClickException(failure.in_full) from None
    await client.join(room.code, key=key)
    if room.role != "player":
        raise full
