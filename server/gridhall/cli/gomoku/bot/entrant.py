"""A bot in a tournament: it enters, plays each of its games, and retires if it is stopped."""

import asyncio
from contextlib import suppress

import click

from gridhall import sdk
from gridhall.cli.gomoku.bot import seat
from gridhall.cli.gomoku.bot.brain import Brain, BrainFailure
from gridhall.cli.text import tell


async def compete(client: sdk.Client, event: sdk.Room, brain: Brain) -> None:
    try:
        await brain.prepare(event.state["game"])
    except BrainFailure as failure:
        raise click.ClickException(failure.in_full) from None
    await client.join(event.code)
    await event.request("enter")
    tell(f"Entered the tournament at {event.url}")
    try:
        tell(await _play_rounds(client, event, brain))
    except BaseException:
        # The bot's identity ends with its process, so nobody should be paired with it again.
        with suppress(TimeoutError, sdk.Refused):
            async with asyncio.timeout(seat.FAREWELL_SECONDS):
                await event.request("retire")
        raise


async def _play_rounds(client: sdk.Client, event: sdk.Room, brain: Brain) -> str:
    """Gives the reason for stopping."""
    played = None
    while True:
        if event.state["entrants"].get(client.user) in (None, "removed"):
            return "The organiser has removed the bot."
        if event.state["status"] == "finished":
            break
        if (code := _game_of(client.user, event)) and code != played:
            game, played = await client.join(code), code
            await seat.Seat(client, game, brain).play()
            await game.leave()
        elif await anext(event, None) is None:
            return "The room has closed."
    await client.join(event.code)  # For a snapshot: a long table comes later than the last result.
    table = event.state["standings"]
    [row] = (row for row in table if row["user"] == client.user)
    return f"The tournament is over: place {row['rank']} of {len(table)}, score {row['points']:g}."


def _game_of(user: str, event: sdk.Room) -> str | None:
    games = (game for boards in event.state["rounds"][-1:] for game in boards if not game["score"])
    return next((game["room"] for game in games if user in (game["first"], game["second"])), None)
