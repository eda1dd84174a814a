"""Four people who draw in one maze, several strokes at a time, and now and then solve it."""

import asyncio

GROUPS = 2
LOGGED = ("paint", "solve")
PAINTERS, SIDE = 4, 24


async def play(storm):
    painters, settings = [storm.client() for _ in range(PAINTERS)], {"width": SIDE, "height": SIDE}
    room = (await painters[0].ask("create", kind="maze", settings=settings))["room"]
    await asyncio.gather(*(_paint(storm, painter, room) for painter in painters))


async def _paint(storm, painter, room):
    random = painter.random

    def request():
        if random.random() < 0.01:
            return painter.ask("solve", room=room, algorithm="bfs", speed=200)
        cells = [[random.randrange(SIDE), random.randrange(SIDE)] for _ in range(3)]
        return painter.ask("paint", room=room, cells=cells, tile=random.randrange(1, 10))

    await painter.join(room)
    while not storm.calm:
        await asyncio.gather(*(request() for _ in range(random.randint(1, storm.burst))))
        await painter.pause()
