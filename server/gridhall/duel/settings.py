"""What the creator of any duel may ask for, and the terms of play that it becomes."""

from msgspec import Struct
from msgspec.structs import asdict

from gridhall.duel.clocks import TimeControl
from gridhall.duel.colours import Colour
from gridhall.wire.refusal import Refusal

HOUR = 3600
DAY = 24 * HOUR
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


class Settings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    clock: TimeControl | None = None
    claim_after: int = 60
    first: Colour = "black"
    colour: Colour | None = None
    private: bool = False
    challenge: bool = False

    def judge(self) -> Terms:
        """The terms that these settings come to, or a `Refusal`."""
        if self.clock and not 1 <= self.clock.initial <= DAY:
            raise Refusal("bad_request", "A clock must start with from one second to 24 hours.")
        if self.clock and not 0 <= self.clock.increment <= HOUR:
            raise Refusal("bad_request", "A clock's increment must be from zero to one hour.")
        if not SOONEST_CLAIM <= self.claim_after <= DAY:
            raise Refusal(
                "bad_request", "The wait for a claim must be from five seconds to 24 hours."
            )
        if self.challenge and self.private:
            raise Refusal("bad_request", "An open challenge cannot be private.")
        asked = asdict(self)
        return Terms(**{name: asked[name] for name in Terms.__struct_fields__ if name in asked})
