"""Large work beside other people's."""

from io import BytesIO
from unittest.mock import Mock

import pytest
from PIL import Image, ImageFile

from gridhall.games.maze.room.queries import ReadMaze
from gridhall.rooms.kind import Query
from gridhall.rooms.member import Request
from gridhall.rooms.node.queries import Queries
from gridhall.runtime import job
from gridhall.wire.refusal import Refusal

SIDE = {"width": 2048, "height": 2048}


async def comparing(client):
    room = await client.create("maze", **SIDE)
    await client.join(room)
    asked = await client.send("compare", room=room, diagonal=True)
    await client.expect("progress", request=asked)
    return room, asked


async def test_small_work_passes_large_comparisons_even_the_askers_own(server, connect):
    people = [await connect(server) for _ in range(3)]
    compared = [await comparing(person) for person in people]

    assert (await people[0].ok("export_maze", room=compared[0][0], format="text"))["data"]
    small = await people[1].create("maze", width=100, height=100)
    await people[1].join(small)
    run = (await people[1].ok("solve", room=small, algorithm="bfs", speed=0))["run"]
    await people[1].expect("solved", run=run)
    for person, (_, asked) in zip(people, compared, strict=True):
        assert all(message.get("id") != asked for message in person.received)


@pytest.mark.parametrize("way", ["cancel", "leave"])
async def test_large_work_stops_when_it_is_not_wanted(connect, way):
    ann = await connect()
    room, asked = await comparing(ann)
    await ann.ok(way, room=room, request=asked)
    assert (await ann.expect("error", id=asked))["code"] == "cancelled"
    await ann.ok("cancel", request=asked)
    assert sum(message.get("id") == asked for message in ann.received) == 1


async def test_the_files_of_unanswered_requests_are_bounded_for_a_user_and_for_the_node():
    queries, file, peers = Queries(Mock(), Mock()), bytes(17 << 20), []

    def taken(user, frame=file):
        peers.append(Mock(user=user, closed=False, rooms={}))
        try:
            queries.ask(Request(peers[-1], "id", "read", frame), Query())
        except Refusal:
            return False
        return True

    assert [taken(user) for user in "aaabbc"] == [True, True, False, True, True, False]
    assert taken("a", b"an export")
    queries.disconnect(peers[0])
    assert taken("c")
    for peer in peers:
        queries.disconnect(peer)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "text"])
def test_a_large_file_says_so_before_it_is_unpacked(kind, monkeypatch):
    file = BytesIO(b"" if kind != "text" else (b"." * 2047 + b"\n") * 2048)
    if kind != "text":
        Image.new("L", (4032, 3024)).save(file, kind)
    monkeypatch.setattr(job, "running", [job.Running(must_be_small=True)])
    monkeypatch.setattr(ImageFile.ImageFile, "load", None)
    with pytest.raises(job.Outgrown) as large:
        ReadMaze(file.getvalue()).answer(None, {})
    assert large.value.memory > (40 if kind == "text" else 200) << 20
