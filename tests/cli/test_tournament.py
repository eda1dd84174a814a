import shlex
import sys
from pathlib import Path

from tests.support.waiting import eventually


async def test_bots_play_every_round_while_a_terminal_watches(ann, launch, tmp_path):
    game = {"width": 7, "height": 7}
    event = await ann.create("tournament", title="Cup", system="round_robin", pause=0, game=game)
    watch = launch("watch", event.url)
    script = Path(__file__).parent / "gomoku/scripted_engine.py"
    engine = shlex.join([sys.executable, "-S", str(script), str(tmp_path / "engine log")])
    bots = [launch("bot", event.url, "--level", 1, "--name", name) for name in ("Al", "Bo")]
    bots.append(launch("bot", event.url, "--engine", engine))
    await eventually(lambda: len(event.state["entrants"]) == 3 and "Cup: open" in watch.said())
    await event.request("next_round")
    await eventually(lambda: all(bot.poll() == 0 for bot in bots), patience=120)

    games = [game for games in event.state["rounds"] for game in games if game["room"]]
    assert [(sum(game["score"]), game["forfeit"]) for game in games] == [(1, False)] * 3
    assert all("The tournament is over: place" in bot.said() for bot in bots)
    await eventually(lambda: watch.said().partition("is over.")[2].count("\n") == 4)
    assert "\n3. Engine: 0\n" in watch.said()


async def test_a_bot_that_is_stopped_retires_and_one_that_is_removed_stops(ann, launch):
    event = await ann.create("tournament")
    stopped = launch("bot", event.url)
    await eventually(lambda: "Entered" in stopped.said())
    stopped.terminate()
    await eventually(lambda: event.seq == 3 and not event.state["entrants"])
    removed = launch("bot", event.url)
    [user] = await eventually(lambda: event.state["entrants"])
    await event.request("remove", user=user)
    await eventually(lambda: removed.poll() == 0)
    assert "removed the bot" in removed.said()
