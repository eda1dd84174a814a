"""The store, for commands that look after it with or without a server running."""

import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from pathlib import Path

import click

from gridhall.runtime.metrics import Metrics
from gridhall.store.private import private_redis, running_url
from gridhall.store.store import Store, open_store
from gridhall.wire.refusal import Refusal


@asynccontextmanager
async def visit_store(
    data_dir: Path, redis_url: str | None, to_fill: bool = False
) -> AsyncIterator[Store]:
    logging.getLogger("gridhall.store").setLevel(logging.ERROR)  # Advice is the server's to give.
    async with AsyncExitStack() as stack:
        url = redis_url or running_url(data_dir)
        if url is None:
            if not (to_fill or (data_dir / "redis").is_dir()):
                raise Refusal("bad_request", "{path} holds no gridhall data.", path=str(data_dir))
            url = stack.enter_context(private_redis(data_dir, partial(click.echo, err=True)))
        store = await stack.enter_async_context(open_store(url, Metrics()))
        if not to_fill:
            await store.heartbeats.check_format()
        yield store
