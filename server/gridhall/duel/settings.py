"""What the creator of any duel may ask for, and the terms of play that it becomes."""

from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import asdict, force_setattr

from gridhall.duel.clocks import TimeControl
from gridhall.duel.colours import Colour
from gridhall.wire.refusal import Refusal

HOUR = 3600
DAY = 24 * HOUR
LONGEST_TURN = 14 * DAY
SOONEST_CLAIM = 5


class Terms(Struct, frozen=True, kw_only=True):
    """What a game is played under, and its rematches too. Stored in the log."""

    clock: TimeControl | None
    claim_after: int
    first: Colour
    private: bool
    challenge: bool
    computer: int | None = None
    """The level of the computer opponent, if it has a seat."""
    rated: bool | UnsetType = UNSET
    opponent: str | UnsetType = UNSET
    """The user for whom the second seat is kept. What is unset is not stored."""

    @property
    def is_slow(self) -> bool:
        """Whether the players may come and go, as the clock alone ends a wait."""
        return bool(self.clock and self.clock.reset)


class Settings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    clock: TimeControl | None = None
    claim_after: int = 60
    first: Colour = "black"
    colour: Colour | None = None
    private: bool = False
    challenge: bool = False
    rated: bool | UnsetType | None = UNSET
    opponent: Annotated[str, Meta(max_length=64)] | UnsetType | None = UNSET

    def __post_init__(self) -> None:
        # Seeks meet only if their settings encode alike.
        force_setattr(self, "rated", self.rated or UNSET)
        force_setattr(self, "opponent", self.opponent or UNSET)

    def judge(self) -> Terms:
        """The terms that these settings come to, or a `Refusal`."""
        if self.clock:
            _judge_clock(self.clock)
        if not SOONEST_CLAIM <= self.claim_after <= DAY:
            raise Refusal(
                "bad_request", "The wait for a claim must be from five seconds to 24 hours."
            )
        if self.challenge and self.private:
            raise Refusal("bad_request", "An open challenge cannot be private.")
        if self.challenge and self.opponent:
            raise Refusal("bad_request", "An open challenge cannot name its opponent.")
        asked = asdict(self)
        return Terms(**{name: asked[name] for name in Terms.__struct_fields__ if name in asked})


def _judge_clock(clock: TimeControl) -> None:
    if clock.reset and (clock.increment or not 1 <= clock.initial <= LONGEST_TURN):
        raise Refusal(
            "bad_request", "A move's time must be from one second to 14 days, with no increment."
        )
    if not clock.reset and not 1 <= clock.initial <= DAY:
        raise Refusal("bad_request", "A clock must start with from one second to 24 hours.")
    if not 0 <= clock.increment <= HOUR:
        raise Refusal("bad_request", "A clock's increment must be from zero to one hour.")
