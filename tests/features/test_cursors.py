from types import SimpleNamespace

import msgpack

from gridhall.features import cursors
from gridhall.rooms.member import Member
from gridhall.runtime.tasks import Tasks
from gridhall.store.keys import RoomKeys
from tests.support.waiting import eventually


async def test_cursors_cross_nodes_and_leave_with_their_owner(connect, start_server, redis):
    first, second = start_server(), start_server()
    ann, bob, cat = await connect(first, name="Ann"), await connect(second), await connect(second)
    room = await ann.create("maze")
    await ann.join(room)
    await bob.join(room, "spectator")
    # A node subscribes a moment after the join, and a cursor that moves before then is not resent.
    await eventually(lambda: redis.client.pubsub_shardnumsub(RoomKeys(room).head)[0][1] == 2)
    await bob.ok("point", room=room, at=[1, 1])
    assert await ann.refused("point", room=room, at=[float("nan"), 1]) == "bad_request"
    await ann.ok("point", room=room, at=[2.5, 3])
    only_ann = [{"user": ann.user, "name": "Ann", "at": [2.5, 3]}]
    assert (await bob.expect("cursors"))["cursors"] == only_ann
    assert (await cat.join(room))["seq"] == 1
    await cat.expect("cursors", cursors=only_ann)
    await ann.close()
    await bob.expect("cursors", cursors=[])


class Reader:
    def __init__(self, user, congested):
        self.user = self.name = user
        self.congested = congested
        self.seen = []

    def send(self, message, urgent):
        self.seen.append([cursor["at"] for cursor in msgpack.unpackb(message)["cursors"]])


async def test_a_congested_peer_gets_only_the_latest_and_a_resting_cursor_goes(monkeypatch):
    quick, slow = Reader("quick", congested=False), Reader("slow", congested=True)
    room = SimpleNamespace(
        code="room",
        members={peer: Member(peer, True, True) for peer in (quick, slow)},
        node="node",
        spawn=Tasks().spawn,
        publish=lambda *_: None,
    )
    extension = cursors.Cursors(room)
    for last in (10, 20):
        for x in range(last + 1):
            extension.handle(room.members[quick], cursors.PointAt((x, 0)))
        await eventually(lambda last=last: [[last, 0]] in quick.seen)
    slow.congested = False
    await eventually(lambda: slow.seen)
    assert (quick.seen, slow.seen) == ([[[10, 0]], [[20, 0]]], [[[20, 0]]])

    monkeypatch.setattr(cursors, "REST_SECONDS", 0)
    extension.handle(room.members[quick], cursors.PointAt((21, 0)))
    await eventually(lambda: slow.seen[-1] == [])
