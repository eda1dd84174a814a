import json

from tests.support.commands import error_line, gridhall
from tests.support.games import seat


async def test_an_operator_lists_and_deletes_with_the_server_running_or_not(start_server, connect):
    server = start_server(redis_url=None)
    where = ("--data-dir", server.data_dir)
    black, white = await connect(server), await connect(server)
    game = await seat(black, white)
    await black.ok("move", room=game, at=[7, 7])
    await black.next_millisecond()
    maze = await black.create("maze")

    rows = [
        json.loads(line) for line in gridhall("rooms", "list", "--json", *where).stdout.splitlines()
    ]
    assert [(row["room"], row["kind"], row["events"], row["used"]) for row in rows] == [
        (maze, "maze", 1, False),
        (game, "gomoku", 4, True),
    ]
    assert gridhall("rooms", "delete", f"{server.url}/r/{game}", *where).returncode == 0
    await white.expect("closed", room=game)

    server.stop()
    assert game in error_line("rooms", "delete", game, *where)
    [_heading, row] = gridhall("rooms", "list", *where).stdout.splitlines()
    assert row.split()[:2] == [maze, "maze"]


def test_a_folder_with_no_data_is_left_alone(tmp_path):
    assert "holds no gridhall data" in error_line("rooms", "list", "--data-dir", tmp_path)
    assert not list(tmp_path.iterdir())
