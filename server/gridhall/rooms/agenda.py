"""Work for the event loop's next turn, in one callback for all rooms."""

import asyncio
from collections.abc import Callable


class Agenda:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._due: list[Callable[[], None]] = []

    def add(self, step: Callable[[], None]) -> None:
        """A step must handle its own exceptions."""
        if not self._due:
            self._loop.call_soon(self._run)
        self._due.append(step)

    def _run(self) -> None:
        due, self._due = self._due, []
        for step in due:
            step()
