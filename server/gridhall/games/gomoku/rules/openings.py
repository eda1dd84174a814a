"""The openings, each a table of phases."""

from typing import Literal, TypeAlias

from msgspec import Struct

from gridhall.duel.colours import COLOURS, Colour
from gridhall.games.gomoku.rules.board import Board
from gridhall.rooms.kind import Point

Action: TypeAlias = Literal["place", "choose", "declare", "propose", "keep"]


class Area(Struct, frozen=True):
    left: int
    top: int
    right: int
    bottom: int
    outside: bool

    def allows(self, point: Point) -> bool:
        inside = self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom
        return inside != self.outside


class Expects(Struct, frozen=True, omit_defaults=True):
    """A phase as the players are told of it. Stored in the log."""

    phase: str
    action: Action
    stone: Colour | None = None
    area: Area | None = None
    choices: tuple[str, ...] = ()
    count: int | None = None
    candidates: tuple[Point, ...] = ()


class Phase(Struct, frozen=True):
    by: Colour
    action: Action
    then: str | None = None
    """The next phase. Without one, the opening is over and white moves."""
    stone: Colour | None = None
    square: int = 0
    """The side of the central square that the stone must be in, or out of."""
    outside: bool = False
    count: int | None = None
    alternative: tuple[str, str] | None = None
    """A choice besides the two colours, and the phase that it leads to."""


def _pro(square: int) -> dict[str, Phase]:
    return {
        "move_1": Phase("black", "place", "move_2", "black", square=1),
        "move_2": Phase("white", "place", "move_3", "white"),
        "move_3": Phase("black", "place", None, "black", square=square, outside=True),
    }


_THREE_STONES = {
    "move_1": Phase("black", "place", "move_2", "black"),
    "move_2": Phase("black", "place", "move_3", "white"),
    "move_3": Phase("black", "place", "choice_3", "black"),
}

OPENINGS: dict[str, dict[str, Phase]] = {
    "free": {},
    "pro": _pro(5),
    "long_pro": _pro(7),
    "swap": {**_THREE_STONES, "choice_3": Phase("white", "choose")},
    "swap2": {
        **_THREE_STONES,
        "choice_3": Phase("white", "choose", alternative=("place_two", "move_4")),
        "move_4": Phase("white", "place", "move_5", "white"),
        "move_5": Phase("white", "place", "choice_5", "black"),
        "choice_5": Phase("black", "choose"),
    },
    "soosyrv8": {
        "move_1": Phase("black", "place", "move_2", "black", square=1),
        "move_2": Phase("black", "place", "move_3", "white", square=3),
        "move_3": Phase("black", "place", "choice_3", "black", square=5),
        "choice_3": Phase("white", "choose", "move_4"),
        "move_4": Phase("white", "place", "declare", "white"),
        "declare": Phase("white", "declare", "choice_4", count=8),
        "choice_4": Phase("black", "choose", "propose"),
        "propose": Phase("black", "propose", "keep", "black"),
        "keep": Phase("white", "keep", None, "black"),
    },
    "taraguchi10": {
        "move_1": Phase("black", "place", "choice_1", "black", square=1),
        "choice_1": Phase("white", "choose", "move_2"),
        "move_2": Phase("white", "place", "choice_2", "white", square=3),
        "choice_2": Phase("black", "choose", "move_3"),
        "move_3": Phase("black", "place", "choice_3", "black", square=5),
        "choice_3": Phase("white", "choose", "move_4"),
        "move_4": Phase("white", "place", "choice_4", "white", square=7),
        "choice_4": Phase("black", "choose", "move_5", alternative=("propose_ten", "propose")),
        "move_5": Phase("black", "place", "choice_5", "black", square=9),
        "choice_5": Phase("white", "choose"),
        "propose": Phase("black", "propose", "keep", "black", count=10),
        "keep": Phase("white", "keep", None, "black"),
    },
}
FIRST_PHASE = "move_1"
RENJU_OPENINGS = ("soosyrv8", "taraguchi10")


def enter(
    opening: str,
    name: str,
    board: Board,
    count: int | None = None,
    candidates: tuple[Point, ...] = (),
) -> tuple[Colour, Expects]:
    """Who acts in this phase, and what is expected of them."""
    phase = OPENINGS[opening][name]
    choices: tuple[str, ...] = COLOURS if phase.action == "choose" else ()
    if phase.alternative:
        choices += (phase.alternative[0],)
    area = None
    if phase.square:
        x, y, reach = board.width // 2, board.height // 2, phase.square // 2
        area = Area(x - reach, y - reach, x + reach, y + reach, phase.outside)
    count = phase.count or count
    return phase.by, Expects(name, phase.action, phase.stone, area, choices, count, candidates)


def advance(
    opening: str,
    done: Expects,
    board: Board,
    *,
    choice: str | None = None,
    count: int | None = None,
    candidates: tuple[Point, ...] = (),
) -> tuple[Colour, Expects | None]:
    """Who acts after this phase, and what is expected of them if the opening goes on."""
    phase = OPENINGS[opening][done.phase]
    name = (
        phase.alternative[1] if phase.alternative and phase.alternative[0] == choice else phase.then
    )
    return ("white", None) if name is None else enter(opening, name, board, count, candidates)
