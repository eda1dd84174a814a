"""How a node is reached."""

from collections.abc import Sequence
from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Network
from urllib.parse import urlsplit


@dataclass(frozen=True, kw_only=True)
class Site:
    public_url: str | None = None
    lan_url: str | None = None
    trusted_proxies: Sequence[IPv4Network | IPv6Network] = ()
    build: str = ""
    """Names the build of the page that is served."""

    def allows(self, origin: str, host: str) -> bool:
        """Whether a page from `origin` is this site's own, given the request's Host header."""
        own = {host.lower(), _authority(self.public_url or "")} - {""}
        return _authority(origin) in own


def _authority(url: str) -> str:
    """The host and port as a browser writes them: in lower case, with no default port."""
    try:
        parts = urlsplit(url.lower())
    except ValueError:
        return ""
    return parts.netloc.removesuffix(":443" if parts.scheme == "https" else ":80")
