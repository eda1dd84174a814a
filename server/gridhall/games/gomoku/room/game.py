"""What gomoku adds to a duel's state: the board, the opening's phase and the marked fouls."""

from functools import lru_cache
from typing import Self

from msgspec import msgpack
from msgspec.structs import asdict, replace

from gridhall.duel import events as duel
from gridhall.duel.colours import Colour
from gridhall.duel.state import Duel
from gridhall.games.gomoku.room.events import Chose, Moved, Opened, Step, TookBack
from gridhall.games.gomoku.room.settings import Terms
from gridhall.games.gomoku.rules import openings, wins
from gridhall.games.gomoku.rules.board import Board, colour_of_move
from gridhall.games.gomoku.rules.position import LARGEST
from gridhall.rooms.kind import Point

_POINTS = {(x, y): (x, y) for x in range(LARGEST) for y in range(LARGEST)}
"""Every game's moves share these, so that copying a list of moves touches no cold memory."""


class Game(Duel, kw_only=True):
    terms: Terms
    board: Board
    opened_at: int = 0
    moves: tuple[Point | None, ...] = ()
    settled: int
    """How many moves cannot be taken back: the given ones, or the opening's."""
    expects: openings.Expects | None = None
    """In an opening, `turn` may have to place a stone of the other colour."""
    forbidden: tuple[Point, ...] = ()

    @classmethod
    def extend_opened(cls, opened: duel.Opened) -> Opened:
        terms, board = _shared_start(msgpack.encode(opened.terms))
        turn, expects = colour_of_move(terms.first, len(terms.moves)), None
        if openings.OPENINGS[terms.opening]:
            turn, expects = openings.enter(terms.opening, openings.FIRST_PHASE, board)
        forbidden = terms.marked(wins.forbidden_points(board, terms.rule, turn))
        return Opened(**asdict(replace(opened, turn=turn)), expects=expects, forbidden=forbidden)

    @classmethod
    def set_up(cls, opened: Opened) -> Self:
        terms, board = _shared_start(msgpack.encode(opened.terms))
        game = cls(owner=opened.owner, terms=terms, board=board, settled=len(terms.moves))
        game.opened_at = opened.time
        return replace(game, moves=terms.moves, expects=opened.expects, forbidden=opened.forbidden)

    def play(self, step: Step) -> None:
        match step:
            case Moved():
                self.moves += (step.at and _POINTS[step.at],)
                if step.at:
                    self.board = self.board.with_stone(step.at, step.colour)
                if self.expects:
                    self.settled = len(self.moves)
            case TookBack():
                self.board, self.moves = self._board_before(step.count), self.moves[: -step.count]
            case Chose(swapped=True):
                self.swap_seats()
        self.expects, self.forbidden = step.expects, step.forbidden

    def finish(self) -> None:
        self.expects, self.forbidden = None, ()

    def own_rights(self) -> tuple[str, ...]:
        may_pass = not self.expects and wins.allows_pass(self.board, self.terms.rule)
        return ("pass",) if may_pass else ()

    def can_take_back(self, colour: Colour) -> bool:
        return len(self.moves) - self._moves_since_turn_of(colour) >= self.settled

    def takeback(self, colour: Colour) -> TookBack:
        count = self._moves_since_turn_of(colour)
        forbidden = wins.forbidden_points(self._board_before(count), self.terms.rule, colour)
        return TookBack(count, turn=colour, forbidden=self.terms.marked(forbidden))

    @property
    def next_stone(self) -> Colour:
        return colour_of_move(self.terms.first, len(self.moves))

    def _moves_since_turn_of(self, colour: Colour) -> int:
        return 2 if self.next_stone == colour else 1

    def _board_before(self, count: int) -> Board:
        board = self.board
        for point in filter(None, self.moves[-count:]):
            board = board.without_stone(point)
        return board


@lru_cache(maxsize=256)
def _shared_start(packed_terms: bytes) -> tuple[Terms, Board]:
    """Most games have one of a few sets of terms, and share a copy to save memory."""
    terms = msgpack.decode(packed_terms, type=Terms)
    return terms, terms.board()
