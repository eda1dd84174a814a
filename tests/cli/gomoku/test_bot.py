import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.commands import error_line, gridhall
from tests.support.processes import free_port
from tests.support.tuned import tuned
from tests.support.waiting import PATIENCE, eventually


class Engine:
    def __init__(self, log):
        self.log = log

    def flags(self, *quirks):
        script = Path(__file__).with_name("scripted_engine.py")
        return "--engine", shlex.join([sys.executable, "-S", str(script), str(self.log), *quirks])

    def heard(self):
        lines = self.log.read_text().splitlines()
        return [line for line in lines if not line.startswith(("INFO", "pid", "fault"))]

    def processes(self):
        return re.findall(r"pid (\d+)", self.log.read_text())

    def is_gone(self):
        command = ["ps", "-o", "stat=", "-p", ",".join(self.processes())]
        states = subprocess.run(command, capture_output=True, text=True).stdout.split()
        return all(state.startswith("Z") for state in states)


@pytest.fixture
def engine(tmp_path):
    return Engine(tmp_path / "engine log")


async def play(game, *points):
    """Each in its turn, and wait for the turn after the last."""
    for at in points:
        await eventually(lambda: game.my_turn)
        await game.move(at)
    await eventually(lambda: game.my_turn or game.state["result"])


async def rematch(client, game):
    await game.request("resign")
    await game.request("offer", what="rematch")
    return await client.join(await eventually(lambda: game.state["next"]))


async def test_the_built_in_opponent_wins_and_resigns_when_stopped(ann, launch):
    game = await ann.create("gomoku")
    bot = launch("bot", game.url, "--level", 2)
    edge = [[x, y] for x in (0, 14) for y in range(0, 15, 2)]
    while not game.state["result"]:
        await play(game, next(at for at in edge if at not in game.state["moves"]))
    await eventually(lambda: "White wins with five in a row." in bot.said())
    await game.request("offer", what="rematch")
    game = await ann.join(await eventually(lambda: game.state["next"]))
    await play(game, [0, 0])
    bot.terminate()
    assert (await eventually(lambda: game.state["result"]))["reason"] == "resignation"


async def test_a_chatty_engine_plays_through_a_takeback_and_a_rematch(ann, launch, engine):
    game = await ann.create("gomoku", rule="caro", clock={"initial": 600})
    # It complains before each answer, and then has only a grace in which to give it.
    patient = tuned(
        {
            "cli.gomoku.bot.gomocup.START_GRACE": PATIENCE,
            "cli.gomoku.bot.gomocup.OPTIONAL_GRACE": PATIENCE,
        }
    )
    bot = launch("bot", game.url, *engine.flags("chatty"), program=patient)
    await play(game, [7, 7], [8, 8])
    await game.request("offer", what="takeback")
    await eventually(lambda: len(game.state["moves"]) == 2)
    await play(game, [9, 9])
    assert game.state["moves"] == [[7, 7], [0, 0], [9, 9], [1, 0]]
    await play(await rematch(ann, game))
    bot.terminate()
    await eventually(engine.is_gone)
    assert engine.heard() == [
        *("START 15", "TURN 7,7", "TURN 8,8"),
        *("RESTART", "BOARD", "7,7,2 0,0,1 9,9,2"),
        *("RESTART", "BEGIN", "END"),
    ]
    info = "INFO rule 9\nINFO timeout_match 600000\nINFO timeout_turn 5000\nINFO time_left 600000"
    assert info in engine.log.read_text()


async def test_an_engine_answers_each_question_of_swap2(ann, launch, engine):
    game = await ann.create("gomoku", opening="swap2")
    launch("bot", game.url, *engine.flags())
    await play(game, [7, 7], [7, 8], [7, 9])
    assert game.state["moves"][3:] == [[1, 1], [2, 2]]
    await game.request("choose", choice="black")
    await play(game)
    assert engine.heard()[-1] == "7,7,2 7,8,1 7,9,2 1,1,1 2,2,2"

    game = await rematch(ann, game)
    await play(game)
    assert game.state["moves"] == [[7, 7], [8, 7], [9, 9]]
    await game.request("choose", choice="place_two")
    await play(game, [3, 3], [4, 4])
    assert (game.colour, game.state["expects"]) == ("white", None)


async def test_a_basic_engine_is_helped_through_the_opening(ann, launch, engine):
    game = await ann.create("gomoku", opening="swap2", colour="white")
    launch("bot", game.url, *engine.flags("basic"))
    await play(game)
    await game.request("choose", choice="black")
    await play(game)
    assert game.state["moves"][3] == [0, 0]
    await game.request("resign")
    assert engine.heard().count("SWAP2BOARD") == 1


async def test_each_failure_gets_one_retry_from_a_set_up_position(ann, launch, engine):
    game = await ann.create("gomoku", position={"black": [[0, 0]], "white": [[5, 5], [6, 6]]})
    bot = launch("bot", game.url, *engine.flags("basic", "crash"))
    await play(game, [7, 7])
    assert game.state["moves"] == [[7, 7], [1, 0]]
    assert engine.heard() == ["START 15", "BOARD", "0,0,2 5,5,1 6,6,1 7,7,2"] * 2
    assert "crashed with status 1. It last said “out of cheese”." in bot.said()
    await play(await rematch(ann, game))
    assert len(engine.processes()) == 3


async def test_a_second_failure_resigns_and_says_why(ann, launch, engine):
    game = await ann.create("gomoku")
    strict = tuned({"cli.gomoku.bot.gomocup.OVERRUN": None})
    bot = launch("bot", game.url, "--seconds", 4, *engine.flags("hang", "illegal"), program=strict)
    await play(game, [7, 7])
    assert game.state["result"]["winner"] == "black"
    async for event in game:
        if event.name == "chat" and event["lines"]:
            break
    assert event["lines"][0]["text"] == "The engine's move 7,7 is illegal. I resign."
    assert "gave no answer in 8.0 s" in bot.said()
    await eventually(engine.is_gone)


async def test_a_hung_engine_ends_with_the_game_and_with_a_killed_bot(ann, launch, engine):
    game = await ann.create("gomoku")
    bot = launch("bot", game.url, "--seconds", 600, *engine.flags("hang", "hang"))
    await eventually(lambda: game.my_turn)
    await game.move([7, 7])
    await eventually(lambda: len(engine.processes()) == 2)
    await rematch(ann, game)
    await eventually(lambda: len(engine.processes()) == 4)
    bot.kill()
    await eventually(engine.is_gone)


async def test_a_bot_takes_over_a_seat_by_key_and_ends_with_the_room(ann, launch, common_server):
    game = await ann.create("gomoku")
    key = (await game.request("key"))["key"]
    bot, watch = launch("bot", f"{game.url}#key={key}"), launch("watch", game.url)
    await eventually(lambda: "Playing black" in bot.said() and "black: Bot" in watch.said())
    gridhall("rooms", "delete", game.code, *common_server.flags[:2])
    for process in bot, watch:
        assert process.wait() == 0
        assert process.said().endswith("The room has closed.\n")


async def test_what_cannot_be_played_is_one_line_and_takes_no_seat(ann, engine):
    full, maze = await ann.create("gomoku"), await ann.create("maze")
    await full.request("play_both")
    game = await ann.create("gomoku", height=18)
    for arguments, cause in [
        (["ftp://localhost"], "is not a link"),
        ([f"127.0.0.1:{free_port()}/r/{game.code}"], "nothing is listening"),
        ([full.url], "Both seats"),
        ([maze.url], "is a maze"),
        ([game.url, "--engine", "./no-such-engine"], "no-such-engine: No such file"),
        ([game.url, *engine.flags()], "15×18 board. It said “ERROR squares only”"),
    ]:
        assert cause in error_line("bot", *arguments)
    assert (await ann.join(game.code)).state["players"]["white"] is None
    assert engine.is_gone()
