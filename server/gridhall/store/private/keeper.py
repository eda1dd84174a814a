"""A small process that keeps Redis running for exactly as long as the server does.

Usage: keeper.py LOCK_DESCRIPTOR SOCKET_FOLDER LOG_FILE COMMAND...

Standard input is a pipe from the server. The kernel closes it however the server ends, SIGKILL
included, and that is the signal to stop. The server writes one byte once Redis has answered: a
Redis that exits before then cannot start, and one that exits after it is started again.

Redis exits when its disk is full. It is then left down until there is space, and meanwhile a file
beside its socket tells the nodes why.

It runs as a script and imports only the standard library, to start fast and stay small.
"""

import os
import select
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

SHORTEST_PAUSE = 0.1
LONGEST_PAUSE = 10.0
STOP_SECONDS = 20
SPACE_SECONDS = 1.0
DISK_FULL = 3
"""An exit status: that of append_only.py, and the keeper's if Redis could never start for it."""


class Server:
    """What the pipe has said so far."""

    saw_redis = False
    gone = False

    def listen(self, seconds: float) -> None:
        if select.select([sys.stdin], [], [], seconds)[0]:
            if os.read(sys.stdin.fileno(), 1):
                self.saw_redis = True
            else:
                self.gone = True


def keep(command: list[str], lock: int, log: Path, disk_full: Path) -> None:
    server = Server()
    pause = SHORTEST_PAUSE
    while not server.gone:
        if prepare_files(log.parent, lock) == DISK_FULL:
            if not server.saw_redis:
                sys.exit(DISK_FULL)
            with suppress(OSError):  # it may be on the same disk, though it needs no block
                disk_full.touch()
            server.listen(SPACE_SECONDS)
            continue
        disk_full.unlink(missing_ok=True)
        started = time.monotonic()
        status = run(command, lock, log, server)
        if server.gone or not server.saw_redis:
            return
        with suppress(OSError):  # the terminal may have been closed
            print(f"Redis stopped (status {status}); restarting it. See {log}", file=sys.stderr)
        ran_for_long = time.monotonic() - started > LONGEST_PAUSE
        pause = SHORTEST_PAUSE if ran_for_long else min(pause * 2, LONGEST_PAUSE)
        server.listen(pause)


def prepare_files(folder: Path, lock: int) -> int:
    script = Path(__file__).with_name("append_only.py")
    command = [sys.executable, "-I", "-S", str(script), str(folder)]
    return subprocess.call(command, stdin=subprocess.DEVNULL, pass_fds=[lock])


def run(command: list[str], lock: int, log: Path, server: Server) -> int:
    """Run Redis until it or the server ends, and return its exit status."""
    with log.open("ab") as output:
        redis = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            pass_fds=[lock],
            restore_signals=False,  # at a limit on its file's size, it exits and dumps no core
        )
    while redis.poll() is None and not server.gone:
        server.listen(0.1)
    server.listen(0)
    redis.terminate()
    try:
        return redis.wait(STOP_SECONDS)
    except subprocess.TimeoutExpired:
        redis.kill()  # every acknowledged write is already on disk
        return redis.wait()


def main() -> None:
    lock, socket_folder, log, *command = sys.argv[1:]
    # A service manager signals every process at once, but the server may still have to commit.
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda *_: None)
    try:
        keep(command, int(lock), Path(log), Path(socket_folder, "disk-full"))
    finally:
        shutil.rmtree(socket_folder, ignore_errors=True)


if __name__ == "__main__":
    main()
