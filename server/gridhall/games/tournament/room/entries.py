"""Who takes part: entering, sitting out, retiring, coming back, and being removed."""

from gridhall.games.tournament.room.commands import (
    Enter,
    Readmit,
    Remove,
    Retire,
    SitOut,
    StillHere,
)
from gridhall.games.tournament.room.events import EntrantChanged, Status
from gridhall.games.tournament.room.results import settle
from gridhall.games.tournament.room.state import Tournament, require_unfinished
from gridhall.rooms.kind import Context, Event, Join
from gridhall.wire.refusal import Refusal

MOST_ENTRANTS = 256


def enter(state: Tournament, user: str, command: Enter, _context: Context) -> list[Event]:
    require_unfinished(state)
    if user not in state.entrants:
        if state.terms.game.get("rated") and not command.account:
            raise Refusal("not_allowed", "Rated games are for people with an account.")
        if state.ever_paired and not state.is_swiss:
            raise Refusal("not_allowed", "A round robin takes no entries once it has begun.")
        if len(state.rounds) + bool(state.paired) == state.terms.rounds:
            raise Refusal("not_allowed", "The last round has begun, so it is too late to enter.")
        if len(state.players) >= MOST_ENTRANTS:
            raise Refusal(
                "too_large", "A tournament takes {most} entrants at most.", most=MOST_ENTRANTS
            )
        return [EntrantChanged(user, "ready")]
    return _change_own(state, user, "ready")


def sit_out(state: Tournament, user: str, _command: SitOut, _context: Context) -> list[Event]:
    return _change_own(state, user, "sitting_out")


def retire(state: Tournament, user: str, _command: Retire, _context: Context) -> list[Event]:
    return _change_own(state, user, "retired" if user in state.ever_paired else None)


def join(state: Tournament, user: str, _command: Join, _context: Context) -> list[Event]:
    is_back = state.entrants.get(user) == "away" and not state.finished
    return [EntrantChanged(user, "ready")] if is_back else []


def still_here(state: Tournament, _user: str, notice: StillHere, context: Context) -> list[Event]:
    return join(state, notice.user, Join(), context)


def remove(state: Tournament, _user: str, command: Remove, context: Context) -> list[Event]:
    """Their game in play, if they have one, is forfeited."""
    require_unfinished(state)
    if command.user not in state.entrants:
        raise Refusal("bad_request", "That user has not entered.")
    events: list[Event] = [EntrantChanged(command.user, "removed")]
    for board, game in state.unscored.items():
        if command.user in (game.first, game.second):
            score = (0, 1) if command.user == game.first else (1, 0)
            events += settle(state, board, score, context.now, forfeit=True, stops=True)
    return events


def readmit(state: Tournament, _user: str, command: Readmit, _context: Context) -> list[Event]:
    """They may enter again."""
    require_unfinished(state)
    if state.entrants.get(command.user) != "removed":
        return []
    return [EntrantChanged(command.user, "retired" if command.user in state.ever_paired else None)]


def _change_own(state: Tournament, user: str, status: Status | None) -> list[Event]:
    require_unfinished(state)
    if user not in state.entrants:
        raise Refusal("not_allowed", "You have not entered this tournament.")
    if state.entrants[user] == "removed":
        raise Refusal("not_allowed", "The organiser has removed you from this tournament.")
    return [] if state.entrants[user] == status else [EntrantChanged(user, status)]
