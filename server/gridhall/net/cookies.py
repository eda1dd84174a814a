"""A browser's token, kept in a cookie that scripts cannot read and Safari does not erase."""

import re
from http import HTTPStatus
from urllib.parse import urlsplit

from websockets.http11 import Request, Response

from gridhall.net.pages import respond
from gridhall.net.site import Site

PATH = "/session"
SECONDS = 400 * 24 * 3600
"""The longest that browsers allow."""

_TOKEN = r"([\w.-]{1,64})"


def token_in(request: Request, site: Site) -> str:
    """Empty unless one of this site's own pages has made the request."""
    name = _name_for(request, site)
    cookies = "; ".join(request.headers.get_all("Cookie"))
    found = re.findall(rf"(?:^|; ){name}={_TOKEN}(?=;|$)", cookies, re.ASCII) if name else []
    return found[0] if found else ""


def answer(request: Request, site: Site) -> Response:
    """POST stores the bearer token, or else renews the cookie. DELETE removes it."""
    if request.method not in ("POST", "DELETE"):
        return respond(HTTPStatus.METHOD_NOT_ALLOWED, "Use POST.", {"Allow": "POST, DELETE"})
    if not (name := _name_for(request, site)):
        return respond(HTTPStatus.FORBIDDEN, "Only this site's own pages have a session.")
    token, seconds = "", 0
    if request.method == "POST":
        offered = "".join(request.headers.get_all("Authorization"))
        bearer = re.fullmatch(f"Bearer {_TOKEN}", offered, re.ASCII)
        token, seconds = bearer[1] if bearer else token_in(request, site), SECONDS
        if not token or (offered and not bearer):
            return respond(HTTPStatus.BAD_REQUEST, "There is no token to keep.")
    secure = "; Secure" if name.startswith("__Host-") else ""
    cookie = f"{name}={token}; Max-Age={seconds}; Path=/; HttpOnly; SameSite=Lax{secure}"
    return respond(HTTPStatus.OK, "ok", {"Set-Cookie": cookie})


def _name_for(request: Request, site: Site) -> str | None:
    """Cookies ignore the scheme and the port, so the name carries those of the page's origin."""
    origins, host = request.headers.get_all("Origin"), "".join(request.headers.get_all("Host")[:1])
    if len(origins) != 1 or not site.allows(origins[0], host):
        return None
    origin = urlsplit(origins[0])
    port = "".join(re.findall(r":([0-9]+)$", origin.netloc))
    return {"http": f"gridhall{port}", "https": f"__Host-gridhall{port}"}.get(origin.scheme)
