"""From `--redis-url` to a link that is known to work."""

import logging
import re
from typing import Any
from urllib.parse import urlsplit

from redis.asyncio import Redis, RedisCluster, Sentinel
from redis.asyncio.cluster import ClusterNode
from redis.asyncio.connection import parse_url
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from gridhall.store.link import FAILURES, ClusterLink, Link, PrimaryLink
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

_GROUP_URL = re.compile(
    r"(?P<scheme>rediss?)\+(?P<mode>sentinel|cluster)://(?P<login>.*@)?(?P<hosts>[^/?]+)"
    r"(/(?P<name>[^/?]*)(?P<database>/\d+)?)?(?P<query>\?.*)?"
)

logger = logging.getLogger(__name__)


async def connect(url: str, replicas: int = 0) -> Link:
    link = None
    try:
        link = _open(url)
        infos = await link.info()
        if isinstance(link, PrimaryLink) and infos[0].get("cluster_enabled"):
            await link.close()
            link = ClusterLink(RedisCluster.from_url(url, **_CLUSTER_OPTIONS))
            infos = await link.info()
        _inspect(infos, replicas)
    except (*FAILURES, ValueError, TypeError) as failure:
        if link:
            await link.close()
        raise Refusal(
            "unavailable",
            "Cannot use Redis at {url}: {cause}",
            url=re.sub(r"^(\w[\w+]*://)?.*@", r"\1", url).partition("?")[0],
            cause=str(failure).partition(" : ")[0] or type(failure).__name__,
        ) from None
    link.replicas = replicas
    return link


def _open(url: str) -> Link:
    group = _GROUP_URL.fullmatch(url)
    if group is None:
        return PrimaryLink(Redis.from_url(url, **_OPTIONS))

    # Without its hosts and its name, it is a URL that redis-py can read.
    login, database, query = (group[part] or "" for part in ("login", "database", "query"))
    given: dict[str, Any] = dict(parse_url(f"{group['scheme']}://{login}{database}{query}"))
    if given.pop("connection_class", None):
        given["ssl"] = True
    if group["mode"] == "cluster":
        seeds = [ClusterNode(*address) for address in _addresses(group["hosts"], 6379)]
        return ClusterLink(RedisCluster(startup_nodes=seeds, **_CLUSTER_OPTIONS | given))

    if not group["name"]:
        raise ValueError("name the primary, as in redis+sentinel://HOST:26379/NAME")
    for_sentinels = _OPTIONS | {
        "password": given.pop("sentinel_password", None),
        "socket_timeout": SENTINEL_TIMEOUT_SECONDS,
        "socket_connect_timeout": SENTINEL_TIMEOUT_SECONDS,
        **{name: value for name, value in given.items() if name.startswith("ssl")},
    }
    sentinels = Sentinel(_addresses(group["hosts"], 26379), sentinel_kwargs=for_sentinels)
    return PrimaryLink(sentinels.master_for(group["name"], **_OPTIONS | given))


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
