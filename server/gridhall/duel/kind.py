"""A game for two as a kind of room."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, TypeAlias, TypeVar

from msgspec.structs import replace

from gridhall.duel import (
    commands,
    endings,
    events,
    offers,
    parent,
    privacy,
    rating,
    rematch,
    seating,
    views,
)
from gridhall.duel.colours import OTHER
from gridhall.duel.settings import Settings
from gridhall.duel.state import COMPUTER, Duel, apply, awaited_colour
from gridhall.duel.turns import first_event
from gridhall.rooms.kind import (
    Command,
    Context,
    Done,
    Event,
    Job,
    Join,
    Kind,
    OpenRoom,
    Query,
    RateGame,
    Tell,
    Tick,
)
from gridhall.wire.refusal import Refusal

Game = TypeVar("Game", bound=Duel)
Judges: TypeAlias = Mapping[type[Command], Callable[[Game, str, Any, Context], Sequence[Event]]]

_REQUESTS: Judges[Duel] = {
    commands.Resign: endings.resign,
    commands.Abort: endings.abort,
    commands.TurnDown: endings.turn_down,
    commands.Claim: endings.claim,
    commands.PlayBoth: seating.play_both,
    commands.Unseat: seating.unseat,
    commands.SetPrivate: privacy.set_private,
    commands.Offer: offers.offer,
    commands.Accept: offers.accept,
    commands.Decline: offers.decline,
    commands.Withdraw: offers.withdraw,
}
_WHEN_DONE: dict[type[Job], Callable[[Duel, str, Done, Context], Sequence[Event]]] = {
    OpenRoom: rematch.done,
    RateGame: rating.done,
    Tell: parent.done,
}
_FROM_THE_CORE: Judges[Duel] = {
    Join: seating.join,
    Done: lambda game, user, done, context: _WHEN_DONE[type(done.job)](game, user, done, context),
    Tick: endings.tick,
}
_EVENTS = (
    *(events.ScoreRestored, events.PrivacyChanged),
    *(events.Seated, events.Unseated, events.OwnerChanged, events.Credited, events.Ended),
    *(events.Offered, events.Withdrawn, events.Declined, events.Agreed, events.Continued),
    events.Rated,
    *(events.Arrived, events.Awaited, events.Reported),
)


def duel_kind(
    name: str,
    state: type[Game],
    *,
    moves: Judges[Game],
    steps: Sequence[type[events.Step]],
    view: Callable[[Game], Mapping[str, Any]],
    card: Callable[[Game], Mapping[str, Any]],
    settings: type[Settings] = Settings,
    opened: type[events.Opened] = events.Opened,
    queries: Sequence[type[Query]] = (),
    lists: tuple[str, str] | None = None,
    rule: Callable[[Any], str] | None = None,
) -> Kind[Game]:
    """`moves` judge the game's own commands, and give its `steps`. `view` and `card` add to what
    every duel shows. `lists` names those of games in play and of open challenges. `rule` says
    which rating a game's settings or terms put at stake, if the game has more than one.
    """
    judges = parent.with_parent({**_REQUESTS, **_FROM_THE_CORE, **moves})
    in_play, challenges = lists or (f"{name}_games", f"{name}_challenges")
    rule_of = rule or (lambda _terms: name)

    def jobs(game: Duel, code: str, now: int) -> list[Job]:
        return [
            *rating.jobs(rule_of(game.terms), game, code),
            *rematch.jobs(name, game, code, now),
            *parent.jobs(game, code),
        ]

    def listed_in(game: Duel) -> str | None:
        if game.result or game.terms.private:
            return None
        if game.is_full:
            return in_play
        return challenges if game.terms.challenge and game.seats else None

    return Kind(
        name=name,
        settings=settings,
        commands=(*moves, *_REQUESTS, parent.Ruling),
        events=(opened, *steps, *_EVENTS),
        queries=queries,
        open=partial(_open, state),
        pair=partial(_pair, state),
        start=state.start,
        decide=lambda game, user, asked, context: judges[type(asked)](game, user, asked, context),
        apply=apply,
        copy=replace,
        view=lambda game: {**views.view(game), **view(game)},
        card=lambda game: {**views.card(game), **card(game)},
        plays=state.seats_user,
        people=_people,
        used=_used,
        finished=lambda game: game.result is not None,
        listed_in=listed_in,
        lists={in_play: True, challenges: True},
        deadline=_deadline,
        grants=seating.grants,
        jobs=jobs,
        parent=lambda game: game.parent.room if game.parent else None,
        rated_as=lambda asked: rule_of(asked) if asked.rated else None,
        invitee=lambda asked: asked.opponent or None,
        expected=_expected,
        earlier=lambda game: game.earlier,
        hushed=lambda game: () if game.result else _people(game),
    )


def _open(state: type[Duel], settings: Settings, owner: str, now: int) -> Event:
    terms = settings.judge()
    players = {settings.colour: owner} if settings.colour else {}
    if terms.opponent == owner or (terms.computer and (terms.rated or terms.opponent)):
        raise Refusal("bad_request", "This game needs two different players.")
    if terms.computer:
        colour = settings.colour or terms.first
        players = {colour: owner, OTHER[colour]: COMPUTER}
    return first_event(state, owner, now, terms, players)


def _pair(state: type[Duel], settings: Settings, first: str, second: str, now: int) -> Event:
    if settings.colour:
        raise Refusal("bad_request", "Quick pairing draws the colours by lot.")
    terms = settings.judge()
    if terms.opponent:
        raise Refusal("bad_request", "An open challenge cannot name its opponent.")
    if terms.computer:
        raise Refusal("bad_request", "Quick pairing is for games between people.")
    return first_event(state, first, now, terms, {terms.first: first, OTHER[terms.first]: second})


def _people(game: Duel) -> set[str]:
    return {user for user in game.users if user != COMPUTER}


def _expected(game: Duel) -> dict[str, bool]:
    terms, turn = game.terms, game.turn
    if turn is None:
        return {}
    if game.is_full and terms.is_slow:
        return {user: user == game.seats[turn].user for user in _people(game)}
    expected = dict.fromkeys(_people(game), False) if terms.is_slow else {}
    if terms.opponent and not game.is_full:
        expected[terms.opponent] = not game.seats_user(terms.opponent)
    return expected


def _deadline(game: Duel) -> int | None:
    if game.parent and (due := parent.deadline(game, game.parent)) is not None:
        return due
    if game.terms.computer and awaited_colour(game):
        return 0  # Long past, so that some node takes the room up even if nobody is in it.
    if game.turn:
        return game.clocks.flag_falls(game.turn) if game.clocks else None
    return 0 if rating.is_due(game) else rematch.due(game)


def _used(game: Duel) -> bool:
    if game.has_begun or game.parent:
        return True
    if game.result:
        return game.result.reason != "aborted"
    return game.terms.is_slow or bool(game.terms.opponent)  # Its answer may take days.
