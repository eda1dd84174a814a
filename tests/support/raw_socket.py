"""A WebSocket client with no manners: it reads only when told to, and answers no ping."""

import socket
from uuid import uuid4

import msgpack
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from tests.support.waiting import PATIENCE


class RawSocket:
    def __init__(self, server):
        self.socket = socket.socket()
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 16384)
        self.socket.settimeout(PATIENCE)
        self.socket.connect(("127.0.0.1", server.port))
        uri = parse_uri(f"ws://127.0.0.1:{server.port}/ws")
        self.protocol = ClientProtocol(uri, subprotocols=["gridhall.v1"], max_size=None)
        self.protocol.send_request(self.protocol.connect())
        self.socket.sendall(b"".join(self.protocol.data_to_send()))
        self.read()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()

    def frame(self, type, **fields):
        request = msgpack.packb({"type": type, "id": uuid4().hex} | fields)
        return Frame(Opcode.BINARY, request).serialize(mask=True)

    def send(self, type, **fields):
        self.socket.sendall(self.frame(type, **fields))

    def read(self, size=16384):
        """The messages that this many more bytes complete. Raises ConnectionError at the end."""
        if not (data := self.socket.recv(size)):
            raise ConnectionError
        self.protocol.receive_data(data)
        frames = [each for each in self.protocol.events_received() if isinstance(each, Frame)]
        return [msgpack.unpackb(each.data) for each in frames if each.opcode is Opcode.BINARY]

    def read_to_the_end(self):
        """The close code, or None if the server just hung up."""
        try:
            while True:
                self.read()
        except ConnectionError:
            return self.protocol.close_rcvd and self.protocol.close_rcvd.code
