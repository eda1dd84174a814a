"""From `--redis-url` to a link that is known to work."""

import logging
import re
from typing import Any

from redis.asyncio import Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from gridhall.refusal import Refusal
from gridhall.store.link import FAILURES, Link

OLDEST_VERSION = 7
TIMEOUT_SECONDS = 3.0

logger = logging.getLogger(__name__)


def _options() -> dict[str, Any]:
    return {
        # A retry could run a script twice. Clients resend instead, and duplicates are found.
        "retry": Retry(NoBackoff(), 0),
        "socket_timeout": TIMEOUT_SECONDS,
        "socket_connect_timeout": TIMEOUT_SECONDS,
        "protocol": 2,
        # Batching holds each script to one connection a lane, so this is never reached.
        "max_connections": 4096,
    }


async def connect(url: str) -> Link:
    link = None
    try:
        link = Link(Redis.from_url(url, **_options()))
        await _inspect(link)
    except (*FAILURES, ValueError, TypeError) as failure:
        if link:
            await link.close()
        raise Refusal(
            "unavailable",
            "Cannot use Redis at {url}: {cause}",
            url=_without_secrets(url),
            cause=str(failure) or type(failure).__name__,
        ) from None
    return link


async def _inspect(link: Link) -> None:
    for info in await link.info("default"):
        version = str(info["redis_version"])
        if int(version.partition(".")[0]) < OLDEST_VERSION:
            raise ValueError(f"it is version {version}, and {OLDEST_VERSION}.0 is needed")
        if not info.get("aof_enabled"):
            logger.warning("Redis has appendonly off: if it crashes, acknowledged moves are lost")
        if info.get("maxmemory") and info.get("maxmemory_policy") != "noeviction":
            logger.warning("Redis may evict rooms: set its maxmemory-policy to noeviction")


def _without_secrets(url: str) -> str:
    return re.sub(r"^(\w[\w+]*://)?.*@", r"\1", url).partition("?")[0]
