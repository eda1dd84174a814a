"""The one way in which any layer says no."""

import logging
from functools import partial
from typing import Any

logger = logging.getLogger(__name__)


class Refusal(Exception):
    """A request, file or setting that cannot be accepted, and why.

    `text` is a literal English sentence with `{placeholders}` for `values`. They stay apart so
    that a page can translate the sentence, and so that users' text is never a format string.
    """

    def __init__(self, code: str, text: str, /, **values: str | int | float) -> None:
        super().__init__(text.format(**values))
        self.code = code
        self.text = text
        self.values = values

    def __reduce__(self) -> tuple[Any, ...]:
        # Refusals travel back from the process pool.
        return partial(Refusal, self.code, self.text, **self.values), ()


class TooNew(Refusal):
    """A room's log holds an event or a kind that this node does not know."""


def as_refusal(failure: Exception) -> Refusal:
    """Any other exception is a bug, and is logged."""
    if isinstance(failure, Refusal):
        return failure
    logger.error("failed on a request", exc_info=failure)
    return Refusal("internal", "The server failed on this request. Nothing is wrong on your side.")
