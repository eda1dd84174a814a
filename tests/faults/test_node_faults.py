import signal

import pytest

from tests.support.games import BLACK_WINS, seat
from tests.support.tuned import REAL_HEARTBEAT, tuned
from tests.support.waiting import PATIENCE


@pytest.fixture
def mortal_nodes(start_server):
    return [start_server(program=tuned(REAL_HEARTBEAT)) for _ in range(2)]


@pytest.mark.parametrize("blow", [signal.SIGKILL, signal.SIGSTOP])
async def test_a_solve_goes_on_without_its_node_whose_users_leave(mortal_nodes, connect, blow):
    doomed, other = mortal_nodes
    solver, watcher = await connect(doomed), await connect(other)
    room = await solver.create("maze", rows=["S" + "." * 18 + "G", "#" * 20])
    await solver.join(room)
    await watcher.join(room, "spectator")
    await watcher.expect("presence", count=2)
    watcher.skip_backlog()
    run = (await solver.ok("solve", room=room, algorithm="bfs", speed=4))["run"]
    await watcher.expect("steps", run=run)

    doomed.send_signal(blow)
    assert (await watcher.expect("solved", run=run))["length"] == 19
    await watcher.expect("presence", count=1)

    back = await connect(other, token=solver.token)
    await back.join(room)
    assert (await back.expect("solved", run=run))["length"] == 19


async def test_a_thawed_node_catches_up_and_its_users_return(mortal_nodes, connect):
    frozen, other = mortal_nodes
    black, white, sleeper = await connect(other), await connect(other), await connect(frozen)
    room = await seat(black, white)
    await sleeper.join(room, "spectator")
    await black.expect("presence", count=3)

    black.skip_backlog()
    frozen.send_signal(signal.SIGSTOP)
    await black.ok("move", room=room, at=[7, 7])
    await black.expect("presence", count=2)
    frozen.send_signal(signal.SIGCONT)
    await sleeper.expect("event", at=[7, 7])
    await black.expect("presence", count=3)


async def test_sigterm_answers_what_is_in_flight_and_says_to_reconnect(server, redis, connect):
    painter = await connect(server)
    room = await painter.create("maze", width=8, height=8)
    await painter.join(room)
    redis.send_signal(signal.SIGSTOP)
    stroke = await painter.send("paint", room=room, cells=[[3, 3]], tile=0)
    await painter.ok("ping")

    server.send_signal(signal.SIGTERM)
    while (await painter.ask("ping"))["type"] == "ok":
        pass
    redis.send_signal(signal.SIGCONT)
    await painter.expect("ok", id=stroke)
    await painter.socket.wait_closed()
    assert painter.socket.close_code == 1012
    assert server.process.wait(PATIENCE) == 0


async def test_a_rolling_restart_interrupts_no_game(start_server, connect):
    nodes = [start_server(), start_server()]
    players = [await connect(nodes[0]), await connect(nodes[0])]
    room = await seat(*players)
    for number, point in enumerate(BLACK_WINS):
        if number in (3, 6):
            assert nodes[0].stop() == 0
            nodes.reverse()
            players = [await connect(nodes[0], token=player.token) for player in players]
            for player in players:
                await player.join(room)
            nodes[1].start()
        await players[number % 2].ok("move", room=room, at=point)
    assert (await players[1].expect("event", name="ended"))["winner"] == "black"
