"""`gridhall rooms`: what an operator can do to stored rooms, with or without a server running."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from pkgutil import resolve_name

import click

from gridhall.app import App
from gridhall.cli.options import storage_options
from gridhall.rooms.node.archive import Archive
from gridhall.runtime.metrics import Metrics
from gridhall.store.private import private_redis, running_url
from gridhall.store.store import open_store
from gridhall.wire.refusal import Refusal


@click.group()
def rooms() -> None:
    """List or delete stored rooms."""
    logging.disable(logging.WARNING)  # Advice on Redis's settings is for the server to give.


@rooms.command("list")
@storage_options
@click.option("--json", "as_json", is_flag=True, help="One JSON object a line.")
def list_rooms(data_dir: Path, redis_url: str | None, as_json: bool) -> None:
    """List the rooms, last active first."""

    async def run() -> None:
        async with _open_archive(data_dir, redis_url) as archive:
            if not as_json:
                click.echo(f"{'ROOM':12}{'KIND':8}{'EVENTS':>8}  {'LAST ACTIVE (UTC)':19}USED")
            async for room in archive.summaries():
                active = datetime.fromtimestamp(room.active / 1000, UTC)
                if as_json:
                    click.echo(json.dumps(room._asdict() | {"active": active.isoformat()}))
                else:
                    when, used = f"{active:%Y-%m-%d %H:%M}", "yes" if room.used else "no"
                    click.echo(f"{room.room:12}{room.kind:8}{room.events:8}  {when:19}{used}")

    asyncio.run(run())


@rooms.command("delete")
@storage_options
@click.argument("codes", nargs=-1, required=True, metavar="ROOM...")
def delete_rooms(data_dir: Path, redis_url: str | None, codes: Sequence[str]) -> None:
    """Delete rooms for good, by code or link. Whoever is in one is told."""

    async def run() -> list[str]:
        async with _open_archive(data_dir, redis_url) as archive:
            return [typed for typed in codes if not await archive.delete(_code_in(typed))]

    if unknown := asyncio.run(run()):
        raise Refusal("no_such_room", "There is no such room: {rooms}", rooms=", ".join(unknown))


def _code_in(typed: str) -> str:
    return typed.partition("#")[0].rstrip("/").rpartition("/")[2].replace("-", "").lower()


@asynccontextmanager
async def _open_archive(data_dir: Path, redis_url: str | None) -> AsyncIterator[Archive]:
    async with AsyncExitStack() as stack:
        url = redis_url or running_url(data_dir)
        if url is None:
            if not (data_dir / "redis").is_dir():
                raise Refusal("bad_request", "{path} holds no gridhall data.", path=str(data_dir))
            url = stack.enter_context(private_redis(data_dir, partial(click.echo, err=True)))
        store = await stack.enter_async_context(open_store(url, Metrics()))
        await store.heartbeats.check_format()
        app: App = resolve_name(click.get_current_context().obj)
        yield app.archive(store)
