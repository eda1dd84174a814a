"""Judging a room's requests before a commit, and answering them after it."""

import hmac
import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, TypeAlias

from gridhall.rooms.codes import request_digest, room_key
from gridhall.rooms.companion import Aside
from gridhall.rooms.draft import Draft
from gridhall.rooms.kind import Command, Join, Query
from gridhall.rooms.member import Member, Peer, Request
from gridhall.wire.encoding import AskKey, CommandOk, JoinRoom, LeaveRoom, encode, ok
from gridhall.wire.refusal import Refusal

if TYPE_CHECKING:
    from gridhall.rooms.room import Room

Action: TypeAlias = Callable[["Room", Request], None]

logger = logging.getLogger(__name__)


def as_refusal(failure: Exception) -> Refusal:
    """Any other exception is a bug, and is logged."""
    if isinstance(failure, Refusal):
        return failure
    logger.error("failed on a request", exc_info=failure)
    return Refusal("internal", "The server failed on this request. Nothing is wrong on your side.")


def judge(room: "Room", draft: Draft, batch: Sequence[Request]) -> None:
    """Add the requests' events to the draft. Nothing else changes until `conclude`."""
    offering = room.replica.offering
    for request in batch:
        try:
            body: Any = offering.requests.parse(request.type, request.frame)
            if request.type in offering.commands:
                request.outcome = _judge_command(room, draft, request, body)
            else:
                request.outcome = _judge_other(room, draft, request, body)
        except Refusal as refusal:
            request.outcome = refusal.with_traceback(None)


def conclude(room: "Room", batch: Sequence[Request]) -> None:
    """Give each request exactly one answer."""
    for request in batch:
        outcome = request.outcome
        if isinstance(outcome, bytes):
            request.peer.send(outcome)
        elif isinstance(outcome, Refusal):
            request.peer.refuse(request.id, outcome, room.code)
        else:
            try:
                outcome(room, request)
            except Exception as failure:
                request.peer.refuse(request.id, as_refusal(failure), room.code)


def _judge_other(room: "Room", draft: Draft, request: Request, body: object) -> bytes | Action:
    match body:
        case JoinRoom():
            return _judge_join(room, draft, request, body)
        case LeaveRoom():
            return _leave
        case AskKey():
            return _judge_key(room, draft, request)
        case Query():
            return partial(_ask, body, draft.state)
        case _:
            assert isinstance(body, Aside)
            return partial(_hand_to_companion, body)


def _member(room: "Room", request: Request) -> Member:
    member = room.members.get(request.peer) or request.member
    if member is None:
        raise Refusal("not_allowed", "Join the room first.")
    return member


def _judge_command(room: "Room", draft: Draft, request: Request, command: Command) -> bytes:
    user = request.peer.user
    digest = request_digest(user, request.id)
    # Looked up before anything else: a resent move is owed its `ok`, and not `occupied`.
    seq = draft.earlier_answer(digest)
    if seq is None:
        member = _member(room, request)
        if command.players_only and not (
            member.wants_to_play and room.kind.plays(draft.state, user)
        ):
            raise Refusal("not_allowed", "Spectators can only watch.")
        seq = draft.decide(user, command, digest)
    if command.seq_alias:
        return ok(request.id, {"seq": seq, command.seq_alias: seq})
    return encode(CommandOk(request.id, seq))


def _judge_join(room: "Room", draft: Draft, request: Request, join: JoinRoom) -> Action:
    peer = request.peer
    _require_space(room, peer)
    wants_to_play = join.role == "player"
    digest = request_digest(peer.user, request.id)
    if wants_to_play and draft.earlier_answer(digest) is None:
        grant = None if join.key is None else _grant_of(room, draft, join.key)
        draft.decide(peer.user, Join(grant), digest)
    draft.admits = True
    return partial(_admit, wants_to_play, join.snapshot)


def _require_space(room: "Room", peer: Peer) -> None:
    most = room.hall.policy.rooms_joined
    if 0 < most <= len(peer.rooms) and room.code not in peer.rooms:
        raise Refusal("rate_limited", "A connection can be in {most} rooms at most.", most=most)


def _grant_of(room: "Room", draft: Draft, key: str) -> str:
    for label in room.kind.grants(draft.state).values():
        expected = room_key(room.hall.pulse.secret, room.code, label)
        if hmac.compare_digest(expected.encode(), key.encode()):
            return label
    raise Refusal("not_allowed", "This link has been used or withdrawn. Ask for a new one.")


def _admit(wants_to_play: bool, snapshot: bool, room: "Room", request: Request) -> None:
    peer = request.peer
    _require_space(room, peer)  # Again: it may have joined others during the commit.
    plays = wants_to_play and room.kind.plays(room.state, peer.user)
    peer.send(ok(request.id, {"role": "player" if plays else "spectator"}), plays)
    member = room.members.get(peer)
    if snapshot or member is None:
        room.audience.admit(Member(peer, wants_to_play, plays))
    else:
        member.wants_to_play, member.plays = wants_to_play, plays
        for companion in room.audience.companions:
            companion.resync()
    if plays:
        room.hall.store.guests.remember_room_soon(peer.user, room.kind.name, room.code, room.now())


def _leave(room: "Room", request: Request) -> None:
    room.audience.dismiss(request.peer)
    request.peer.send(ok(request.id))


def _judge_key(room: "Room", draft: Draft, request: Request) -> bytes:
    label = room.kind.grants(draft.state).get(request.peer.user)
    if label is None:
        raise Refusal("not_allowed", "You have no key to give out in this room.")
    return ok(request.id, {"key": room_key(room.hall.pulse.secret, room.code, label)})


def _ask(query: Query, state: Any, room: "Room", request: Request) -> None:
    async def answer() -> Mapping[str, Any]:
        names = await room.hall.store.guests.names(room.kind.people(state))
        return await room.hall.pool.run(query.answer, state, names)

    room.hall.queries.ask(request, answer)


def _hand_to_companion(aside: Aside, room: "Room", request: Request) -> None:
    companion = next(each for each in room.audience.companions if type(aside) in each.asides)
    fields = companion.handle(_member(room, request), aside)
    if fields is None:
        request.peer.send(ok(request.id), False)
    else:
        room.hall.spawn(answer_later(request, fields))


async def answer_later(request: Request, fields: Awaitable[Mapping[str, Any]]) -> Refusal | None:
    """Give the request exactly one answer, however the work ends. Returns it if it is a no."""
    try:
        request.peer.send(ok(request.id, await fields))
    except Exception as failure:
        refusal = as_refusal(failure)
        request.peer.refuse(request.id, refusal)
        return refusal
    return None
