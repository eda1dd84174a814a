"""Scores: those that games report, and the organiser's, which stand above them."""

from gridhall.duel.parent import Report
from gridhall.games.tournament.room.commands import Adjudicate, Finish
from gridhall.games.tournament.room.events import (
    EntrantChanged,
    Finished,
    Scheduled,
    Scored,
    Stopped,
)
from gridhall.games.tournament.room.state import Tournament, require_unfinished
from gridhall.games.tournament.rules.pairing import NO_POINTS, SCORES, Score
from gridhall.rooms.kind import Context, Event
from gridhall.wire.refusal import Refusal


def report(state: Tournament, _user: str, notice: Report, context: Context) -> list[Event]:
    for board, game in state.unscored.items():
        if game.room == notice.game and game.second:
            score = notice.points[game.first], notice.points[game.second]
            missed = [user for user, won in notice.points.items() if notice.no_show and not won]
            return [
                *(
                    EntrantChanged(each, "away")
                    for each in missed
                    if state.entrants[each] == "ready"
                ),
                *settle(state, board, score, context.now, forfeit=notice.no_show),
            ]
    # It has been counted, or overruled. If each is telling the other, this ends the wait.
    return [Stopped(notice.game)] if notice.game in state.to_stop else []


def adjudicate(state: Tournament, _user: str, command: Adjudicate, context: Context) -> list[Event]:
    place, score = state.find(command.game), command.score
    if place is None:
        raise Refusal("bad_request", "That game is not part of this tournament.")
    if score not in SCORES:
        raise Refusal("bad_request", "A score is 1–0, 0–1, ½–½ or 0–0.")
    number, board = place
    before, forfeit = state.rounds[number][board].score, score == NO_POINTS
    if before is None:
        return settle(state, board, score, context.now, forfeit=forfeit, stops=True)
    return [] if before == score else [Scored(number, board, score, forfeit)]


def finish(state: Tournament, _user: str, _command: Finish, _context: Context) -> list[Event]:
    """Games in play are stopped, and score nothing."""
    require_unfinished(state)
    number = len(state.rounds) - 1
    voided = (Scored(number, each, NO_POINTS, forfeit=True, stops=True) for each in state.unscored)
    return [*voided, Finished()]


def settle(
    state: Tournament, board: int, score: Score, now: int, *, forfeit: bool, stops: bool = False
) -> list[Event]:
    """The first score of a game in play, and what follows if it was the round's last."""
    scored = Scored(len(state.rounds) - 1, board, score, forfeit, stops)
    is_last = len(state.unscored) == 1
    return [scored, *(after_round(state, len(state.rounds), now) if is_last else ())]


def after_round(state: Tournament, rounds_played: int, now: int) -> list[Event]:
    if rounds_played == state.total_rounds:
        return [Finished()]
    pause = state.terms.pause
    return [] if pause is None else [Scheduled(now + round(pause * 1000))]
