"""What can be known of Windows without running it."""

import signal
import subprocess
import sys
from importlib.metadata import requires
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from gridhall.cli.gomoku.bot.command import words_of
from tests.support.commands import gridhall
from tests.support.waiting import PATIENCE, eventually

WINDOWS = (str(Path(__file__).parents[1] / "support/like_windows.py"),)


def test_uvloop_is_not_asked_for():
    [uvloop] = [each for each in map(Requirement, requires("gridhall")) if each.name == "uvloop"]
    assert not uvloop.marker.evaluate({"sys_platform": "win32"})
    assert uvloop.marker.evaluate({"sys_platform": "linux"})


@pytest.mark.parametrize("command", [("serve", "--port", 0), ("rooms", "list"), ("backup", "x")])
def test_the_servers_commands_say_to_use_wsl(command):
    done = gridhall(*command, program=WINDOWS)
    [line] = done.stderr.splitlines()
    assert done.returncode == 1
    assert "WSL" in line


def test_help_solve_review_and_engine_run(tmp_path):
    (tmp_path / "maze.txt").write_text("S.#\r\n..G\r\n")
    (tmp_path / "game.sgf").write_text("(;GM[4]CA[UTF-8]SZ[15]PB[五目];B[hh];W[ii])", "utf-8")
    for arguments, expected in [
        (["--help"], "serve"),
        (["solve", tmp_path / "maze.txt"], "3"),
        (["review", tmp_path / "game.sgf", "--rule", "renju"], "五目"),
    ]:
        done = gridhall(*arguments, program=WINDOWS)
        assert (done.returncode, done.stderr) == (0, "")
        assert expected in done.stdout
    command, said = [sys.executable, *WINDOWS, "engine"], b"START 15\r\nBEGIN\r\nEND\r\n"
    heard = subprocess.run(command, input=said, capture_output=True, timeout=PATIENCE).stdout
    assert heard.split() == [b"OK", b"7,7"]


async def test_a_bot_plays_with_an_engine_and_is_watched(ann, launch):
    game = await ann.create("gomoku")
    engine = subprocess.list2cmdline([sys.executable, *WINDOWS, "engine", "--level", "1"])
    watch = launch("watch", game.url, program=WINDOWS)
    bot = launch(
        "bot", game.url, "--engine", engine, "--name", "五目", "--seconds", 30, program=WINDOWS
    )
    await eventually(lambda: game.my_turn)
    await game.move([7, 7])
    await eventually(lambda: len(game.state["moves"]) == 2)
    await eventually(lambda: "五目" in watch.said())
    for process in (bot, watch):
        process.send_signal(signal.SIGINT)
        assert process.wait(PATIENCE) == 0


def test_an_engines_path_keeps_its_backslashes(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    typed = r'"C:\My Engines\pbrain.exe" --book C:\books\a#1'
    assert words_of(typed) == [r"C:\My Engines\pbrain.exe", "--book", r"C:\books\a#1"]
