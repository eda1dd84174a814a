"""Who is in a room, as each node has stored it."""

from collections.abc import Callable, Mapping
from itertools import chain

from gridhall.store.keys import RoomKeys
from gridhall.store.node_messages import NodeMessage
from gridhall.store.script import Argument, Scripts
from gridhall.wire.refusal import Refusal


class Rosters:
    def __init__(self, scripts: Scripts) -> None:
        self._presence = scripts("presence")

    async def read(self, room: RoomKeys) -> dict[str, bytes]:
        """Who is in the room, by node. Dead nodes may be among them."""
        return _by_node(await self._presence(room.bucket, (room.head, room.part("presence"))))

    def exchange(
        self,
        room: RoomKeys,
        message: NodeMessage,
        own: bytes,
        dead: Mapping[str, bytes],
        must_tell: bool,
        subscribed: bool,
        then: Callable[[dict[str, bytes] | Refusal], None],
    ) -> None:
        """Store this node's roster, send the message if asked, and give `then` the others."""
        told = message.packed() if must_tell else ""
        args: list[Argument] = [message.node, own, told, int(subscribed)]
        args += chain.from_iterable(dead.items())
        self._presence.call(
            room.bucket,
            (room.head, room.part("presence")),
            args,
            lambda reply: then(reply if isinstance(reply, Refusal) else _by_node(reply)),
        )


def _by_node(reply: list[bytes]) -> dict[str, bytes]:
    return {reply[at].decode(): reply[at + 1] for at in range(0, len(reply), 2)}
