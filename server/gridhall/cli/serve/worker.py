"""Puts one node together, and runs it until a signal comes."""

import asyncio
import gc
import resource
import signal
import socket
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass

import uvloop

from gridhall.cli.logs import configure_logs
from gridhall.net.limits import Limits
from gridhall.net.node import Node
from gridhall.net.site import Site
from gridhall.rooms.catalogue import Catalogue
from gridhall.rooms.hall import Hall
from gridhall.rooms.kinds import OFFERINGS
from gridhall.runtime.metrics import Metrics
from gridhall.runtime.policy import Policy
from gridhall.store.store import open_store


@dataclass(frozen=True, kw_only=True)
class Configuration:
    redis_url: str
    wait_replicas: int
    site: Site
    limits: Limits
    policy: Policy
    log_json: bool


def run_node(config: Configuration, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    configure_logs(config.log_json)
    _allow_open_files(2 * config.limits.max_connections + 1024)
    uvloop.run(_serve(config, listener, on_ready))


async def _serve(
    config: Configuration, listener: socket.socket, on_ready: Callable[[], None]
) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    metrics = Metrics()
    async with AsyncExitStack() as stack:
        store = await stack.enter_async_context(
            open_store(config.redis_url, metrics, config.wait_replicas)
        )
        hall = Hall(store, Catalogue(OFFERINGS), config.policy)
        await hall.start()
        stack.push_async_callback(hall.stop)
        node = Node(hall, config.site, config.limits, metrics)
        gc.freeze()  # What exists by now lives for good, so collections need not look at it.
        # At the default of 700, the moves in flight alone would set off collections all the time.
        gc.set_threshold(20_000, 5, 5)
        on_ready()
        await node.serve(listener, stop)


def _allow_open_files(wanted: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
