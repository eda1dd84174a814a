"""What both searches need: a stack of moves to try, a transposition table, and an end."""

from gridhall.games.gomoku.engine.budget import ShouldStop
from gridhall.games.gomoku.engine.search.position import Position, zeros
from gridhall.games.gomoku.engine.search.shapes import CHECK, FOUR

TABLE_SIZE = 1 << 18
STACK_SIZE = 1 << 15
MOST_PLIES = 90


class Searcher:
    """A move on the stack is its cell, with its priority in the bits above the lowest 11."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.nodes = self.top = self.ply = 0
        self.stopped = False
        self.stack = zeros(STACK_SIZE)
        self.keys = zeros(TABLE_SIZE)
        self.entries = zeros(TABLE_SIZE)

    def begin(self, should_stop: ShouldStop) -> None:
        self.should_stop, self.stopped = should_stop, False

    def visit(self) -> bool:
        """Count a position, and say whether there is time and room to search it."""
        self.nodes += 1
        if not self.nodes & 63 and self.should_stop():
            self.stopped = True
        return not self.stopped and self.ply < MOST_PLIES and self.top < STACK_SIZE - 1024

    def play(self, cell: int) -> None:
        self.position.play(cell)
        self.ply += 1

    def take_back(self, cell: int) -> None:
        self.position.take_back(cell)
        self.ply -= 1

    def recall(self) -> int:
        """What is stored for the position, or 0."""
        slot = self.position.key & TABLE_SIZE - 1
        return self.entries[slot] if self.keys[slot] == self.position.key else 0

    def store(self, entry: int) -> None:
        slot = self.position.key & TABLE_SIZE - 1
        self.keys[slot], self.entries[slot] = self.position.key, entry

    def push(self, cell: int) -> None:
        ratings, own = self.position.ratings, 2 * cell + self.position.side
        appeal = 3 * (ratings[own] >> 5 & 2047) + 2 * (ratings[own ^ 1] >> 5 & 2047)
        self.stack[self.top] = appeal << 11 | cell
        self.top += 1

    def push_threats(self, own: int, theirs: int) -> None:
        """Each point that offers the side to move, or the other, at least so much."""
        ratings, side = self.position.ratings, self.position.side
        for cell in range(self.position.first, self.position.end):
            if ratings[2 * cell + side] & 15 >= own or ratings[2 * cell + 1 - side] & 15 >= theirs:
                self.push(cell)

    def push_blocks(self, cell: int, least: int) -> None:
        """The cell, and each other that spoils one of the opponent's shapes there, from `least` up.

        Against anything less than a five, one's own fours are defences too, and are added.
        """
        position, shift = self.position, 4 - 4 * self.position.side
        start = self.top
        self.push(cell)
        for line in range(4 if least == FOUR or position.has_enclosures else 0):
            code = position.codes[4 * cell + line]
            shape = position.tables.shapes_on(code) >> shift & 15
            for slot in range(10 if shape >= least else 0):
                other = cell + position.offsets[10 * line + slot]
                blocked = code | (position.side + 1) << 2 * slot
                if position.stones[other]:
                    continue
                if position.tables.shapes_on(blocked) >> shift & 15 != shape:
                    self.push(other)
        if least == FOUR:
            kept = start
            for at in range(start, self.top):
                if self.threat_at(self.stack[at] & 2047) < CHECK:
                    self.stack[kept] = self.stack[at]
                    kept += 1
            self.top = kept
            self.push_threats(CHECK, 16)

    def threat_at(self, cell: int) -> int:
        return self.position.ratings[2 * cell + self.position.side] & 15

    def favour(self, start: int, cell: int, bonus: int) -> None:
        for at in range(start, self.top):
            if self.stack[at] & 2047 == cell:
                self.stack[at] += bonus << 11

    def pop_best(self, start: int) -> int:
        """The most promising legal move above `start`, or 0. Most nodes need only the first few."""
        while self.top > start:
            best = start
            for at in range(start + 1, self.top):
                if self.stack[at] > self.stack[best]:
                    best = at
            cell = self.stack[best] & 2047
            self.top -= 1
            self.stack[best] = self.stack[self.top]
            if not self.position.is_foul(cell, self.position.side):
                return cell
        return 0
