"""Starting a round, in steps that any node can take up: schedule it, pair it, make its games."""

from typing import Any

from msgspec import convert
from msgspec.structs import replace

from gridhall.duel import events as duel
from gridhall.duel.parent import Ruling, adopt
from gridhall.games.tournament.room.commands import NextRound
from gridhall.games.tournament.room.events import (
    EntrantChanged,
    Paired,
    RoundBegan,
    Scheduled,
    Stopped,
)
from gridhall.games.tournament.room.results import after_round
from gridhall.games.tournament.room.state import Tournament, require_unfinished
from gridhall.games.tournament.rules import round_robin
from gridhall.games.tournament.rules.pairing import Round
from gridhall.rooms.kind import Context, Done, Event, Job, Kind, OpenRoom, Tell, Tick
from gridhall.wire.refusal import Refusal


class PairSwiss(Job, frozen=True):
    """The result is the next round."""

    ready: list[str]
    rounds: tuple[Round, ...]


class OpenGames(Job, frozen=True):
    """One job, so that a round begins in one event. The result is the games' codes."""

    games: list[OpenRoom]


def next_round(state: Tournament, _user: str, _command: NextRound, context: Context) -> list[Event]:
    require_unfinished(state)
    if state.unscored or state.paired or _is_time_to_pair(state, context.now):
        raise Refusal("unexpected", "This round still has a game without a result.")
    if len(state.ready) < 2:
        raise Refusal("not_allowed", "A round needs at least two entrants who are ready to play.")
    return [Scheduled(context.now)]


def deadline(state: Tournament) -> int | None:
    if state.paired or state.to_stop:
        return 0
    return state.starts_at if _is_time_to_pair(state, state.starts_at or 0) else None


def jobs(game_kind: Kind[Any], state: Tournament, code: str, now: int) -> list[Job]:
    due: list[Job] = [
        Tell(room, Ruling({game.first: game.score[0], game.second: game.score[1]}))
        for room, game in state.to_stop.items()
        if game.score and game.second
    ]
    if state.paired:
        due.append(OpenGames(_games(game_kind, state, code, now)))
    elif state.is_swiss and _is_time_to_pair(state, now):
        due.append(PairSwiss(state.ready, state.rounds))
    return due


def tick(state: Tournament, _user: str, _command: Tick, context: Context) -> list[Event]:
    if state.is_swiss or not _is_time_to_pair(state, context.now):
        return []
    return _paired(state, round_robin.pair(state.players, len(state.rounds), set(state.ready)))


def done(state: Tournament, _user: str, command: Done, context: Context) -> list[Event]:
    if isinstance(command.job, Tell):
        return [Stopped(command.job.room)] if command.result else []
    if isinstance(command.job, PairSwiss):
        return _paired(state, command.result)
    codes = iter(command.result)
    begun = tuple(each if each.score else replace(each, room=next(codes)) for each in state.paired)
    ending = [] if command.result else after_round(state, len(state.rounds) + 1, context.now)
    return [RoundBegan(begun, state.total_rounds), *ending]


def _is_time_to_pair(state: Tournament, now: int) -> bool:
    """With too few players, a round that is due waits for them."""
    is_due = state.starts_at is not None and state.starts_at <= now
    return is_due and not state.paired and len(state.ready) >= 2


def _paired(state: Tournament, pairings: Round) -> list[Event]:
    rested = [user for user, status in state.entrants.items() if status == "sitting_out"]
    return [Paired(pairings), *(EntrantChanged(user, "ready") for user in rested)]


def _games(game_kind: Kind[Any], state: Tournament, code: str, now: int) -> list[OpenRoom]:
    assert game_kind.pair
    terms = state.terms
    # Judged once for all boards, which differ only in their players.
    pattern = game_kind.pair(convert(terms.game, game_kind.settings), "first", "second", now)
    assert isinstance(pattern, duel.Opened)
    pattern = replace(adopt(pattern, code, terms.no_show), owner=terms.owner)
    return [
        OpenRoom(
            game_kind.name,
            f"in {code} round {len(state.rounds)} {game.first} {game.second}",
            replace(
                pattern,
                players={colour: getattr(game, seat) for colour, seat in pattern.players.items()},
            ),
        )
        for game in state.paired
        if game.score is None
    ]
