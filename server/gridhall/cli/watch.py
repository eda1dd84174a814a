"""`gridhall watch`: follows a room and its rematches, onto a screen or into a pipe."""

import asyncio
import sys
from collections.abc import AsyncIterator

import click
from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.text import Text

from gridhall import sdk
from gridhall.cli.gomoku.view import GameView
from gridhall.cli.maze.view import MazeView
from gridhall.cli.text import tell
from gridhall.cli.tournament.view import TournamentView
from gridhall.cli.view import View, line
from gridhall.cli.visit import looking_at, run

VIEWS: dict[str, type[View]] = {"gomoku": GameView, "maze": MazeView, "tournament": TournamentView}
FRAME_SECONDS = 0.1
CLOSED = "The room has closed."


@click.command()
@click.argument("url")
def watch(url: str) -> None:
    """Follow the game, maze or tournament at URL, until Ctrl-C."""
    run(_watch(url))


async def _watch(url: str) -> None:
    async with looking_at(url, None) as (client, room):
        if room.kind not in VIEWS:
            raise click.ClickException(f"This version of gridhall cannot show a {room.kind}.")
        view, console = VIEWS[room.kind](client, room), Console()
        if sys.stdout.isatty() and not console.is_dumb_terminal:
            await _show(view, console)
        else:
            async for event in _follow(view):
                for text in view.narrate(event):
                    tell(text)
        tell(CLOSED)


async def _follow(view: View) -> AsyncIterator[sdk.Event]:
    while event := await anext(view.room, None):
        await view.note(event)
        yield event
        told = event["state"] if event.name == "snapshot" else event.fields
        if rematch := told.get("next"):
            previous, view.room = view.room, await view.client.join(rematch, role="spectator")
            await previous.leave()


async def _show(view: View, console: Console) -> None:
    async def follow() -> None:
        async for _ in _follow(view):
            pass

    def picture() -> RenderableType:
        colourful = bool(console.color_system) and not console.no_color
        return view.draw(console.width, console.height - 1, colourful)

    following, drawn = asyncio.create_task(follow()), None
    try:
        with Live(console=console, screen=True, auto_refresh=False) as live:
            while not following.done():
                if drawn != (moment := (view.moment(), console.size, view.client.connected)):
                    live.update(Group(picture(), _footer(view)), refresh=True)
                    drawn = moment
                await asyncio.wait([following], timeout=FRAME_SECONDS)
        following.result()
    finally:
        following.cancel()
        console.print(picture())  # The last picture stays in the scrollback.


def _footer(view: View) -> Text:
    if not view.client.connected:
        return line("Connection lost. Reconnecting…", "bold red")
    return line(f"{view.room.url} · {view.present} here · Ctrl-C leaves", "dim")
