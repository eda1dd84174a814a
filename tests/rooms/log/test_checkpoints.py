import zlib

from gridhall.rooms.log.checkpoints import EVENTS_BETWEEN
from gridhall.store.keys import RoomKeys
from tests.support.waiting import eventually


async def test_a_long_log_is_trimmed_and_still_gives_its_maze_and_its_answers(
    start_server, redis, connect
):
    painter = await connect(start_server("--no-rate-limits"))
    room = await painter.create("maze", width=50, height=50)
    key = (await painter.ok("key", room=room))["key"]
    joined = await painter.ok("join", id="join", room=room, role="player", key=key)
    await painter.expect("snapshot")
    await painter.ok("revoke", room=room)
    first = await painter.ok("paint", id="first", room=room, cells=[[25, 3]], tile=7)
    for batch in range(5 * EVENTS_BETWEEN // 50):
        cells = [[x, 10 + batch % 30] for x in range(50)]
        ids = [await painter.send("paint", room=room, cells=[c], tile=2 + batch % 8) for c in cells]
        for id in ids:
            await painter.expect("ok", id=id)
            await painter.expect("event")
    before = await painter.join(room)

    def is_trimmed():
        [(oldest, _)] = redis.client.xrange(RoomKeys(room).log, count=1)
        return int(oldest.split(b"-")[0]) > 2 * EVENTS_BETWEEN

    await eventually(is_trimmed)
    other = await connect(start_server(), token=painter.token)
    assert await other.ok("join", id="join", room=room, role="player", key=key) == joined
    later = await connect(start_server(), token=painter.token)
    assert await later.ok("paint", id="first", room=room, cells=[[25, 3]], tile=7) == first
    after = await later.join(room)
    assert after == before
    assert zlib.decompress(after["state"]["tiles"])[3 * 50 + 25] == 7
