"""`gridhall rooms`: what an operator can do to stored rooms, with or without a server running."""

import asyncio
import json
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from pkgutil import resolve_name

import click

from gridhall.app import App
from gridhall.cli.options import storage_options
from gridhall.cli.storage import visit_store
from gridhall.rooms.node.archive import Archive
from gridhall.wire.refusal import Refusal


@click.group()
def rooms() -> None:
    """List, pack or delete stored rooms."""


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


@rooms.command("pack")
@storage_options
def pack_rooms(data_dir: Path, redis_url: str | None) -> None:
    """Pack every finished game now. A server does so by itself once a game has gone quiet."""

    async def run() -> int:
        async with visit_store(data_dir, redis_url) as store:
            await store.heartbeats.raise_format()
            return await _app().packer(store).pack_all(await store.time())

    click.echo(f"Rooms packed: {asyncio.run(run())}")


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
    async with visit_store(data_dir, redis_url) as store:
        yield _app().archive(store)


def _app() -> App:
    app: App = resolve_name(click.get_current_context().obj)
    return app
