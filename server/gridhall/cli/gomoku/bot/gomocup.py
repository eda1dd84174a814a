"""The manager's side of the Gomocup protocol."""

import re
from collections.abc import Sequence
from typing import TypeAlias

from gridhall.cli.gomoku.bot.brain import Brain, BrainFailure, Plan
from gridhall.cli.gomoku.bot.process import Declined, EngineProcess
from gridhall.cli.gomoku.engine.position import write_point
from gridhall.cli.gomoku.state import State, stones
from gridhall.duel.colours import Colour
from gridhall.rooms.kind import Point

Stones: TypeAlias = list[tuple[Point, int]]

OWN, OPPONENTS = 1, 2
RULE_BITS = {"freestyle": 0, "standard": 1, "renju": 4, "caro": 9}
NO_TIME_LIMIT = 2**31 - 1
POINT = r"(-?\d{1,9})\s*,\s*(-?\d{1,9})"
SWAP2_ANSWER = rf"SWAP|{POINT}(\s+{POINT})*"
SWAP2_QUESTIONS = ("move_1", "choice_3", "choice_5")

MOVES_TO_PLAN_FOR = 20
# In seconds
START_PATIENCE, START_GRACE = 30.0, 2.0
OPTIONAL_GRACE = 0.5
OVERRUN = 2.0
LEAST_PATIENCE = 0.5


class Gomocup(Brain):
    """The built-in opponent still makes the decisions that the protocol has no words for."""

    def __init__(self, command: Sequence[str], level: int, seconds: float, verbose: bool) -> None:
        super().__init__(level)
        self._command = command
        self._seconds = seconds
        self._verbose = verbose
        self._process: EngineProcess | None = None
        self._known: Stones | None = None
        """What is on the engine's board, if we can tell."""
        self._knows_restart = self._knows_swap2 = True

    async def prepare(self, state: State) -> None:
        await self._started(state)

    async def take_turn(self, state: State, colour: Colour, seconds_left: float | None) -> Plan:
        expects = state["expects"]
        try:
            if expects is None:
                return [_move(await self._next_point(state, colour, seconds_left))]
            askable = state["opening"] == "swap2" and expects["phase"] in SWAP2_QUESTIONS
            if askable and self._knows_swap2 and (plan := await self._swap2(state, seconds_left)):
                return plan
        except BaseException:
            # It may still be thinking, and its answer would be taken for the next question's.
            await self._stop(politely=False)
            raise
        return await super().take_turn(state, colour, seconds_left)

    async def aclose(self) -> None:
        await self._stop(politely=True)

    async def _next_point(self, state: State, colour: Colour, seconds_left: float | None) -> Point:
        board = [(at, OWN if by == colour else OPPONENTS) for at, by in stones(state).items()]
        info, patience = self._terms(state, seconds_left)
        if self._process and board and board[:-1] == self._known and board[-1][1] == OPPONENTS:
            process, lines = self._process, [f"TURN {write_point(board[-1][0])}"]
        else:
            process = await self._cleared(state)
            lines = ["BOARD", *(f"{write_point(at)},{owner}" for at, owner in board), "DONE"]
        [at] = _points_in(
            await process.ask(info + (lines if board else ["BEGIN"]), POINT, patience)
        )
        self._known = [*board, (at, OWN)]
        return at

    async def _swap2(self, state: State, seconds_left: float | None) -> Plan | None:
        """The command is optional, and engines that lack it fail in every possible way."""
        placed = list(stones(state))
        info, patience = self._terms(state, seconds_left)
        process, self._known = await self._cleared(state), None
        lines = [*info, "SWAP2BOARD", *map(write_point, placed), "DONE"]
        try:
            answer = await process.ask(lines, SWAP2_ANSWER, patience, OPTIONAL_GRACE)
        except BrainFailure:
            plan = None
        else:
            plan = _swap2_plan(state, placed, _points_in(answer))
        if plan is None:
            self._knows_swap2 = False
            await self._stop(politely=False)
        return plan

    def _terms(self, state: State, seconds_left: float | None) -> tuple[list[str], float]:
        """The INFO lines for a turn, and how long to wait for its answer."""
        turn, match, left = self._seconds, 0, NO_TIME_LIMIT
        if seconds_left is None:
            patience = turn * 1.5 + OVERRUN
        else:
            share = seconds_left / MOVES_TO_PLAN_FOR + state["clock"]["increment"]
            turn = min(turn, share, seconds_left / 4)
            match, left = round(state["clock"]["initial"] * 1000), int(seconds_left * 1000)
            # Half of the clock is kept for the second try.
            patience = max(LEAST_PATIENCE, min(turn * 1.5 + OVERRUN, seconds_left / 2))
        info = {
            "rule": RULE_BITS[state["rule"]],
            "timeout_match": match,
            "timeout_turn": int(turn * 1000),
            "time_left": left,
        }
        return [f"INFO {key} {value}" for key, value in info.items()], patience

    async def _cleared(self, state: State) -> EngineProcess:
        """An engine with an empty board."""
        if self._process and self._known != [] and self._knows_restart:
            try:
                await self._process.ask(["RESTART"], "OK", OVERRUN, OPTIONAL_GRACE)
                self._known = []
            except BrainFailure:
                self._knows_restart = False
        if self._known != []:
            await self._stop(politely=True)
        return await self._started(state)

    async def _started(self, state: State) -> EngineProcess:
        if self._process is None:
            width, height = state["width"], state["height"]
            start = f"START {width}" if width == height else f"RECTSTART {width},{height}"
            self._process = await EngineProcess.start(self._command, self._verbose)
            try:
                await self._process.ask([start], "OK", START_PATIENCE, START_GRACE)
            except Declined as declined:
                sentence = f"The engine does not play on a {width}×{height} board."
                raise BrainFailure(sentence, declined.detail) from None
            self._known = []
        return self._process

    async def _stop(self, *, politely: bool) -> None:
        process, self._process, self._known = self._process, None, None
        if process:
            await process.stop(politely=politely)


def _swap2_plan(state: State, placed: list[Point], points: list[Point]) -> Plan | None:
    """None if the answer does not fit the question. No points stand for SWAP."""
    on_board = all(0 <= x < state["width"] and 0 <= y < state["height"] for x, y in points)
    if not on_board or len({*placed, *points}) < len(placed) + len(points):
        return None
    moves = list(map(_move, points))
    match len(placed), len(points):
        case 0, 3:
            return moves
        case 3 | 5, 0 | 1:
            return [{"type": "choose", "choice": "white" if points else "black"}, *moves]
        case 3, 2:
            return [{"type": "choose", "choice": "place_two"}, *moves]
    return None


def _move(at: Point) -> dict[str, object]:
    return {"type": "move", "at": at}


def _points_in(answer: str) -> list[Point]:
    return [(int(x), int(y)) for x, y in re.findall(POINT, answer)]
