"""How each level picks a move in ordinary play."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random
from typing import TypeAlias

from gridhall.duel.colours import COLOURS, Colour
from gridhall.games.gomoku.engine.budget import Budget, Exhausted, ShouldStop
from gridhall.games.gomoku.engine.grid import patterns_in
from gridhall.games.gomoku.engine.lookahead import forced_moves, ranked
from gridhall.games.gomoku.engine.patterns import ALONE, FIVE
from gridhall.games.gomoku.engine.search.master import best_point
from gridhall.games.gomoku.engine.sight import Sight
from gridhall.games.gomoku.engine.threats import Attack
from gridhall.games.gomoku.engine.worth import appeal
from gridhall.games.gomoku.rules.board import Board
from gridhall.rooms.kind import Point

CANDIDATES = 12
LAST_RESORTS = 24

# In positions
ATTACK = 3000
LOOKAHEAD = 3000
DEFENCE = 1500
"""For each move that is tried."""

_Level: TypeAlias = Callable[[Sight, int, list[int], Random, ShouldStop], int]
"""Picks one of the points, which come with the most appealing first."""


def choose_point(
    board: Board,
    rule: str,
    colour: Colour,
    points: Sequence[Point],
    level: int,
    dice: Random,
    stop: ShouldStop,
) -> Point:
    """One of the points, which must be legal. Every level takes a five, and else blocks one."""
    sight, side = Sight.of(board, rule), COLOURS.index(colour)
    moves = by_appeal(sight, side, list(map(board.index, points)), dice)
    if fives := sight.fives(side) or sight.fives(1 - side):
        urgent = forced_moves(sight, side) or fives
        moves = [move for move in moves if move in urgent] or moves
    elif not appeal(sight, side, moves[0]):
        moves = moves[:1]
    best = moves[0] if len(moves) == 1 else LEVELS[level](sight, side, moves, dice, stop)
    return board.point(best)


def by_appeal(sight: Sight, side: int, points: Sequence[int], dice: Random) -> list[int]:
    """Among equals, the more central come first."""
    board = sight.board

    def rank(index: int) -> float:
        x, y = board.point(index)
        off_centre = abs(x - board.width // 2) + abs(y - board.height // 2)
        return off_centre / 4 + dice.random() / 4 - appeal(sight, side, index) * 4

    return sorted(points, key=rank)


def _beginner(sight: Sight, side: int, moves: list[int], dice: Random, _stop: ShouldStop) -> int:
    """Looks at one line at a time, so it sees no fork coming, and can overlook an open three."""

    def impression(move: int) -> float:
        own, theirs = (patterns_in(sight.code(each, move))[0] for each in (side, 1 - side))
        return max(ALONE.get(own, 0), ALONE.get(theirs, 0) * dice.uniform(0.1, 0.9))

    return max(moves, key=lambda move: impression(move) * dice.uniform(0.6, 1))


def _amateur(sight: Sight, side: int, moves: list[int], dice: Random, _stop: ShouldStop) -> int:
    """Answers every threat, and makes and prevents forks, but does not look ahead."""
    moves = _answering_threats(sight, side, moves)[:CANDIDATES]
    return max(moves, key=lambda move: appeal(sight, side, move) * dice.uniform(0.8, 1))


def _expert(sight: Sight, side: int, moves: list[int], _dice: Random, stop: ShouldStop) -> int:
    """Plays a forced win, or else the best move after which the opponent has none."""
    with suppress(Exhausted):
        if (win := Attack(side, Budget(ATTACK, stop)).winning_move(sight)) in moves:
            return win
    moves = _answering_threats(sight, side, moves)
    best, budget = moves[:CANDIDATES], Budget(LOOKAHEAD, stop)
    with suppress(Exhausted):
        for depth in 2, 4:
            best = ranked(sight, side, best, depth, budget)
    return _first_safe(sight, side, best + moves[CANDIDATES:LAST_RESORTS], stop)


def _answering_threats(sight: Sight, side: int, moves: list[int]) -> list[int]:
    forced = forced_moves(sight, side) or ()
    return [move for move in moves if move in forced] or moves


def _first_safe(sight: Sight, side: int, moves: list[int], stop: ShouldStop) -> int:
    """If all lose, the one that holds out longest."""
    holds_out: dict[int, int] = {}
    for move in moves:
        attack = Attack(1 - side, Budget(DEFENCE, stop))
        try:
            if attack.winning_move(_played_out(sight, side, move)) is None:
                return move
        except Exhausted:
            return move
        holds_out[move] = attack.depth
    return max(holds_out, key=holds_out.__getitem__)


def _played_out(sight: Sight, side: int, move: int) -> Sight:
    """A four that is simply blocked only puts the question off, so it is judged with its block."""
    sight = sight.after(side, move)
    blocks = sight.defences(1 - side, sight.fives(side), FIVE)
    return sight.after(1 - side, blocks[0]) if blocks else sight


def _master(sight: Sight, side: int, moves: list[int], _dice: Random, stop: ShouldStop) -> int:
    board = sight.board
    return board.index(
        best_point(board, sight.grid.rule, side, list(map(board.point, moves)), stop)
    )


LEVELS: dict[int, _Level] = {1: _beginner, 2: _amateur, 3: _expert, 4: _master}
