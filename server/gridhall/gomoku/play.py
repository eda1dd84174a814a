"""Judging moves and resignations."""

from gridhall.gomoku.board import OTHER, Colour
from gridhall.gomoku.commands import Move, Resign
from gridhall.gomoku.events import Ended, Moved
from gridhall.gomoku.game import Game
from gridhall.gomoku.rules import winning_line
from gridhall.kind import Context, Event, Point
from gridhall.refusal import Refusal


def move(game: Game, user: str, command: Move, _context: Context) -> list[Event]:
    colour, board, at = _colour_to_move(game), game.board, command.at
    if command.seq is not None and command.seq < game.changed:
        raise Refusal("stale", "The position changed before your move arrived.")
    if game.seats[colour].user != user:
        raise Refusal("not_your_turn", "It is not your turn.")
    if not board.contains(at):
        raise Refusal(
            "off_board",
            "That point is off the {width}×{height} board.",
            width=board.width,
            height=board.height,
        )
    if not board.is_free(at):
        raise Refusal("occupied", "There is already a stone on {point}.", point=board.label(at))

    if line := winning_line(board, game.terms.rule, at, colour):
        return [Moved(at, colour, None), _end(game, colour, "five", line)]
    if board.free_points() == 1:
        return [Moved(at, colour, None), _end(game, None, "full_board")]
    return [Moved(at, colour, OTHER[colour])]


def resign(game: Game, user: str, _command: Resign, _context: Context) -> list[Event]:
    turn = _colour_to_move(game)
    # Someone who plays both sides resigns for the one to move.
    loser = turn if game.seats[turn].user == user else OTHER[turn]
    return [_end(game, OTHER[loser], "resignation")]


def _colour_to_move(game: Game) -> Colour:
    if game.turn is None:
        raise Refusal("game_over", "The game is over.")
    if not game.is_full:
        raise Refusal("not_started", "The game starts when both seats are taken.")
    return game.turn


def _end(game: Game, winner: Colour | None, reason: str, line: tuple[Point, ...] = ()) -> Ended:
    score = {
        colour: seat.score + (0.5 if winner is None else float(colour == winner))
        for colour, seat in game.seats.items()
    }
    return Ended(winner, reason, line, score)
