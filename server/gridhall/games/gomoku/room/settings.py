"""What a creator may ask for, and the terms of play that it becomes."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from gridhall.duel import settings as duel
from gridhall.games.gomoku.rules.board import Board, colour_of_move
from gridhall.games.gomoku.rules.openings import OPENINGS, RENJU_OPENINGS
from gridhall.games.gomoku.rules.outcome import before_move, judge_move
from gridhall.games.gomoku.rules.position import LARGEST, Position, check_size
from gridhall.games.gomoku.rules.wins import check_rule
from gridhall.rooms.kind import Point
from gridhall.wire.refusal import Refusal

RENJU_SIZE = 15
TOP_LEVEL = 4

Fouls: TypeAlias = Literal["refuse", "lose"]
Moves: TypeAlias = Annotated[tuple[Point | None, ...], Meta(max_length=LARGEST * LARGEST)]


class Terms(duel.Terms, frozen=True, kw_only=True):
    width: int
    height: int
    rule: str
    fouls: Fouls
    opening: str
    position: Position
    moves: Moves

    def marked(self, forbidden: tuple[Point, ...]) -> tuple[Point, ...]:
        """Where fouls lose, spotting them is part of the game."""
        return forbidden if self.fouls == "refuse" else ()

    def board(self) -> Board:
        """The board that the players start from."""
        board = self.position.on(Board.empty(self.width, self.height))
        for number, point in enumerate(self.moves):
            if point:
                board = board.with_stone(point, colour_of_move(self.first, number))
        return board


class Settings(duel.Settings, frozen=True, kw_only=True):
    width: int = 15
    height: int = 15
    rule: str = "freestyle"
    fouls: Fouls = "refuse"
    opening: str = "free"
    position: Position | None = None
    moves: Moves = ()
    computer: int | None = None

    def judge(self) -> Terms:
        super().judge()
        asked = {field: getattr(self, field) for field in Terms.__struct_fields__}
        asked["position"] = self.position or Position()
        terms = Terms(**asked)
        for judge in _judge_rule, _judge_opening, _judge_position, _judge_moves, _judge_computer:
            judge(terms)
        _judge_rated(terms)
        return terms


def _judge_computer(terms: Terms) -> None:
    if terms.computer is not None and not 1 <= terms.computer <= TOP_LEVEL:
        raise Refusal("bad_request", "The computer's level must be from 1 to {top}.", top=TOP_LEVEL)
    if terms.computer and terms.challenge:
        raise Refusal("bad_request", "A game against the computer cannot be an open challenge.")


def _judge_rated(terms: Terms) -> None:
    if terms.rated and (terms.position != Position() or terms.moves):
        raise Refusal("bad_request", "A rated game starts from an empty board.")


def _judge_rule(terms: Terms) -> None:
    check_size(terms.width, terms.height)
    check_rule(terms.rule)
    if terms.rule == "renju" and not terms.width == terms.height == RENJU_SIZE:
        raise Refusal("bad_request", "Renju is played on a 15×15 board.")
    if terms.rule != "renju" and terms.fouls == "lose":
        raise Refusal("bad_request", "Only renju has fouls to lose by.")


def _judge_opening(terms: Terms) -> None:
    if terms.opening not in OPENINGS:
        raise Refusal(
            "bad_request", "The opening must be one of: {openings}.", openings=", ".join(OPENINGS)
        )
    phases = OPENINGS[terms.opening].values()
    if phases and (terms.position != Position() or terms.moves):
        raise Refusal("bad_request", "This opening starts from an empty board.")
    if phases and terms.first != "black":
        raise Refusal("bad_request", "This opening starts with a black stone.")
    if terms.opening in RENJU_OPENINGS and terms.rule != "renju":
        raise Refusal("bad_request", "This opening is for renju only.")
    square = max((phase.square for phase in phases), default=0)
    if square and not all(side % 2 and side > square for side in (terms.width, terms.height)):
        raise Refusal(
            "bad_request",
            "This opening needs a board with a centre: an odd width and height, {least} or more.",
            least=square + 2,
        )


def _judge_position(terms: Terms) -> None:
    board, taken = Board.empty(terms.width, terms.height), set()
    for point in terms.position.black + terms.position.white:
        if not board.contains(point):
            raise Refusal(
                "bad_request",
                "The position has a stone off the board, at [{x}, {y}].",
                x=point[0],
                y=point[1],
            )
        if point in taken:
            raise Refusal(
                "bad_request", "The position has two stones on {point}.", point=board.label(point)
            )
        taken.add(point)
    if before_move(terms.position.on(board), terms.rule, terms.first).reason:
        raise Refusal("bad_request", "The position leaves no point to play on.")


def _judge_moves(terms: Terms) -> None:
    board = terms.position.on(Board.empty(terms.width, terms.height))
    for number, at in enumerate(terms.moves):
        colour = colour_of_move(terms.first, number)
        try:
            outcome = judge_move(board, terms.rule, terms.moves[:number], at, colour)
        except Refusal as refusal:
            raise _illegal_move(refusal.code, number + 1) from None
        if outcome.reason:
            raise _illegal_move(outcome.reason, number + 1)
        board = board.with_stone(at, colour) if at else board


def _illegal_move(cause: str, number: int) -> Refusal:
    match cause:
        case "off_board":
            return Refusal("bad_request", "Move {number} is off the board.", number=number)
        case "occupied":
            return Refusal("bad_request", "Move {number} is on another stone.", number=number)
        case "not_allowed":
            return Refusal("bad_request", "Move {number} may not be a pass.", number=number)
        case "too_large":
            return Refusal("bad_request", "Move {number} is too tangled to judge.", number=number)
        case "foul":
            return Refusal("bad_request", "Move {number} is a foul.", number=number)
    return Refusal("bad_request", "Move {number} ends the game.", number=number)
