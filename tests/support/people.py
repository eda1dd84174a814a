"""Shorthand for tests that need accounts."""

import asyncio
from uuid import uuid4

import pytest

from tests.support.commands import gridhall
from tests.support.games import seat

PASSWORD = "correct horse battery"
SIGNED_OUT = 4001


async def register(client, name=None):
    """Gives the client, with its `name` and `recovery`."""
    answer = await client.ok("register", name=name or uuid4().hex, password=PASSWORD)
    client.name, client.recovery = answer["name"], answer["recovery"]
    return client


async def appoint(client, redis_url):
    words = ("users", "moderator", client.name, "--redis-url", redis_url)
    assert (await asyncio.to_thread(gridhall, *words)).returncode == 0
    return client


async def assert_signed_out(client):
    with pytest.raises(ConnectionError, match=f"closed with {SIGNED_OUT}"):
        await client.expect("nothing")


async def win(winner, loser, **settings):
    """A rated game. Gives its `rated` event."""
    room = await seat(winner, loser, rated=True, **settings)
    await loser.ok("resign", room=room)
    return await winner.expect("event", room=room, name="rated")


async def ratings_of(client):
    return (await client.ok("profile", user=client.user))["ratings"]
