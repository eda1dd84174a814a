"""An engine as a child process: lines in, lines out, and nothing left running afterwards."""

import asyncio
import os
import re
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Self

from gridhall.cli.gomoku.bot.brain import BrainFailure
from gridhall.cli.text import tell

STDIN, STDOUT, STDERR = range(3)
LONGEST_LINE = 1000
EXIT_SECONDS = 1.0
COMPLAINTS = ("ERROR", "UNKNOWN")
GUARD = 'read _; kill -s KILL -- "-$0"'
"""Ends a process group when its own input closes, which happens even if the bot is killed."""


class Declined(BrainFailure):
    """The engine complained of a command, and gave no answer."""


class EngineProcess(asyncio.SubprocessProtocol):
    _transport: asyncio.SubprocessTransport
    _guard: subprocess.Popen[bytes] | None = None

    def __init__(self, verbose: bool) -> None:
        self._verbose = verbose
        self._unfinished = {STDOUT: b"", STDERR: b""}
        self._lines: asyncio.Queue[str | None] | None = None
        """Only while a question is open. What the engine says between questions is dropped."""
        self._last_words = ""
        self._exited = asyncio.Event()

    @classmethod
    async def start(cls, command: Sequence[str], verbose: bool) -> Self:
        try:
            _, process = await asyncio.get_running_loop().subprocess_exec(
                lambda: cls(verbose), *command, start_new_session=True
            )
        except OSError as error:
            cause = f"{command[0]}: {error.strerror}."
            raise BrainFailure("The engine cannot be run.", cause) from None
        return process

    def send(self, *lines: str) -> None:
        stdin = self._transport.get_pipe_transport(STDIN)
        if isinstance(stdin, asyncio.WriteTransport) and not stdin.is_closing():
            stdin.write("".join(f"{line}\r\n" for line in lines).encode())
            for line in lines if self._verbose else ():
                tell(f"> {line}", err=True)

    async def ask(
        self, lines: Sequence[str], answer: str, seconds: float, grace: float | None = None
    ) -> str:
        """The first line that matches `answer`. After a complaint it has only `grace`, if set."""
        heard = self._lines = asyncio.Queue()
        complaint = ""
        self.send(*lines)
        try:
            async with asyncio.timeout(seconds) as limit:
                while not self._exited.is_set() or not heard.empty():
                    line = await heard.get() or ""
                    if re.fullmatch(answer, line, re.IGNORECASE | re.ASCII):
                        return line
                    if grace and not complaint and line.upper().startswith(COMPLAINTS):
                        complaint = line
                        limit.reschedule(asyncio.get_running_loop().time() + min(grace, seconds))
            failure = f"The engine crashed with status {self._transport.get_returncode()}."
        except TimeoutError:
            failure = f"The engine gave no answer in {seconds:.1f} s."
        finally:
            self._lines = None
        if complaint:
            raise Declined("The engine refused a command.", f"It said “{complaint}”.")
        raise BrainFailure(failure, self._last_words and f"It last said “{self._last_words}”.")

    async def stop(self, *, politely: bool) -> None:
        try:
            if politely:
                self.send("END")
                await self._wait_for_exit()
        finally:
            if self._transport.get_returncode() is None:
                self._kill_group()
        await self._wait_for_exit()
        self._transport.close()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.SubprocessTransport)
        self._transport = transport
        if sys.platform == "win32":
            return  # It has no process groups. An engine still sees its input end.
        self._guard = subprocess.Popen(
            ["/bin/sh", "-c", GUARD, str(transport.get_pid())],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )

    def pipe_data_received(self, fd: int, data: bytes | str) -> None:
        assert isinstance(data, bytes)
        *lines, rest = re.split(b"[\r\n]", self._unfinished[fd] + data)
        self._unfinished[fd] = rest[:LONGEST_LINE]
        for raw in lines:
            if line := raw[:LONGEST_LINE].decode("utf-8-sig", "replace").strip():
                self._last_words = line[:200]
                if self._verbose:
                    tell(f"{'<' if fd == STDOUT else '!'} {line}", err=True)
                if fd == STDOUT and self._lines:
                    self._lines.put_nowait(line)

    def process_exited(self) -> None:
        if self._guard:
            self._kill_group()  # A wrapper script's children would outlive it.
            self._guard.kill()
            self._guard.communicate()

    def connection_lost(self, exc: Exception | None) -> None:
        self._exited.set()
        if self._lines:
            self._lines.put_nowait(None)

    def _kill_group(self) -> None:
        pid = self._transport.get_pid()
        with suppress(OSError):
            if sys.platform == "win32":
                subprocess.run(["taskkill", "/f", "/t", "/pid", str(pid)], capture_output=True)
            else:
                os.killpg(pid, signal.SIGKILL)

    async def _wait_for_exit(self) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._exited.wait(), EXIT_SECONDS)
