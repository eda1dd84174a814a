"""The arithmetic of a game clock. Times are given to it, in milliseconds."""

from collections.abc import Iterable

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import force_setattr

from gridhall.duel.colours import Colour


class TimeControl(Struct, frozen=True, forbid_unknown_fields=True):
    """In seconds."""

    initial: int | float
    increment: int | float = 0
    reset: bool | UnsetType = UNSET
    """Whether each turn starts again from `initial`. Unless true, it is neither sent nor stored."""

    def __post_init__(self) -> None:
        force_setattr(self, "reset", self.reset or UNSET)


class Clocks(Struct, frozen=True, gc=False):
    """What each side had left at `since`, from when the clock of the side to act has run."""

    black: int
    white: int
    since: int | None = None

    @classmethod
    def set_to(cls, control: TimeControl) -> "Clocks":
        initial = round(control.initial * 1000)
        return cls(initial, initial)

    def flag_falls(self, running: Colour) -> int | None:
        if self.since is None:
            return None
        return self.since + (self.black if running == "black" else self.white)

    def charged(self, running: Colour, now: int, increment: float = 0) -> "Clocks":
        """As of now. Clocks that have not started stay as they are."""
        if self.since is None:
            return self
        change = round(increment * 1000) - (now - self.since)
        if running == "black":
            return Clocks(max(self.black + change, 0), self.white, now)
        return Clocks(self.black, max(self.white + change, 0), now)

    def running_from(self, since: int | None) -> "Clocks":
        return Clocks(self.black, self.white, since)

    def exchanged(self) -> "Clocks":
        return Clocks(self.white, self.black, self.since)

    def credited(self, outages: Iterable[tuple[int, int]], now: int) -> "Clocks":
        """Without the part of each outage during which a clock ran."""
        if self.since is None:
            return self
        lost = sum(max(min(end, now) - max(start, self.since), 0) for start, end in outages)
        return self.running_from(self.since + lost)
