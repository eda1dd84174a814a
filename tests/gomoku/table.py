"""A game driven as the commit loop drives it, without Redis or sockets."""

import operator
from contextlib import contextmanager
from functools import reduce

import msgspec
import pytest

from gridhall.gomoku.commands import Move
from gridhall.gomoku.kind import GOMOKU
from gridhall.kind import Context, Join
from gridhall.refusal import Refusal

NOW = 1_700_000_000_000
STORED = msgspec.msgpack.Decoder(reduce(operator.or_, GOMOKU.events))


class Table:
    def __init__(self, first_event):
        self.game = GOMOKU.start(stored(first_event))
        self.seq = 1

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
        events = GOMOKU.decide(self.game, user, command, Context(NOW))
        self.game = GOMOKU.copy(self.game)
        for event in events:
            self.seq += 1
            GOMOKU.apply(self.game, stored(event), self.seq)
        return events

    def play(self, *points):
        for point in points:
            self.send(self.view["players"][self.view["turn"]], Move(point))


def stored(event):
    return STORED.decode(msgspec.msgpack.encode(event))


@contextmanager
def refused(code, match=None):
    with pytest.raises(Refusal, match=match) as caught:
        yield
    assert caught.value.code == code
