"""Checks what clients were told against the logs, read straight from Redis."""

from collections import Counter

import msgpack

from gridhall.rooms.codes import request_digest
from gridhall.store.keys import RoomKeys
from tests.faults.workloads import WORKLOADS

LOGGED = {request for workload in WORKLOADS for request in workload.LOGGED}


class StoredLog:
    def __init__(self, redis, room):
        keys = RoomKeys(room)
        self.events, self.places, self.faults = {}, {}, []
        # Checkpoints trim a long log, and leave pages that say where each request was.
        for _, page in redis.xrange(keys.part("answers")):
            for digest, seq in msgpack.unpackb(page[b""]).items():
                self.places.setdefault(digest, set()).add(seq)
        if redis.exists(keys.part("damaged")):
            self.faults.append(f"forked log: {room}, which a node had to mend")
        previous = None
        for _, fields in redis.xrange(keys.log):
            after, tag, last, _, records, *_ = msgpack.unpackb(fields[b""])
            seq = last - sum(len(events) for _, events in records)
            if previous and previous != (after, seq):
                self.faults.append(f"forked log: {room} at {last}")
            previous = (tag, last)
            for digest, events in records:
                if digest:
                    self.places.setdefault(digest, set()).add(seq + 1)
                for event in events:
                    seq += 1
                    self.events[seq] = event
        self.faults += [
            f"happened twice: {room} at {sorted(seqs)}"
            for seqs in self.places.values()
            if len(seqs) > 1
        ]


def checked(survivors):
    """How many answers `audit` looks for in the logs, by their requests' type."""
    types = (asked["type"] for each in survivors for asked, _ in each.answers)
    return Counter(type for type in types if type in LOGGED)


def audit(redis, survivors, truth):
    """Every broken promise, as a sentence. `truth` maps each room to a fresh `View` of it."""
    rooms = {asked.get("room") for each in survivors for asked, _ in each.answers} - {None}
    logs = {room: StoredLog(redis, room) for room in rooms | truth.keys()}
    faults = [fault for log in logs.values() for fault in log.faults]
    seen = {}
    for survivor in survivors:
        faults += survivor.complaints
        faults += _check_answers(survivor, logs)
        for place, message in enumerate(survivor.events):
            if place in survivor.doubtful:
                continue
            room, seq = message["room"], message["seq"]
            event = {k: v for k, v in message.items() if k not in ("type", "room", "seq")}
            if event != logs[room].events.get(seq, seen.setdefault((room, seq), event)):
                faults.append(f"saw another order: {message}")
        faults += [
            f"ended with another view: {room} at {view.seq}, not {truth[room].seq}"
            for room, view in survivor.views.items()
            if vars(view) != vars(truth[room])
        ]
    return faults


def _check_answers(survivor, logs):
    latest = Counter()
    for request, answer in survivor.answers:
        if answer["type"] == "error":
            yield f"refused: {request} with {answer['code']}"
        elif request["type"] in LOGGED:
            room, seq = request["room"], answer["seq"]
            if seq not in logs[room].places.get(request_digest(survivor.user, request["id"]), ()):
                yield f"lost: {request} at {seq}"
            elif (event := logs[room].events.get(seq)) and not _is_made_by(event, request):
                yield f"stored as something else: {request} as {event}"
            if request["id"] not in survivor.unordered:
                if seq <= latest[room]:
                    yield f"overtaken: {request} at {seq}"
                latest[room] = seq


def _is_made_by(event, request):
    shared = ("at", "cells", "tile", "algorithm")
    return all(event.get(field) == request[field] for field in shared if field in request)
