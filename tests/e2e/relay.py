"""A relay between one page and the server, which can lose or refuse chosen messages."""

import msgpack

from tests.support.waiting import eventually


class Relay:
    def __init__(self):
        self.requests = []
        """Everything that the page has sent, on all of its sockets."""
        self.received = []
        """Everything that it has been given."""
        self.refuse = lambda request: None
        """The error code with which to answer a request in the server's place."""
        self.lose = lambda message: False
        """Whether a message from the server never arrives."""
        self._sockets = []
        """Both sides of the latest socket, until it is cut."""

    @classmethod
    async def on(cls, page):
        """Call this before the page loads."""
        relay = cls()
        await page.route_web_socket("**/ws", relay._connect)
        return relay

    def sent(self, *types):
        return [request for request in self.requests if request["type"] in types]

    async def until_sent(self, type, times=1):
        await eventually(lambda: len(self.sent(type)) >= times, f"{times} of {type}")

    async def until_answered(self, request):
        await eventually(lambda: any(each.get("id") == request["id"] for each in self.received))

    async def cut(self):
        """Nothing passes from this instant on, though the closing takes a while."""
        sockets, self._sockets = self._sockets, []
        for socket in sockets:
            await socket.close(code=1000)

    def _connect(self, page_side):
        server_side = page_side.connect_to_server()
        self._sockets = [server_side, page_side]

        def upward(frame):
            if page_side not in self._sockets:
                return
            request = msgpack.unpackb(frame)
            self.requests.append(request)
            if code := self.refuse(request):
                error = {"type": "error", "id": request["id"], "code": code, "message": "No."}
                page_side.send(msgpack.packb(error))
            else:
                server_side.send(frame)

        def downward(frame):
            message = msgpack.unpackb(frame)
            if page_side in self._sockets and not self.lose(message):
                self.received.append(message)
                page_side.send(frame)

        page_side.on_message(upward)
        server_side.on_message(downward)
