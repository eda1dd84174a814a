import gzip
import re
import socket

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.client import open_socket


def raw(server, request):
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.sendall(request)
        return connection.makefile("rb").read()


def test_the_page_and_its_assets_are_served_with_a_strict_policy(common_server):
    response = common_server.get("/")
    page = response.read()
    assert "default-src 'self'" in response.headers["Content-Security-Policy"]
    assert "unsafe" not in response.headers["Content-Security-Policy"]
    assert common_server.get("/r/0123456789?from=chat").read() == page

    script = re.search(r'src="(/assets/[^"]+\.js)"', page.decode())[1]
    zipped = common_server.get(script, **{"Accept-Encoding": "gzip"})
    assert "javascript" in zipped.headers["Content-Type"]
    assert gzip.decompress(zipped.read()) == common_server.get(script).read()


@pytest.mark.parametrize("ending", ["js", "css"])
def test_another_builds_app_is_answered_with_this_one_but_not_for_keeps(common_server, ending):
    own = re.search(rf'"(/assets/app-\w+\.{ending})"', common_server.get("/").read().decode())[1]
    response = common_server.get(f"/assets/app-AAAAAAAA.{ending}")
    assert (response.status, response.headers["Cache-Control"]) == (200, "no-cache")
    assert response.read() == common_server.get(own).read()


@pytest.mark.parametrize("path", ["/../kind.py", "/assets/../../kind.py", "/%2e%2e/kind.py", "//"])
def test_no_path_leads_out_of_the_bundle(common_server, path):
    response = raw(common_server, f"GET {path} HTTP/1.1\r\nHost: x\r\n\r\n".encode())
    assert response.startswith(b"HTTP/1.1 404")
    assert response.endswith(common_server.get("/").read())


@pytest.mark.parametrize(
    ("sent", "status", "body"),
    [
        (b"GET /healthz HTTP/1.0\r\n\r\n", 200, b"ok\n"),
        (b"HEAD /healthz HTTP/1.1\r\nHost: x\r\n\r\n", 200, b""),
        (b"DELETE / HTTP/1.1\r\nHost: x\r\n\r\n", 405, b"Use GET.\n"),
        (b"nonsense\r\n\r\n", 400, b"This server takes GET requests only.\n"),
    ],
)
def test_plain_http(common_server, sent, status, body):
    head, _, rest = raw(common_server, sent).partition(b"\r\n\r\n")
    assert (int(head.split()[1]), rest) == (status, body)


async def test_only_the_sites_own_pages_may_connect(start_server):
    server = start_server("--public-url", "https://Games.example.org:443/")
    for origin in (None, server.url, "https://games.example.org"):
        async with open_socket(server.url, origin=origin) as accepted:
            assert accepted.subprotocol == "gridhall.v1"
    for origin in ("https://example.org", "http://127.0.0.1:1", "null", "http://["):
        with pytest.raises(InvalidStatus, match="403"):
            await open_socket(server.url, origin=origin)
