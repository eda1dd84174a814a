"""What the commands that visit a room share."""

import asyncio
import io
import signal
import sys
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager
from typing import Any

import click

from gridhall import sdk
from gridhall.sdk.address import read_link


def run(visit: Coroutine[Any, Any, None]) -> None:
    """Being told to stop cancels the visit, so that it can tidy up."""

    async def stoppable() -> None:
        task = asyncio.ensure_future(visit)
        if sys.platform != "win32":  # Windows has only Ctrl-C, which asyncio handles.
            for number in signal.SIGTERM, signal.SIGHUP:
                if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
                    asyncio.get_running_loop().add_signal_handler(number, task.cancel)
        await task

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        asyncio.run(stoppable())
    except sdk.Refused as refusal:
        raise click.ClickException(refusal.message) from None
    except sdk.Unreachable as error:
        raise click.ClickException(str(error)) from None
    except (KeyboardInterrupt, asyncio.CancelledError):
        pass  # This is how these commands usually end.


@asynccontextmanager
async def looking_at(url: str, name: str | None) -> AsyncIterator[tuple[sdk.Client, sdk.Room]]:
    """The link's room, joined as a spectator."""
    try:
        code = read_link(url).room
    except ValueError as error:
        raise click.UsageError(str(error)) from None
    if code is None:
        raise click.UsageError("Give a room's whole link, like http://localhost:8765/r/CODE.")
    async with sdk.connect(url, name=name) as client:
        yield client, await client.join(code, role="spectator")
