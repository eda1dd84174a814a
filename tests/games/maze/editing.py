"""Mazes drawn as text, for the tests of the rules."""

import zlib

import pytest

from gridhall.games.maze.room.commands import Paint, Settings
from gridhall.games.maze.room.kind import MAZE
from gridhall.rooms.kind import Context
from gridhall.wire.refusal import Refusal


class Editor:
    """A session that ann owns, and the least of a commit loop."""

    def __init__(self, *rows, **settings):
        self.session = MAZE.start(MAZE.open(Settings(rows=rows or None, **settings), "ann", 0))
        self.seq = 1

    def do(self, command, user="ann", now=5000):
        events = MAZE.decide(self.session, user, command, Context(now))
        self.session = MAZE.copy(self.session)
        MAZE.date(self.session, now)
        for event in events:
            self.seq += 1
            MAZE.apply(self.session, event, self.seq)
        return events

    def refused(self, command, user="ann"):
        with pytest.raises(Refusal) as refused:
            self.do(command, user)
        return refused.value.code

    def draw(self, user, *rows, stroke=None):
        """One `paint` for each tile marked `#`, `.` or with a cost."""
        for y, row in enumerate(rows):
            for x, mark in enumerate(row):
                if mark != " ":
                    self.do(Paint(((x, y),), "#.23456789".index(mark), stroke), user)

    @property
    def view(self):
        return MAZE.view(self.session)

    @property
    def picture(self):
        view = self.view
        marks = ["#.23456789"[tile] for tile in zlib.decompress(view["tiles"])]
        for mark, points in (("S", [view["start"]]), ("G", view["goals"])):
            for x, y in points:
                assert marks[y * view["width"] + x] != "#"
                marks[y * view["width"] + x] = mark
        return [
            "".join(marks[at : at + view["width"]]) for at in range(0, len(marks), view["width"])
        ]
