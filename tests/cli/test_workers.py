import os
import re
import signal
import socket

from tests.support.commands import error_line
from tests.support.games import BLACK_WINS, play, seat
from tests.support.processes import free_port
from tests.support.waiting import eventually, wait_until


def workers(server):
    return [int(pid) for pid in re.findall(r"worker (\d+) started", server.log)]


def nobody_listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) != 0


async def test_workers_share_a_port_and_their_metrics_and_are_replaced(start_server, connect):
    server = start_server("--workers", 2, redis_url=None)
    first, second = workers(server)
    players = []
    for asleep in (first, second):  # A stopped worker accepts nobody, so the other must.
        os.kill(asleep, signal.SIGSTOP)
        players.append(await connect(server))
        os.kill(asleep, signal.SIGCONT)
    room = await seat(*players)
    await play(room, players, BLACK_WINS[:2])
    await eventually(lambda: server.metric("gridhall_connections") == 2)

    for pid in (first, second):
        os.kill(pid, signal.SIGKILL)
    await eventually(lambda: len(workers(server)) == 4)
    back = await connect(server, token=players[0].token)
    assert (await back.join(room))["state"]["moves"] == BLACK_WINS[:2]
    assert server.stop() == 0
    await back.socket.wait_closed()
    assert back.socket.close_code == 1012


def test_workers_end_with_their_supervisor(start_server):
    server = start_server("--workers", 2)
    server.kill()
    assert wait_until(lambda: nobody_listens(server.port))


def test_workers_that_cannot_start_give_one_reason():
    url = f"redis://127.0.0.1:{free_port()}"
    assert "Cannot use Redis" in error_line(
        "serve", "--port", 0, "--workers", 2, "--redis-url", url
    )
