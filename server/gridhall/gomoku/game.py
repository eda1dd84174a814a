"""A game's state, and how its events change it. Nothing here judges."""

from collections.abc import Mapping
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from gridhall.gomoku import events
from gridhall.gomoku.board import OTHER, Board, Colour, colour_of_move
from gridhall.gomoku.clocks import Clocks
from gridhall.gomoku.commands import Proposal
from gridhall.gomoku.openings import Expects
from gridhall.gomoku.settings import Terms
from gridhall.kind import Event, Point

_NO_RIGHTS: events.Rights = {"black": (), "white": ()}
_USER, _HAS_MOVED = attrgetter("user"), attrgetter("has_moved")


class Seat(Struct, frozen=True):
    """What belongs to a person, whichever colour they play."""

    user: str
    since: int
    """The seq at which this user got the seat."""
    score: float = 0
    has_moved: bool = False
    """Or decided something in the opening. A takeback does not undo it."""


class Game(Struct, kw_only=True):
    """Fields are replaced and never changed in place, so a shallow copy is a whole one."""

    owner: str
    terms: Terms
    seats: Mapping[Colour, Seat]
    board: Board
    moves: tuple[Point | None, ...]
    settled: int
    """How many moves cannot be taken back: the given ones, or the opening's."""
    turn: Colour | None = None
    """The seat that must act. In an opening it may place a stone of the other colour."""
    expects: Expects | None = None
    forbidden: tuple[Point, ...] = ()
    clocks: Clocks | None = None
    may: Mapping[Colour, tuple[str, ...]] = {}
    swapped: bool = False
    """Whether the people hold other colours than they began with."""
    changed: int = 0
    """The seq of the latest `Step`."""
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
        return any(map(_HAS_MOVED, self.seats.values()))

    @property
    def both_have_moved(self) -> bool:
        return self.is_full and self.seats["black"].has_moved and self.seats["white"].has_moved

    @property
    def next_stone(self) -> Colour:
        return colour_of_move(self.terms.first, len(self.moves))

    def board_before(self, count: int) -> Board:
        """The board without the last `count` moves."""
        board = self.board
        for point in filter(None, self.moves[-count:]):
            board = board.without_stone(point)
        return board

    def score_of(self, colour: Colour) -> float:
        return self.seats[colour].score if colour in self.seats else 0

    def seats_user(self, user: str) -> bool:
        return user in map(_USER, self.seats.values())

    def colours_of(self, user: str) -> list[Colour]:
        return [colour for colour, seat in self.seats.items() if seat.user == user]


def start(opened: events.Opened) -> Game:
    terms = opened.terms
    seats = {
        colour: Seat(user, 1, opened.score.get(colour, 0))
        for colour, user in opened.players.items()
    }
    game = Game(
        owner=opened.owner,
        terms=terms,
        seats=seats,
        board=terms.board(),
        moves=terms.moves,
        settled=len(terms.moves),
        previous=opened.previous,
    )
    _go_on(game, opened, seq=0)
    return game


def apply(game: Game, event: Event, seq: int) -> None:
    match event:
        case events.Step():
            _take_step(game, event)
            _go_on(game, event, seq)
        case events.Credited():
            game.clocks = event.clocks
        case events.Ended():
            _end(game, event)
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


def _take_step(game: Game, step: events.Step) -> None:
    if isinstance(step, events.TookBack):
        game.board = game.board_before(step.count)
        game.moves = game.moves[: -step.count]
        return
    if game.turn and not game.seats[game.turn].has_moved:
        game.seats = {**game.seats, game.turn: replace(game.seats[game.turn], has_moved=True)}
    if isinstance(step, events.Moved):
        game.moves += (step.at,)
        if step.at:
            game.board = game.board.with_stone(step.at, step.colour)
        if game.expects:
            game.settled = len(game.moves)
    elif isinstance(step, events.Chose) and step.swapped:
        game.seats = {OTHER[colour]: seat for colour, seat in game.seats.items()}
        game.swapped = not game.swapped


def _go_on(game: Game, step: events.Step, seq: int) -> None:
    game.turn, game.expects, game.forbidden = step.turn, step.expects, step.forbidden
    game.clocks = step.clocks or game.clocks
    game.may = step.may or game.may
    game.offers = {}
    game.changed = seq


def _end(game: Game, ended: events.Ended) -> None:
    game.result = ended
    game.turn = game.expects = None
    game.forbidden, game.may, game.offers = (), _NO_RIGHTS, {}
    game.clocks = ended.clocks
    game.seats = {
        colour: replace(seat, score=ended.score[colour]) for colour, seat in game.seats.items()
    }


def _close_offer(game: Game, closed: Proposal) -> None:
    game.offers = {what: colour for what, colour in game.offers.items() if what != closed}
