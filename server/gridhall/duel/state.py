"""A duel's state, and how its events change it. Nothing here judges."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from gridhall.duel import events
from gridhall.duel.clocks import Clocks
from gridhall.duel.colours import OTHER, Colour
from gridhall.duel.commands import Proposal
from gridhall.duel.settings import Terms
from gridhall.rooms.kind import Event, RatingChange

COMPUTER = "computer"
"""The computer opponent's user. Guests' ids are longer."""
_NO_RIGHTS: events.Rights = {"black": (), "white": ()}
_NO_OFFERS: Mapping[Proposal, Colour] = {}


class Seat(Struct, frozen=True, gc=False):
    """What belongs to a person, whichever colour they play."""

    user: str
    since: int
    """The seq at which this user got the seat."""
    score: float = 0
    has_moved: bool = False
    """Or decided something in an opening. A takeback does not undo it."""


class Duel(Struct, kw_only=True, gc=False):
    """A game subclasses this, adds its board, and writes `play`.

    Fields are replaced and never changed in place, so a shallow copy is a whole one.
    """

    owner: str
    terms: Terms
    seats: Mapping[Colour, Seat] = {}
    users: tuple[str, ...] = ()
    """Who holds the seats. `reseat` keeps this and the next three, which every move asks for."""
    is_full: bool = False
    has_begun: bool = False
    both_have_moved: bool = False
    turn: Colour | None = None
    """The seat that must act."""
    clocks: Clocks | None = None
    may: Mapping[Colour, tuple[str, ...]] = {}
    set_aside: Mapping[str, float] | None = None
    """Each user's score from before a seat was freed."""
    swapped: bool = False
    """Whether the people hold other colours than they began with."""
    changed: int = 0
    """The seq of the latest `Step`."""
    result: events.Ended | None = None
    ratings: Mapping[Colour, RatingChange] | None = None
    offers: Mapping[Proposal, Colour] = _NO_OFFERS
    rematch_agreed: int | None = None
    previous: str | None = None
    earlier: tuple[str, ...] = ()
    """The latest rooms of the series, up to `previous`."""
    next: str | None = None
    parent: events.Parent | None = None

    def play(self, step: Any) -> None:
        """Change the game's own fields by one of its steps."""
        raise NotImplementedError

    @classmethod
    def extend_opened(cls, opened: events.Opened) -> events.Opened:
        """A game with terms of its own gives its subclass of the log's first event."""
        return opened

    @classmethod
    def set_up(cls, opened: Any) -> Self:
        """The game's own fields before the first move."""
        return cls(owner=opened.owner, terms=opened.terms)

    def finish(self) -> None:
        """Clear what the game's own fields say of the next move."""

    def own_rights(self) -> tuple[str, ...]:
        """What the game adds to both sides' `may`."""
        return ()

    def can_take_back(self, colour: Colour) -> bool:
        return False

    def takeback(self, colour: Colour) -> events.Step:
        """The step that undoes this colour's last move, given that `can_take_back`."""
        raise NotImplementedError

    def reseat(self, seats: Mapping[Colour, Seat]) -> None:
        self.seats = seats
        self.users = tuple([seat.user for seat in seats.values()])
        have_moved = sum([seat.has_moved for seat in seats.values()])
        self.is_full = len(seats) == 2
        self.has_begun, self.both_have_moved = have_moved > 0, have_moved == 2

    def swap_seats(self) -> None:
        self.reseat({OTHER[colour]: seat for colour, seat in self.seats.items()})
        self.swapped = not self.swapped

    def score_of(self, colour: Colour) -> float:
        return self.seats[colour].score if colour in self.seats else 0

    def seats_user(self, user: str) -> bool:
        return user in self.users

    def colours_of(self, user: str) -> list[Colour]:
        return [colour for colour, seat in self.seats.items() if seat.user == user]

    @classmethod
    def start(cls, opened: events.Opened) -> Self:
        game, players = cls.set_up(opened), opened.players.items()
        game.reseat({side: Seat(user, 1, opened.score.get(side, 0)) for side, user in players})
        game.previous, game.parent = opened.previous, opened.parent
        if opened.previous:
            game.earlier = (*opened.before_previous, opened.previous)
        _go_on(game, opened, seq=0)
        return game


def awaited_colour(game: Duel) -> Colour | None:
    """The computer's colour, if the game is waiting for it to act or to answer an offer."""
    if game.terms.computer is None or not game.is_full:
        return None
    [colour] = game.colours_of(COMPUTER)
    is_asked = any(offerer != colour for offerer in game.offers.values())
    return colour if is_asked or game.turn == colour else None


def apply(game: Duel, event: Event, seq: int) -> None:
    match event:
        case events.Step():
            if not game.both_have_moved and event.is_action and game.turn:
                game.reseat(
                    {**game.seats, game.turn: replace(game.seats[game.turn], has_moved=True)}
                )
            game.play(event)
            _go_on(game, event, seq)
        case events.Credited():
            game.clocks = event.clocks
        case events.Ended():
            _end(game, event)
        case events.Rated():
            game.ratings = event.ratings
        case events.Seated():
            _seat(game, event, seq)
        case events.Unseated():
            _unseat(game, event.colour)
        case events.ScoreRestored():
            _set_score(game, event.score)
        case events.PrivacyChanged():
            game.terms = replace(game.terms, private=event.private)
        case events.Arrived() if game.parent:
            game.parent = replace(game.parent, arrived=(*game.parent.arrived, event.user))
        case events.Awaited() if game.parent:
            game.parent = replace(game.parent, until=event.no_show_at, step=game.changed)
        case events.Reported() if game.parent:
            game.parent = replace(game.parent, has_heard=True)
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


def _go_on(game: Duel, step: events.Step, seq: int) -> None:
    game.turn, game.offers, game.changed = step.turn, _NO_OFFERS, seq
    game.clocks = step.clocks or game.clocks
    if step.may:
        game.may = _shared_rights(*step.may.items())


@lru_cache(maxsize=256)
def _shared_rights(*rights: tuple[Colour, tuple[str, ...]]) -> events.Rights:
    """Most games have one of a few sets of rights, and share a copy to save memory."""
    return dict(rights)


def _end(game: Duel, ended: events.Ended) -> None:
    game.result, game.clocks = ended, ended.clocks
    game.turn, game.may, game.offers = None, _NO_RIGHTS, _NO_OFFERS
    game.finish()
    _set_score(game, ended.score)


def _set_score(game: Duel, score: Mapping[Colour, float]) -> None:
    game.reseat({colour: replace(seat, score=score[colour]) for colour, seat in game.seats.items()})


def _seat(game: Duel, seated: events.Seated, seq: int) -> None:
    user, held = seated.user, game.seats.get(seated.colour)
    seat = replace(held, user=user, since=seq) if held else Seat(user, seq)
    game.reseat({**game.seats, seated.colour: seat})
    if held and game.set_aside:  # It moves with the seat.
        scores = game.set_aside.items()
        game.set_aside = {user if each == held.user else each: score for each, score in scores}


def _unseat(game: Duel, freed: Colour) -> None:
    seats = game.seats
    if any(seat.score for seat in seats.values()):
        game.set_aside = {seat.user: seat.score for seat in seats.values()}
    game.reseat({side: replace(seat, score=0) for side, seat in seats.items() if side != freed})


def _close_offer(game: Duel, closed: Proposal) -> None:
    game.offers = {what: colour for what, colour in game.offers.items() if what != closed}
