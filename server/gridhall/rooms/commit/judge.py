"""Judging a room's requests. Nothing but the draft changes until that is committed."""

import hmac
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from msgspec.structs import replace

from gridhall.rooms.codes import request_digest, room_key
from gridhall.rooms.commit.draft import Draft
from gridhall.rooms.extension import ExtensionRequest
from gridhall.rooms.heartbeat import Heartbeat
from gridhall.rooms.kind import Command, JobHandlers, Join, Query
from gridhall.rooms.member import AskKey, JoinRoom, LeaveRoom, Member, Peer, Request
from gridhall.runtime.tasks import Soon
from gridhall.wire.encoding import CommandOk, encode, ok
from gridhall.wire.refusal import Refusal


class Question(NamedTuple):
    """A query, and the state at its place in the batch."""

    query: Query
    state: Any


Outcome: TypeAlias = bytes | Refusal | JoinRoom | LeaveRoom | Question | ExtensionRequest
"""What a request gets if its draft holds: an `ok`, an error, or something to carry out."""


def require_member(members: Mapping[Peer, Member], request: Request) -> Member:
    member = members.get(request.peer) or request.member
    if member is None:
        raise Refusal("not_allowed", "Join the room first.")
    return member


def require_space(peer: Peer, code: str, most: int) -> None:
    if 0 < most <= len(peer.rooms) and code not in peer.rooms:
        raise Refusal("rate_limited", "A connection can be in {most} rooms at most.", most=most)


class Referee:
    def __init__(self, heartbeat: Heartbeat, job_handlers: JobHandlers, rooms_joined: int) -> None:
        self._heartbeat = heartbeat
        self.job_handlers = job_handlers
        self.soon = Soon()
        self._rooms_joined = rooms_joined

    def judge(self, draft: Draft, members: Mapping[Peer, Member], batch: Sequence[Request]) -> None:
        """Add the requests' events to the draft, and set their outcomes. May run in a thread."""
        room_type = draft.replica.room_type
        for request in batch:
            try:
                body: Any = room_type.requests.parse(request.type, request.frame)
                if request.type in room_type.commands:
                    request.outcome = _judge_command(draft, members, request, body)
                else:
                    request.outcome = self._judge_other(draft, request, body)
            except Refusal as refusal:
                request.outcome = refusal.with_traceback(None)

    def _judge_other(self, draft: Draft, request: Request, body: Any) -> Outcome:
        match body:
            case JoinRoom():
                self._judge_join(draft, request, body)
            case AskKey():
                return self._judge_key(draft, request)
            case Query():
                return Question(body, draft.state)
        assert isinstance(body, JoinRoom | LeaveRoom | ExtensionRequest)
        return body

    def _judge_join(self, draft: Draft, request: Request, join: JoinRoom) -> None:
        peer = request.peer
        require_space(peer, draft.replica.code, self._rooms_joined)
        digest = request_digest(peer.user, request.id)
        if join.role == "player" and draft.earlier_seq(digest) is None:
            grant = None if join.key is None else self._grant_of(draft, join.key)
            draft.decide(peer.user, Join(grant, peer.account), digest)
        draft.admits = True

    def _grant_of(self, draft: Draft, key: str) -> str:
        for label in draft.replica.kind.grants(draft.state).values():
            expected = room_key(self._heartbeat.secret, draft.replica.code, label)
            if hmac.compare_digest(expected.encode(), key.encode()):
                return label
        raise Refusal("not_allowed", "This link has been used or withdrawn. Ask for a new one.")

    def _judge_key(self, draft: Draft, request: Request) -> bytes:
        label = draft.replica.kind.grants(draft.state).get(request.peer.user)
        if label is None:
            raise Refusal("not_allowed", "You have no key to give out in this room.")
        return ok(request.id, {"key": room_key(self._heartbeat.secret, draft.replica.code, label)})


def _judge_command(
    draft: Draft, members: Mapping[Peer, Member], request: Request, command: Command
) -> bytes:
    user = request.peer.user
    digest = request_digest(user, request.id)
    # Looked up before anything else: a resent move is owed its `ok`, and not `occupied`.
    seq = draft.earlier_seq(digest)
    if seq is None:
        member = require_member(members, request)
        if command.players_only and not (
            member.wants_to_play and draft.replica.kind.plays(draft.state, user)
        ):
            raise Refusal("not_allowed", "Spectators can only watch.")
        if command.asks_account:
            command = replace(command, account=request.peer.account)
        seq = draft.decide(user, command, digest)
    if command.seq_alias:
        return ok(request.id, {"seq": seq, command.seq_alias: seq})
    return encode(CommandOk(request.id, seq))
