"""A game's state, and how its events change it. Nothing here judges."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec import Struct, msgpack
from msgspec.structs import replace

from gridhall.games.gomoku.room import events
from gridhall.games.gomoku.room.clocks import Clocks
from gridhall.games.gomoku.room.commands import Proposal
from gridhall.games.gomoku.room.settings import LARGEST, Terms
from gridhall.games.gomoku.rules.board import OTHER, Board, Colour, colour_of_move
from gridhall.games.gomoku.rules.openings import Expects
from gridhall.rooms.kind import Event, Point

_NO_RIGHTS: events.Rights = {"black": (), "white": ()}
_NO_OFFERS: Mapping[Proposal, Colour] = {}
_POINTS = {(x, y): (x, y) for x in range(LARGEST) for y in range(LARGEST)}
"""Every game's moves share these, so that copying a list of moves touches no cold memory."""


class Seat(Struct, frozen=True, gc=False):
    """What belongs to a person, whichever colour they play."""

    user: str
    since: int
    """The seq at which this user got the seat."""
    score: float = 0
    has_moved: bool = False
    """Or decided something in the opening. A takeback does not undo it."""


class Game(Struct, kw_only=True, gc=False):
    """Fields are replaced and never changed in place, so a shallow copy is a whole one."""

    owner: str
    terms: Terms
    seats: Mapping[Colour, Seat] = {}
    users: tuple[str, ...] = ()
    """Who holds the seats. `reseat` keeps this and the next three, which every move asks for."""
    is_full: bool = False
    has_begun: bool = False
    both_have_moved: bool = False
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
    offers: Mapping[Proposal, Colour] = _NO_OFFERS
    rematch_agreed: int | None = None
    previous: str | None = None
    next: str | None = None

    def reseat(self, seats: Mapping[Colour, Seat]) -> None:
        self.seats = seats
        self.users = tuple([seat.user for seat in seats.values()])
        have_moved = sum([seat.has_moved for seat in seats.values()])
        self.is_full = len(seats) == 2
        self.has_begun, self.both_have_moved = have_moved > 0, have_moved == 2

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
        return user in self.users

    def colours_of(self, user: str) -> list[Colour]:
        return [colour for colour, seat in self.seats.items() if seat.user == user]


def start(opened: events.Opened) -> Game:
    terms, board = _shared_start(msgpack.encode(opened.terms))
    seats = {
        colour: Seat(user, 1, opened.score.get(colour, 0))
        for colour, user in opened.players.items()
    }
    game = Game(
        owner=opened.owner,
        terms=terms,
        board=board,
        moves=terms.moves,
        settled=len(terms.moves),
        previous=opened.previous,
    )
    game.reseat(seats)
    _go_on(game, opened, seq=0)
    return game


@lru_cache(maxsize=256)
def _shared_start(packed_terms: bytes) -> tuple[Terms, Board]:
    """Most games have one of a few sets of terms and rights, and share a copy to save memory."""
    terms = msgpack.decode(packed_terms, type=Terms)
    return terms, terms.board()


@lru_cache(maxsize=256)
def _shared_rights(*rights: tuple[Colour, tuple[str, ...]]) -> events.Rights:
    return dict(rights)


def apply(game: Game, event: Event, seq: int) -> None:
    match event:
        case events.Moved():
            _move(game, event)
            _go_on(game, event, seq)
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
            game.reseat({**game.seats, event.colour: seat})
        case events.Unseated():
            others = (each for each in game.seats.items() if each[0] != event.colour)
            game.reseat({colour: replace(seat, score=0) for colour, seat in others})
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


def _move(game: Game, moved: events.Moved) -> None:
    if not game.both_have_moved:
        _note_action(game)
    if moved.at:
        game.moves += (_POINTS[moved.at],)
        game.board = game.board.with_stone(moved.at, moved.colour)
    else:
        game.moves += (None,)
    if game.expects:
        game.settled = len(game.moves)


def _take_step(game: Game, step: events.Step) -> None:
    if isinstance(step, events.TookBack):
        game.board = game.board_before(step.count)
        game.moves = game.moves[: -step.count]
        return
    _note_action(game)
    if isinstance(step, events.Chose) and step.swapped:
        game.reseat({OTHER[colour]: seat for colour, seat in game.seats.items()})
        game.swapped = not game.swapped


def _note_action(game: Game) -> None:
    if game.turn:
        game.reseat({**game.seats, game.turn: replace(game.seats[game.turn], has_moved=True)})


def _go_on(game: Game, step: events.Step, seq: int) -> None:
    game.turn, game.expects, game.forbidden = step.turn, step.expects, step.forbidden
    game.clocks = step.clocks or game.clocks
    if step.may:
        game.may = _shared_rights(*step.may.items())
    game.offers = _NO_OFFERS
    game.changed = seq


def _end(game: Game, ended: events.Ended) -> None:
    game.result = ended
    game.turn = game.expects = None
    game.forbidden, game.may, game.offers = (), _NO_RIGHTS, _NO_OFFERS
    game.clocks = ended.clocks
    seats = game.seats.items()
    game.reseat({colour: replace(seat, score=ended.score[colour]) for colour, seat in seats})


def _close_offer(game: Game, closed: Proposal) -> None:
    game.offers = {what: colour for what, colour in game.offers.items() if what != closed}
