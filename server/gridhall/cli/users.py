"""`gridhall users`: what an operator can do to accounts, with or without a server running."""

import asyncio
import time
from collections.abc import Mapping
from pathlib import Path

import click

from gridhall.cli.options import storage_options
from gridhall.cli.storage import visit_store
from gridhall.features.users import codes
from gridhall.features.users.names import Names
from gridhall.store.accounts import Change
from gridhall.store.acts import Act
from gridhall.wire.refusal import Refusal


@click.group()
def users() -> None:
    """Appoint moderators, and let people back into their accounts."""


@users.command()
@storage_options
@click.argument("name")
@click.option("--revoke", is_flag=True, help="Make it an ordinary account again.")
def moderator(data_dir: Path, redis_url: str | None, name: str, revoke: bool) -> None:
    """Make the account that signs in as NAME a moderator, and lift any ban or mute."""
    fields = {"moderator": ""} if revoke else {"moderator": "1", "banned": "", "muted": ""}
    asyncio.run(_change(data_dir, redis_url, name, "dismiss" if revoke else "appoint", fields))


@users.command()
@storage_options
@click.argument("name")
def recover(data_dir: Path, redis_url: str | None, name: str) -> None:
    """Print a new recovery code, with which NAME can choose another password."""
    code = codes.new_code(codes.RECOVERY_LENGTH)
    asyncio.run(_change(data_dir, redis_url, name, "recover", {"recovery": codes.hashed(code)}))
    click.echo("-".join(code[at : at + 5] for at in range(0, len(code), 5)).upper())


async def _change(
    data_dir: Path, redis_url: str | None, name: str, act: str, fields: Mapping[str, str]
) -> None:
    async with visit_store(data_dir, redis_url) as store:
        if (holder := await Names(store).holder(name)) is None:
            raise Refusal("no_such_user", "No account is called {name}.", name=name)
        user, now = holder[0], time.time_ns() // 1_000_000
        await store.acts.record(Act(time=now, by=None, act=act, user=user))
        await store.accounts.change(user, Change(fields=fields))
        if "banned" in fields:
            await store.ratings.set_ranked(user, True)
