"""format1/ was written by the first release, and must open in every later one. Never rewrite it."""

import json
import shutil
import zlib
from pathlib import Path

import pytest

from tests.support.client import Client, open_socket
from tests.support.commands import error_line, gridhall
from tests.support.games import BLACK_WINS

FORMAT, FORMAT_KEY = 2, "gridhall:{64}:format"
FORMAT_1 = Path(__file__).with_name("format1")
STORED = json.loads((FORMAT_1 / "contents.json").read_text())


@pytest.fixture
async def ada_and_bo(tmp_path, start_server, connect):
    shutil.copytree(FORMAT_1, tmp_path / "data")
    server = start_server(redis_url=None)
    return [await connect(server, token=STORED["tokens"][name]) for name in ("ada", "bo")]


async def test_format_1_keeps_guests_and_a_finished_game(ada_and_bo):
    ada, bo = ada_and_bo
    names = (await ada.ok("names", users=[ada.user, bo.user]))["names"]
    assert names == {ada.user: "Ada", bo.user: "五目"}
    mine = {each["room"] for each in (await bo.ok("list", shelf="mine"))["rooms"]}
    assert mine == {STORED["playing"], STORED["finished"]}

    state = (await bo.join(STORED["finished"]))["state"]
    assert state["moves"] == BLACK_WINS
    assert (state["result"]["winner"], state["result"]["line"]) == ("black", BLACK_WINS[::2])


async def test_a_guest_of_format_1_can_register_and_keeps_their_id_and_rooms(ada_and_bo):
    _, bo = ada_and_bo
    before = (await bo.ok("list", shelf="mine"))["rooms"]
    await bo.ok("register", name="五目", password="correct horse")
    port = bo.socket.remote_address[1]
    async with open_socket(f"http://127.0.0.1:{port}") as socket:
        account = Client(socket)
        assert (await account.hello(name="五目", password="correct horse"))["user"] == bo.user
        assert (await account.ok("list", shelf="mine"))["rooms"] == before != []


async def test_format_1_keeps_a_game_in_play_with_its_clocks_and_chat(ada_and_bo):
    (ada, bo), room = ada_and_bo, STORED["playing"]
    state = (await ada.join(room))["state"]
    assert (state["rule"], state["players"]) == ("renju", {"black": bo.user, "white": ada.user})
    assert state["moves"] == [[7, 7], [8, 8], [6, 8], [5, 9], [8, 6]]
    assert [line["text"] for line in (await ada.expect("chat"))["lines"]] == ["good luck"]
    await ada.ok("move", room=room, at=[9, 5])


async def test_format_1_keeps_a_maze_with_its_run_and_the_history_in_its_checkpoint(ada_and_bo):
    (ada, _), room = ada_and_bo, STORED["maze"]
    state = (await ada.join(room))["state"]
    assert (state["title"], state["start"], state["goals"]) == ("Detour", [0, 0], [[4, 2]])
    assert list(zlib.decompress(state["tiles"])) == [1, 1, 9, 1, 1, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1]
    assert (await ada.expect("solved"))["length"] == 14

    for _ in range(2):
        await ada.ok("undo", room=room)
    tiles = zlib.decompress((await ada.join(room))["state"]["tiles"])
    assert list(tiles) == [1, 1, 1, 1, 1, 1, 0, 0, 0, 1, 1, 1, 1, 1, 1]


def test_a_node_raises_format_1_so_that_the_first_release_refuses_it(redis, start_server):
    redis.client.set(FORMAT_KEY, 1)
    assert gridhall("rooms", "list", "--redis-url", redis.url).returncode == 0
    assert redis.client.get(FORMAT_KEY) == b"1"
    start_server()
    assert int(redis.client.get(FORMAT_KEY)) == FORMAT


@pytest.mark.parametrize("command", [("serve", "--port", 0), ("rooms", "list")])
def test_a_newer_format_is_refused_and_untouched(redis, command):
    redis.client.set(FORMAT_KEY, FORMAT + 1)
    written = redis.client.info()["aof_current_size"]
    line = error_line(*command, "--redis-url", redis.url)
    assert f"has format {FORMAT + 1}" in line
    assert "upgrade gridhall" in line
    assert redis.client.info()["aof_current_size"] == written
