"""Who runs in a race."""

from msgspec import Struct

MOST_LANES = 4


class Lane(Struct, frozen=True, omit_defaults=True):
    """A built-in solver, or else an entry."""

    algorithm: str | None = None
    version: int | None = None
    user: str | None = None
    name: str | None = None
    trace: str | None = None
