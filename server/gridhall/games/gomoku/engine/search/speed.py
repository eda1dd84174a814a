"""Whether the search is compiled."""

import logging

from gridhall.games.gomoku.engine.search import position

IS_COMPILED = not position.__file__.endswith(".py")


def warn_if_slow() -> None:
    if not IS_COMPILED:
        logging.getLogger(__name__).warning(
            "Level 4 and analysis are much slower, since no C compiler was found at installation."
        )
