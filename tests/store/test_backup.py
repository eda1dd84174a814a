"""Runs the commands in docs/storage.md as they are written."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from tests.support.games import BLACK_WINS, play, seat
from tests.support.processes import redis_program
from tests.support.waiting import PATIENCE

STORAGE_DOC = Path(__file__).parents[2] / "docs" / "storage.md"


def follow(heading, server):
    steps = re.search(rf"## {heading}\n.*?```sh\n(.*?)```", STORAGE_DOC.read_text(), re.S)[1]
    path = f"{redis_program().parent}{os.pathsep}{os.environ['PATH']}"
    variables = {"PATH": path, "DATA": str(server.data_dir), "BACKUP": str(server.folder / "copy")}
    subprocess.run(["sh", "-ec", steps], env=variables, check=True, timeout=PATIENCE)


async def test_a_backup_of_a_running_server_is_restored(start_server, connect):
    server = start_server(redis_url=None)
    black, white = await connect(server), await connect(server)
    room = await seat(black, white)
    await play(room, (black, white), BLACK_WINS[:4])
    follow("Backing up", server)
    await black.ok("resign", room=room)

    for disk_is_lost in (False, True):
        server.stop()
        if disk_is_lost:
            shutil.rmtree(server.data_dir)
        follow("Restoring", server)
        server.start()
        again = await connect(server, token=black.token)
        assert (await again.join(room))["state"]["moves"] == BLACK_WINS[:4]
        await again.ok("move", room=room, at=BLACK_WINS[4])
