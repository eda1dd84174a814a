"""Runs one node until a signal comes."""

import asyncio
import gc
import resource
import signal
import socket
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pkgutil import resolve_name

import uvloop

from gridhall.app import build_node
from gridhall.cli.logs import configure_logs
from gridhall.net.limits import Limits
from gridhall.net.site import Site
from gridhall.runtime.memory import return_large_blocks
from gridhall.runtime.metrics import Metrics
from gridhall.runtime.policy import Policy
from gridhall.store.store import open_store


@dataclass(frozen=True, kw_only=True)
class Configuration:
    app: str
    """Where to import the `App` from, which a spawned worker must do for itself."""
    redis_url: str
    wait_replicas: int
    site: Site
    limits: Limits
    policy: Policy
    log_json: bool


def run_node(config: Configuration, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    configure_logs(config.log_json)
    _allow_open_files(2 * config.limits.max_connections + 1024)
    return_large_blocks()
    uvloop.run(_serve(config, listener, on_ready))


async def _serve(
    config: Configuration, listener: socket.socket, on_ready: Callable[[], None]
) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    app, metrics = resolve_name(config.app), Metrics()
    async with (
        open_store(config.redis_url, metrics, config.wait_replicas) as store,
        build_node(app, store, metrics, config.site, config.limits, config.policy) as server,
    ):
        gc.freeze()  # What exists by now lives for good, so collections need not look at it.
        # At the default of 700, the moves in flight alone would set off collections all the time.
        gc.set_threshold(20_000, 5, 5)
        on_ready()
        await server.serve(listener, stop)


def _allow_open_files(wanted: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
