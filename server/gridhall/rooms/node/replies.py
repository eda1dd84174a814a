"""Answering a room's requests, once the draft that they were judged on holds."""

from dataclasses import dataclass

from gridhall.rooms.commit.judge import Outcome, Question, require_member, require_space
from gridhall.rooms.extension import ExtensionRequest
from gridhall.rooms.heartbeat import Heartbeat
from gridhall.rooms.member import JoinRoom, LeaveRoom, Member, Request
from gridhall.rooms.node.members import Members
from gridhall.rooms.node.queries import Queries
from gridhall.runtime.tasks import Tasks
from gridhall.store.guests import Guests
from gridhall.store.turns import Turns
from gridhall.wire.encoding import ok
from gridhall.wire.refusal import Refusal, as_refusal


@dataclass(eq=False)
class Replies:
    guests: Guests
    turns: Turns
    heartbeat: Heartbeat
    queries: Queries
    in_flight: Tasks
    rooms_joined: int

    def reply(self, members: Members, request: Request, outcome: Outcome) -> None:
        """Give a request whose outcome is not just an `ok` exactly one answer, now or later."""
        try:
            match outcome:
                case Refusal():
                    request.peer.refuse(request.id, outcome, members.code)
                case JoinRoom():
                    self._admit(members, request, outcome)
                case LeaveRoom():
                    members.dismiss(request.peer)
                    request.peer.send(ok(request.id))
                case Question(query, state):
                    kind = members.replica.kind
                    state, people = kind.for_queries(state), kind.people(state)
                    self.queries.ask(request, query, state, people, members.code)
                case ExtensionRequest():
                    self._hand_to_extension(members, request, outcome)
        except Exception as failure:
            request.peer.refuse(request.id, as_refusal(failure), members.code)

    def _admit(self, members: Members, request: Request, join: JoinRoom) -> None:
        peer, replica, wants_to_play = request.peer, members.replica, join.role == "player"
        # Again: it may have joined others during the commit.
        require_space(peer, members.code, self.rooms_joined)
        plays = wants_to_play and replica.kind.plays(replica.state, peer.user)
        peer.send(ok(request.id, {"role": "player" if plays else "spectator"}), plays)
        member = members.by_peer.get(peer)
        if join.snapshot or member is None:
            members.admit(Member(peer, wants_to_play, plays, join.understands))
        else:
            member.wants_to_play, member.plays = wants_to_play, plays
            member.understands = join.understands
            for extension in members.extensions:
                extension.resync()
        now = max(self.heartbeat.now(), replica.time)
        if plays:
            self.guests.remember_room_soon(peer.user, replica.kind.name, members.code, now)
            if peer.user in replica.kind.expected(replica.state):
                self.in_flight.spawn(self.turns.note(peer.user, members.code, now))
        else:
            self.guests.remember_watching_soon(peer.user, members.code, now)

    def _hand_to_extension(
        self, members: Members, request: Request, body: ExtensionRequest
    ) -> None:
        extension = next(each for each in members.extensions if type(body) in each.requests)
        if not body.members_only:
            request.member = Member(request.peer, wants_to_play=False)
        fields = extension.handle(require_member(members.by_peer, request), body)
        if fields is None:
            request.peer.send(ok(request.id), False)
        else:
            self.in_flight.spawn(request.answer(fields))
