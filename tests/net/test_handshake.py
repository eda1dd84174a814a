import http.client
import socket
from contextlib import contextmanager

import pytest

from gridhall.net.handshake import MAX_REQUEST_BYTES

# The key, and the answer to it, are the example in RFC 6455, section 1.3.
REQUEST = (
    b"GET /ws HTTP/1.1\r\nHost: x\r\nConnection: keep-alive, Upgrade\r\nUpgrade: WebSocket\r\n"
    b"Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13\r\n"
    b"Sec-WebSocket-Extensions: permessage-deflate\r\n"
    b"Sec-WebSocket-Protocol: chat, gridhall.v1\r\n\r\n"
)
PING = b"\x89\x80mask"


@contextmanager
def answer(server, *pieces):
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        for piece in pieces:
            connection.sendall(piece)
        with http.client.HTTPResponse(connection) as response:
            response.begin()
            yield response


@pytest.mark.parametrize("size", [len(REQUEST), 1])
def test_a_request_is_accepted_in_whatever_pieces_it_comes(common_server, size):
    pieces = [REQUEST[at : at + size] for at in range(0, len(REQUEST), size)]
    with answer(common_server, *pieces) as response:
        assert response.status == 101
        assert response.headers["Sec-WebSocket-Accept"] == "s3pPLMBiTxaQ9kYGzzhZRbK+xOo="
        assert response.headers["Sec-WebSocket-Protocol"] == "gridhall.v1"
        assert "Sec-WebSocket-Extensions" not in response.headers


@pytest.mark.parametrize(
    ("right", "wrong", "status", "cause"),
    [
        (b"GET", b"PUT", 405, "PUT"),
        (b"HTTP/1.1", b"HTTP/1.0", 505, "HTTP/1.0"),
        (b"Upgrade: WebSocket", b"Upgrade: h2c", 426, "h2c"),
        (b"dGhlIHNh", b"", 400, "Sec-WebSocket-Key"),
        (b"dGhlIHNh", b"\xff\xfe", 400, "Sec-WebSocket-Key"),
        (b"Version: 13", b"Version: 8", 400, "Sec-WebSocket-Version"),
        (b"gridhall.v1", b"gridhall.v0", 400, "gridhall.v1"),
        (b"Host: x", b"Host x", 400, "GET requests only"),
        (b"Host: x", b"Content-Length: 1", 400, "GET requests only"),
        (b"Host: x", b"Transfer-Encoding: chunked", 400, "GET requests only"),
        (b"Host: x\r\n", b"Host: x\n", 400, "GET requests only"),
        (b"Host: x\r\n", b"Host: x\r\n" * 200, 400, "GET requests only"),
        (b"\r\n\r\n", b"\r\n\r\n" + PING, 400, "Wait for the answer"),
    ],
)
def test_a_faulty_request_is_refused_and_spoils_no_other(
    common_server, right, wrong, status, cause
):
    with answer(common_server, REQUEST.replace(right, wrong)) as response:
        assert response.status == status
        assert cause in response.read().decode()
    with answer(common_server, REQUEST) as response:
        assert response.status == 101


def test_a_request_that_goes_on_and_on_is_refused(common_server):
    endless = b"GET /ws HTTP/1.1\r\n" + (b"Padding: " + b"x" * 1000 + b"\r\n") * 40
    with answer(common_server, endless[: MAX_REQUEST_BYTES + 1]) as response:
        assert response.status == 400
