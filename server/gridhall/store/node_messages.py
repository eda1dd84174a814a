"""What nodes tell each other on a room's channel, outside its log."""

from msgspec import Struct, msgpack

from gridhall.store.keys import RoomKeys
from gridhall.store.script import Scripts

NODE_MESSAGE = b"n"
"""Marks one on the channel. commit.lua marks an entry with e, and delete.lua its end with d."""


class NodeMessage(Struct, array_like=True):
    node: str
    topic: str
    body: bytes = b""

    def packed(self) -> bytes:
        return NODE_MESSAGE + msgpack.encode(self)


decode_node_message = msgpack.Decoder(NodeMessage).decode


class NodeMessages:
    def __init__(self, scripts: Scripts) -> None:
        self._publish = scripts("publish")

    def send(self, room: RoomKeys, message: NodeMessage) -> None:
        self._publish.call(room.bucket, [room.head], [message.packed()])
