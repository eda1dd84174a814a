"""The answer to a request for a WebSocket (RFC 6455, section 4.2).

`websockets` judges the request, and words any refusal. Its state for each connection, and its
general way of building the acceptance, would add a tenth to the cost of a reconnection.
"""

from websockets.exceptions import InvalidHandshake
from websockets.http11 import Request, Response
from websockets.server import ServerProtocol
from websockets.typing import Subprotocol

SUBPROTOCOL = Subprotocol("gridhall.v1")

_judge = ServerProtocol(subprotocols=[SUBPROTOCOL])


def answer_upgrade(request: Request) -> bytes | Response:
    """The acceptance, ready to be written, or else the refusal."""
    try:
        accept, _, _ = _judge.process_request(request)
    except InvalidHandshake:
        return ServerProtocol(subprotocols=[SUBPROTOCOL]).accept(request)
    return (
        "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        f"Sec-WebSocket-Accept: {accept}\r\nSec-WebSocket-Protocol: {SUBPROTOCOL}\r\n\r\n"
    ).encode()
