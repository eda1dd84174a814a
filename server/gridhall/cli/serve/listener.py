"""The listening socket, and the addresses by which people reach it."""

import socket
import sys
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

import click
import segno

from gridhall.net.server import BACKLOG
from gridhall.net.site import Site
from gridhall.wire.refusal import Refusal

_DOCUMENTATION_ADDRESS = ("192.0.2.1", 9)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server(
            (host, port), family=family, backlog=BACKLOG, dualstack_ipv6=host == "::"
        )
    except (OSError, ValueError, TypeError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise Refusal(
            "unavailable",
            "Cannot listen on {host} port {port}: {cause}. Try another --port or --host.",
            host=host,
            port=port,
            cause=cause.partition(" (while")[0],
        ) from None


def local_url(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return _url("127.0.0.1" if ip_address(host).is_unspecified else host, port)


def lan_url(listener: socket.socket) -> str | None:
    host, port = listener.getsockname()[:2]
    if ip_address(host).is_unspecified:
        host = _outward_address() or "127.0.0.1"
    return None if ip_address(host).is_loopback else _url(host, port)


def announce(listener_url: str, site: Site) -> None:
    shared = next((url for url in (site.public_url, site.lan_url) if url and _is_shared(url)), None)
    # A terminal that cannot show this, or has gone, is no reason to stop serving.
    with suppress(OSError, UnicodeEncodeError):
        click.echo(f"gridhall is running at {listener_url}")
        if shared:
            click.echo(f"Others can open {shared}")
            segno.make_qr(shared).terminal(compact=True, border=2)
            sys.stdout.flush()
        else:
            click.echo(
                "Only this computer can open it. "
                "To let others in, use --host 0.0.0.0 (or: make run HOST=0.0.0.0)"
            )


def _is_shared(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return not ip_address(host).is_loopback
    except ValueError:
        return host != "localhost"


def _outward_address() -> str | None:
    # Connecting a UDP socket sends nothing: it only asks the kernel which address it would use.
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_DOCUMENTATION_ADDRESS)
        return str(probe.getsockname()[0])
    return None


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
