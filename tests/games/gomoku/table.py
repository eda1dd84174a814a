"""A game driven as the commit loop drives it, without Redis or sockets."""

import operator
from contextlib import contextmanager
from functools import reduce

import msgspec
import pytest

from gridhall.games.gomoku.room.commands import Move
from gridhall.games.gomoku.room.kind import GOMOKU
from gridhall.rooms.kind import SERVER, Context, Join, Tick
from gridhall.wire.refusal import Refusal

NOW = 1_700_000_000_000
STORED = msgspec.msgpack.Decoder(reduce(operator.or_, GOMOKU.events))


class Table:
    def __init__(self, first_event):
        self.game = GOMOKU.start(stored(first_event))
        self.log = [first_event]
        self.seq = 1
        self.now = NOW
        self.gone = {}

    @classmethod
    def open(cls, **settings):
        """A room that ann owns."""
        return cls(GOMOKU.open(msgspec.convert(settings, GOMOKU.settings), "ann", NOW))

    @classmethod
    def seated(cls, **settings):
        """A game between ann, who moves first, and bob."""
        table = cls.open(**settings)
        table.send("ann", Join())
        table.send("bob", Join())
        return table

    @property
    def view(self):
        return GOMOKU.view(self.game)

    def send(self, user, command):
        events = GOMOKU.decide(self.game, user, command, Context(self.now, self.gone))
        self.game = GOMOKU.copy(self.game)
        self.log += events
        for event in events:
            self.seq += 1
            GOMOKU.apply(self.game, stored(event), self.seq)
        return events

    def play(self, *points):
        """Points may be labels, and several labels may share a string."""
        for each in points:
            for point in at(each) if isinstance(each, str) else [each]:
                self.act(Move(point))

    def act(self, command):
        return self.send(self.actor, command)

    @property
    def actor(self):
        return self.game.seats[self.game.turn].user

    @property
    def verdict(self):
        return self.game.result and (self.game.result.winner, self.game.result.reason)

    @property
    def jobs(self):
        return GOMOKU.jobs(self.game, "earlier", NOW)

    def rematch(self):
        [job] = self.jobs
        return Table(job.opened)

    def wait(self, seconds):
        self.now += round(seconds * 1000)
        deadline = GOMOKU.deadline(self.game)
        return self.send(SERVER, Tick()) if deadline is not None and deadline <= self.now else []


def at(labels):
    """The points that labels such as "h8 i9" name on a 15×15 board."""
    return tuple((ord(label[0]) - ord("a"), 15 - int(label[1:])) for label in labels.split())


def find(diagram, marks):
    rows = [line.split() for line in diagram.strip().splitlines()]
    return [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark in marks]


def stored(event):
    return STORED.decode(msgspec.msgpack.encode(event))


@contextmanager
def refused(code, match=None):
    with pytest.raises(Refusal, match=match) as caught:
        yield
    assert caught.value.code == code
