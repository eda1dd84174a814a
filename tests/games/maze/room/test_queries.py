import zlib

from gridhall.games.maze.solvers.algorithms import SOLVERS

ROWS = ["S.#.", "..#G", "...."]


async def test_a_file_is_read_without_a_room_and_can_be_read_the_other_way(connect):
    client = await connect()
    answer = await client.ok("read_maze", data=b"0,0,1\n1,1,0")
    assert zlib.decompress(answer["board"]["tiles"]) == bytes([1, 1, 0, 0, 0, 1])
    assert (answer["format"], answer["reading"]) == ("matrix", "ones-wall")
    assert "chosen for you" in answer["notes"][0]["text"]

    other = answer["readings"][1]["name"]
    answer = await client.ok("read_maze", data=b"0,0,1\n1,1,0", reading=other)
    assert zlib.decompress(answer["board"]["tiles"]) == bytes([0, 0, 1, 1, 1, 0])
    assert "Line 2" in (await client.ask("read_maze", data=b"S.G\n.?."))["message"]


async def test_each_of_a_files_doubts_can_be_settled(connect):
    client, data = await connect(), b"####\nS@-G\nQ@.."
    answer = await client.ok("read_maze", data=data)
    assert answer["choices"] == [["all-walls", "one-wall"], ["dashes-open", "dashes-wall"]]
    assert answer["taken"] == ["all-walls", "dashes-open"]

    answer = await client.ok("read_maze", data=data, readings=["one-wall", "dashes-wall"])
    assert zlib.decompress(answer["board"]["tiles"])[4:] == bytes([1, 1, 0, 1, 1, 1, 1, 1])


async def test_a_maze_is_generated_without_a_room(connect):
    client = await connect()
    request = {"generator": "prim", "width": 9, "height": 7, "seed": 1}
    board = (await client.ok("generate_maze", **request))["board"]
    assert (len(zlib.decompress(board["tiles"])), board["goals"]) == (63, [[7, 5]])
    assert await client.refused("generate_maze", **request, loops=2) == "bad_request"


async def test_a_spectator_compares_the_solvers_and_exports(connect):
    client = await connect()
    room = await client.create("maze", rows=ROWS)
    await client.join(room, "spectator")

    results = (await client.ok("compare", room=room))["results"]
    assert [result["algorithm"] for result in results] == [*SOLVERS][:6]
    assert results[0] == {"algorithm": "bfs", "length": 6, "visited": 9, "weighted": False}
    assert (await client.ok("compare", room=room, diagonal=True))["results"][0]["length"] < 6

    exported = await client.ok("export_maze", room=room, format="text")
    assert (exported["data"].decode().split(), exported["extension"]) == (ROWS, "txt")
