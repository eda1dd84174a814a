"""One account plays two others at once in short rated games, which end together."""

import asyncio
from collections import Counter

from tests.support.people import PASSWORD
from tests.support.waiting import eventually

GROUPS = 2
LOGGED = ("move", "resign")


async def play(storm):
    host, *rivals = people = [storm.client() for _ in range(3)]
    for person in people:
        name = person.random.randbytes(8).hex()
        # `stale` means that its first sending, held up on a frozen node, has just gone through.
        await person.ask("register", name=name, password=PASSWORD, may_get=["stale"])
        person.drop_socket()
    rooms = []
    while not storm.calm:
        tables = {await _begin(host, rival): rival for rival in rivals}
        rooms += tables
        losers = {room: host.random.choice((host, rival)) for room, rival in tables.items()}
        await asyncio.gather(*(loser.ask("resign", room=room) for room, loser in losers.items()))
        # Nobody waits for the count, so whichever node has the room must see to it alone.
        for room, rival in tables.items():
            await asyncio.gather(host.leave(room), rival.leave(room))
        await host.pause()
    return rooms


async def _begin(black, white):
    room = (await black.ask("create", kind="gomoku", settings={"rated": True}))["room"]
    await black.join(room)
    await white.join(room)
    await black.ask("move", room=room, at=[7, 7])
    await white.ask("move", room=room, at=[8, 8])
    return room


async def audit(played, reader):
    games, gains = Counter(), Counter()
    for room in (room for rooms in played for room in rooms):

        async def counted(room=room):
            state = (await reader.join(room, "spectator"))["state"]
            await reader.ok("leave", room=room)
            return state["ratings"] and state

        state = await eventually(counted, f"{room} to be rated")
        for colour, user in state["players"].items():
            games[user] += 1
            gains[user] += state["ratings"][colour]["change"]
    if not games:
        yield "played no rated game"
    for user in games:
        rating = (await reader.ok("profile", user=user))["ratings"]["freestyle"]
        if rating["games"] != games[user]:
            yield f"counts {rating['games']} rated games, and the logs {games[user]}: {user}"
        if abs(rating["rating"] - 1500 - gains[user]) > 0.5:
            yield f"has a rating of {rating['rating']} after gaining {gains[user]}: {user}"
