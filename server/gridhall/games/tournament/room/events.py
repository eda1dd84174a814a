"""What a tournament's log holds."""

from typing import Any, ClassVar, Literal, TypeAlias

from gridhall.games.tournament.rules.pairing import Round, Score
from gridhall.rooms.kind import Event

System: TypeAlias = Literal["swiss", "round_robin"]
Status: TypeAlias = Literal["ready", "sitting_out", "away", "retired", "removed"]


class Opened(Event, frozen=True, tag="opened"):
    owner: str
    title: str
    system: System
    rounds: int | None
    game: dict[str, Any]
    no_show: int | float
    pause: int | float | None


class EntrantChanged(Event, frozen=True, tag="entrant_changed"):
    changes_roles: ClassVar[bool] = True
    user: str
    status: Status | None
    """None for someone who leaves no trace, having been in no round."""


class PrivacyChanged(Event, frozen=True, tag="privacy_changed"):
    private: bool


class Scheduled(Event, frozen=True, tag="scheduled"):
    starts_at: int


class Paired(Event, frozen=True, tag="paired"):
    """Logged before any of its games is made, so that no game is made in vain."""

    pairings: Round


class RoundBegan(Event, frozen=True, tag="round_began"):
    pairings: Round
    total_rounds: int


class Scored(Event, frozen=True, omit_defaults=True, tag="scored"):
    round: int
    board: int
    score: Score
    forfeit: bool = False
    stops: bool = False
    """Whether the game may still be going on, and has to be stopped."""


class Stopped(Event, frozen=True, tag="stopped"):
    game: str


class Finished(Event, frozen=True, tag="finished"):
    pass


ALL = (
    Opened,
    EntrantChanged,
    PrivacyChanged,
    Scheduled,
    Paired,
    RoundBegan,
    Scored,
    Stopped,
    Finished,
)
