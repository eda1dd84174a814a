"""The flags of `gridhall serve`."""

import logging
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from ipaddress import ip_network
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import click

from gridhall.cli.logs import configure_logs
from gridhall.cli.options import option, options_of, settings_from, storage_options
from gridhall.cli.serve.listener import announce, lan_url, listen, local_url
from gridhall.cli.serve.supervisor import supervise
from gridhall.cli.serve.worker import Configuration, run_node
from gridhall.net.limits import Limits
from gridhall.net.site import Site
from gridhall.runtime.policy import Policy
from gridhall.store.private import private_redis

logger = logging.getLogger(__name__)


def _site_url(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.path.strip("/"):
        raise ValueError("give an address with no path, like https://games.example.org")
    return f"{parts.scheme}://{parts.netloc}"


@click.command()
@option("--host", default="127.0.0.1", help="0.0.0.0 lets other computers in.")
@option("--port", default=8765, type=click.IntRange(0, 65535), metavar="N", help="0: any free one.")
@storage_options
@option(
    "--wait-replicas",
    default=0,
    type=click.IntRange(0),
    metavar="N",
    help="Redis replicas that must have a change before it is acknowledged.",
)
@option("--workers", default=1, type=click.IntRange(1), metavar="N", help="Nodes on this port.")
@option("--public-url", type=_site_url, metavar="URL", help="The address that invitations use.")
@option(
    "--trusted-proxy",
    multiple=True,
    type=lambda text: ip_network(text, strict=False),
    metavar="NETWORK",
    help="A proxy whose X-Forwarded-For counts. May be repeated.",
)
@option("--no-rate-limits", is_flag=True, help="Lift rates and quotas, for load tests.")
@option("--log-json", is_flag=True, help="Log one JSON object a line.")
@options_of(Policy)
@options_of(Limits)
@click.pass_obj
def serve(
    app: str, /, host: str, port: int, data_dir: Path, redis_url: str | None, **flags: Any
) -> None:
    """Run the server.

    Each flag is also an environment variable: --data-dir is GRIDHALL_DATA_DIR, and so on.
    """
    configure_logs(flags["log_json"])
    limits = settings_from(flags, Limits)
    with ExitStack() as stack:
        listener = stack.enter_context(listen(host, port))
        site = Site(
            public_url=flags["public_url"],
            lan_url=lan_url(listener),
            trusted_proxies=flags["trusted_proxy"],
        )
        policy = settings_from(flags, Policy)
        if flags["no_rate_limits"]:
            limits, policy = limits.without_rates(), replace(policy, chat_lines=0, rooms_joined=0)
        config = Configuration(
            app=app,
            redis_url=redis_url or stack.enter_context(private_redis(data_dir, logger.info)),
            wait_replicas=flags["wait_replicas"],
            site=site,
            limits=limits,
            policy=policy,
            log_json=flags["log_json"],
        )
        run = run_node if flags["workers"] == 1 else partial(supervise, flags["workers"])
        run(config, listener, partial(announce, local_url(listener), site))
