"""A game's state, and how its events change it. Nothing here judges."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from gridhall.gomoku import events
from gridhall.gomoku.board import Board, Colour
from gridhall.gomoku.commands import Proposal
from gridhall.gomoku.settings import Terms
from gridhall.kind import Event, Point


class Seat(Struct, frozen=True):
    """What belongs to a person, whichever colour they play."""

    user: str
    since: int
    """The seq at which this user got the seat."""
    score: float = 0


class Game(Struct, kw_only=True):
    """Fields are replaced and never changed in place, so a shallow copy is a whole one."""

    owner: str
    terms: Terms
    seats: Mapping[Colour, Seat]
    board: Board
    turn: Colour | None
    moves: tuple[Point, ...] = ()
    changed: int = 0
    """The seq at which the position last changed."""
    result: events.Ended | None = None
    offers: Mapping[Proposal, Colour] = {}
    rematch_agreed: int | None = None
    previous: str | None = None
    next: str | None = None

    @property
    def is_full(self) -> bool:
        return len(self.seats) == 2

    @property
    def has_begun(self) -> bool:
        return bool(self.moves) or self.result is not None

    def seats_user(self, user: str) -> bool:
        return bool(self.colours_of(user))

    def colours_of(self, user: str) -> list[Colour]:
        return [colour for colour, seat in self.seats.items() if seat.user == user]


def start(opened: events.Opened) -> Game:
    terms = opened.terms
    board = Board.empty(terms.width, terms.height)
    for point in terms.position.black:
        board = board.with_stone(point, "black")
    for point in terms.position.white:
        board = board.with_stone(point, "white")
    seats = {
        colour: Seat(user, 1, opened.score.get(colour, 0))
        for colour, user in opened.players.items()
    }
    return Game(
        owner=opened.owner,
        terms=terms,
        seats=seats,
        board=board,
        turn=terms.first,
        previous=opened.previous,
    )


def apply(game: Game, event: Event, seq: int) -> None:
    match event:
        case events.Moved():
            game.board = game.board.with_stone(event.at, event.colour)
            game.moves += (event.at,)
            game.turn = event.turn
            game.changed = seq
        case events.Ended():
            game.result = event
            game.turn = None
            game.seats = {
                colour: replace(seat, score=event.score[colour])
                for colour, seat in game.seats.items()
            }
        case events.Seated():
            held = game.seats.get(event.colour)
            seat = replace(held, user=event.user, since=seq) if held else Seat(event.user, seq)
            game.seats = {**game.seats, event.colour: seat}
        case events.Unseated():
            game.seats = {
                colour: replace(seat, score=0)
                for colour, seat in game.seats.items()
                if colour != event.colour
            }
        case events.OwnerChanged():
            game.owner = event.owner
        case events.Offered():
            game.offers = {**game.offers, event.what: event.colour}
        case events.Withdrawn() | events.Declined():
            _close_offer(game, event.what)
        case events.Agreed():
            _close_offer(game, event.what)
            game.rematch_agreed = event.time
        case events.Continued():
            game.next = event.next


def _close_offer(game: Game, closed: Proposal) -> None:
    game.offers = {what: colour for what, colour in game.offers.items() if what != closed}
