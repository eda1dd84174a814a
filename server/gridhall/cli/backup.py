"""`gridhall backup` and `gridhall restore`."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from gridhall.cli.options import storage_options
from gridhall.cli.storage import visit_store
from gridhall.cli.text import tell
from gridhall.store.backup_file import check_backup, read_backup, write_backup
from gridhall.wire.refusal import Refusal

_file = click.argument("file", type=click.Path(path_type=Path, dir_okay=False, readable=False))


@click.command()
@storage_options
@_file
def backup(data_dir: Path, redis_url: str | None, file: Path) -> None:
    """Write all that is stored to one file, with or without a server running."""

    async def run() -> int:
        async with visit_store(data_dir, redis_url) as store:
            stored_format = await store.backups.stored_format()
            buckets = store.backups.read(await store.used_memory())
            with _naming(file):
                return await write_backup(file, stored_format, buckets)

    if file.exists() and not file.is_file():  # It would be replaced, and not written to.
        raise Refusal("bad_request", "{path} is not a plain file.", path=str(file))
    tell(f"Wrote {asyncio.run(run())} keys to {file}.")


@click.command()
@storage_options
@_file
def restore(data_dir: Path, redis_url: str | None, file: Path) -> None:
    """Fill an empty store from a backup."""

    async def run() -> int:
        with _naming(file), file.open("rb") as source:
            stored_format, count = check_backup(source), 0
            async with visit_store(data_dir, redis_url, to_fill=True) as store:
                if not await store.backups.begin_restore():
                    raise Refusal(
                        "bad_request",
                        "The store is not empty, and was left as it is. Restore into a new "
                        "--data-dir, or a Redis that no gridhall has used.",
                    )
                for bucket, keys in read_backup(source):
                    await store.backups.restore(bucket, keys)
                    count += len(keys)
                await store.backups.end_restore(stored_format)
        return count

    tell(f"Restored {asyncio.run(run())} keys from {file}.")


@contextmanager
def _naming(file: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = error.strerror or str(error)
        raise Refusal("bad_request", "{path}: {cause}.", path=str(file), cause=cause) from None
