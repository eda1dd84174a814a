"""What slow work may tell the pool that runs it. Outside a pool these calls do nothing."""

from collections.abc import Callable
from dataclasses import dataclass

from gridhall.runtime.settings import MIB

SMALL_BYTES = 48 * MIB
SMALL_SECONDS = 0.6


class Outgrown(BaseException):
    """The job is no small one. Not an `Exception`, so that no job catches it by accident."""

    def __init__(self, memory: int) -> None:
        super().__init__(memory)
        self.memory = memory


@dataclass
class Running:
    must_be_small: bool
    progress: Callable[[], float] = lambda: 0


running: list[Running] = []
"""In a worker, its job."""


def expect(memory: int, seconds: float = 0) -> None:
    """Say how many bytes and how long the job may take. A large one starts again elsewhere."""
    is_large = memory > SMALL_BYTES or seconds > SMALL_SECONDS
    if is_large and running and running[0].must_be_small:
        raise Outgrown(memory)


def report_progress(read: Callable[[], float]) -> None:
    """`read` gives the share that is done. A timer calls it, so the work's loops need not."""
    if running:
        running[0].progress = read
