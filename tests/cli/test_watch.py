import os
import pty
import re
from contextlib import suppress

import pytest

from gridhall.cli.maze.scene import Scene
from tests.support.commands import error_line
from tests.support.waiting import eventually

CLEAR_SCREEN = "\x1b[2J"


@pytest.fixture
def on_screen(launch):
    """Watches a link in a terminal. Gives a function that waits for a text to be drawn."""
    screen, terminal = pty.openpty()
    os.set_blocking(screen, False)
    drawn = bytearray()

    def has(text):
        with suppress(BlockingIOError):
            while True:
                drawn.extend(os.read(screen, 1 << 16))
        return text in re.sub(r"\x1b\[[\d;]*m", "", drawn.decode(errors="replace"))

    def watch(url):
        launch("watch", url, stdout=terminal, TERM="xterm-256color", COLUMNS="80", LINES="24")
        return lambda text: eventually(lambda: has(text), text)

    yield watch
    os.close(screen)
    os.close(terminal)


async def test_a_piped_game_is_lines_and_goes_on_to_the_rematch(ann, launch):
    game = await ann.create("gomoku", width=5, height=5, moves=[[0, 0], [1, 0]])
    await game.request("play_both")
    watch = launch("watch", game.url)
    await eventually(lambda: "to move" in watch.said())
    await game.move([2, 2])
    await game.request("resign")
    await game.request("offer", what="rematch")
    await eventually(lambda: watch.said().count("to move") == 2)
    lines = watch.said().splitlines()
    assert lines[:4] == [
        f"Freestyle 5×5 at {game.url}",
        "black: Ann",
        "white: Ann",
        " 5  X(O). . .",
    ]
    assert lines[10:14] == [
        "black c3",
        "Black wins by resignation.",
        "The rematch is agreed.",
        f"Freestyle 5×5 at {game.url.replace(game.code, game.state['next'])}",
    ]


async def test_a_piped_maze_shows_steps(ann, launch):
    maze = await ann.create("maze", rows=["S#G", "..."], title=f"Ours{CLEAR_SCREEN}")
    watch = launch("watch", maze.url)
    await eventually(lambda: "S#G\n...\n" in watch.said())
    await maze.solve(speed=0)
    ending = "Ann runs bfs\nstep 5 of 5: 2,0\nPath found, length 4.\n"
    await eventually(lambda: watch.said().endswith(ending))
    assert "\x1b" not in watch.said()


async def test_a_game_on_screen_has_running_clocks_and_plain_names(ann, on_screen):
    await ann.request("rename", name="[red]Ann[/]")
    game = await ann.create("gomoku", clock={"initial": 600})
    await game.request("play_both")
    shows = on_screen(game.url)
    await shows("10:00 [red]Ann[/]")
    await game.move([7, 7])
    await game.move([8, 7])
    await shows("●(○)·")
    await shows("9:5")


async def test_a_maze_on_screen_follows_the_playhead(ann, on_screen):
    maze = await ann.create("maze", rows=["S...G", "#####"])
    shows = on_screen(maze.url)
    run = await maze.solve(speed=0)
    await shows("S * * * G")
    await maze.request("cue", run=run, step=3, playing=False)
    await shows("S + @ . G")
    await shows("bfs: step 3 of 5. Paused.")


@pytest.mark.parametrize("colourful", [True, False])
@pytest.mark.parametrize(("width", "height"), [(2048, 2048), (2048, 2), (2, 2048), (41, 21)])
def test_any_maze_fits_the_terminal(width, height, colourful):
    state = {"width": width, "height": height, "start": [0, 0], "goals": [[width - 1, height - 1]]}
    rows = list(Scene(state, b"\1" * width * height).fitted(80, 21, colourful))
    assert 1 <= len(rows) <= 21
    assert all(1 <= row.cell_len <= 80 for row in rows)
    assert colourful or (rows[0].plain[0], rows[-1].plain[-1]) == ("S", "G")


def test_a_link_to_no_room_is_one_line(common_server):
    assert "whole link" in error_line("watch", common_server.url)
    assert "no room with this code" in error_line("watch", f"{common_server.url}/r/0123456789")


async def test_a_tournament_shows_its_table_on_a_screen(ann, on_screen):
    event = await ann.create("tournament", title="[b]Cup")
    shows = on_screen(event.url)
    await shows("[b]Cup: open for entries")
    await event.request("enter")
    await shows("1  Ann")
