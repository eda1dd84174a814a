"""From `--redis-url` to a link that is known to work."""

import logging
import re
from typing import Any
from urllib.parse import urlsplit

from redis.asyncio import Redis, RedisCluster
from redis.asyncio.cluster import ClusterNode
from redis.asyncio.connection import parse_url
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from gridhall.store.cluster import ClusterLink
from gridhall.store.failures import FAILURES
from gridhall.store.link import Link, PrimaryLink
from gridhall.store.sentinel import SentinelLink
from gridhall.store.url import Url
from gridhall.wire.refusal import Refusal

OLDEST_VERSION = 7
TIMEOUT_SECONDS = 3.0
SENTINEL_TIMEOUT_SECONDS = 0.5

_OPTIONS: dict[str, Any] = {
    # A retry could run a script twice. Clients resend instead, and duplicates are found.
    "retry": Retry(NoBackoff(), 0),
    "socket_timeout": TIMEOUT_SECONDS,
    "socket_connect_timeout": TIMEOUT_SECONDS,
    "protocol": 2,
    # Batching needs only a few connections a lane, so this is never reached.
    "max_connections": 4096,
}
_CLUSTER_OPTIONS: dict[str, Any] = _OPTIONS | {"require_full_coverage": False}

_GROUP_SCHEME = re.compile(r"(?P<plain>rediss?)\+(?P<mode>sentinel|cluster)://")
_GROUP_PLACE = re.compile(r"(?P<hosts>[^/?]*)/?(?P<name>[^/?]*)(?P<database>.*)", re.DOTALL)

logger = logging.getLogger(__name__)


async def connect(text: str, replicas: int = 0) -> Link:
    url, link = Url.read(text), None
    url = url._replace(query=_without_reply_options(url.query))
    try:
        link = _open(url)
        infos = await link.info()
        if isinstance(link, PrimaryLink) and infos[0].get("cluster_enabled"):
            await link.close()
            link = ClusterLink(RedisCluster.from_url(str(url), **_CLUSTER_OPTIONS))
            infos = await link.info()
        _inspect(infos, replicas)
    except (*FAILURES, ValueError, TypeError) as failure:
        if link:
            await link.close()
        if url.is_ambiguous:
            raise Refusal(
                "unavailable",
                "Cannot use Redis, and saying why could show its password. "
                "In the URL's passwords, write ? as %3F and @ as %40.",
            ) from None
        raise Refusal(
            "unavailable",
            "Cannot use Redis at {url}: {cause}",
            url=url.scheme + url.place.partition("?")[0],
            cause=str(failure).partition(" : ")[0] or type(failure).__name__,
        ) from None
    link.replicas = replicas
    return link


def _without_reply_options(query: str) -> str:
    """They may suit other programs that share the URL, but replies are read here as RESP2 bytes."""
    ignored = ("protocol=", "decode_responses=")
    kept = [option for option in query[1:].split("&") if not option.startswith(ignored)]
    return "?" + "&".join(kept) if any(kept) else ""


def _open(url: Url) -> Link:
    group, place = _GROUP_SCHEME.fullmatch(url.scheme), _GROUP_PLACE.fullmatch(url.place)
    if not (group and place):
        return PrimaryLink(Redis.from_url(str(url), **_OPTIONS))

    # Without its hosts and its name, it is a URL that redis-py can read.
    plain = url._replace(scheme=f"{group['plain']}://", place=place["database"])
    given: dict[str, Any] = dict(parse_url(str(plain)))
    if given.pop("connection_class", None):
        given["ssl"] = True
    if group["mode"] == "cluster":
        seeds = [ClusterNode(*address) for address in _addresses(place["hosts"], 6379)]
        return ClusterLink(RedisCluster(startup_nodes=seeds, **_CLUSTER_OPTIONS | given))

    if not place["name"]:
        raise ValueError("name the primary, as in redis+sentinel://HOST:26379/NAME")
    for_sentinels = _OPTIONS | {
        "password": given.pop("sentinel_password", None),
        "socket_timeout": SENTINEL_TIMEOUT_SECONDS,
        "socket_connect_timeout": SENTINEL_TIMEOUT_SECONDS,
        **{name: value for name, value in given.items() if name.startswith("ssl")},
    }
    sentinels = _addresses(place["hosts"], 26379)
    return SentinelLink(sentinels, place["name"], _OPTIONS | given, for_sentinels)


def _addresses(hosts: str, default_port: int) -> list[tuple[str, int]]:
    parsed = [urlsplit(f"//{host}") for host in hosts.split(",")]
    return [(each.hostname or "", each.port or default_port) for each in parsed]


def _inspect(infos: list[dict[str, Any]], replicas: int) -> None:
    for version in {str(info["redis_version"]) for info in infos}:
        if int(version.partition(".")[0]) < OLDEST_VERSION:
            raise ValueError(f"it is version {version}, and {OLDEST_VERSION}.0 is needed")
    if not all(info.get("aof_enabled") for info in infos):
        logger.warning("Redis has appendonly off: if it crashes, acknowledged moves are lost")
    if any(info.get("maxmemory") and info["maxmemory_policy"] != "noeviction" for info in infos):
        logger.warning("Redis may evict rooms: set its maxmemory-policy to noeviction")
    if any(info.get("connected_slaves", 0) < replicas for info in infos):
        logger.warning("Redis has fewer replicas than --wait-replicas: changes will be refused")
