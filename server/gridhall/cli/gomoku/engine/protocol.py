"""The engine's side of the Gomocup protocol."""

import math
import time
from collections.abc import Callable, Iterable, Iterator
from importlib.metadata import version
from random import Random

from gridhall.cli.gomoku.engine.position import (
    Stones,
    fair_opening,
    numbers,
    read_point,
    write_point,
)
from gridhall.games.gomoku.engine.budget import ShouldStop
from gridhall.games.gomoku.engine.player import MOST_SECONDS, share_of
from gridhall.games.gomoku.room.settings import TOP_LEVEL
from gridhall.wire.refusal import Refusal

EXACTLY_FIVE, CONTINUOUS, RENJU, CARO = 1, 2, 4, 8
"""The bits of `INFO rule`."""
SAFE_SHARE = 0.7
"""Of `timeout_turn`. The manager also counts the time that the answer takes to reach it."""
_SETTINGS = ("timeout_turn", "timeout_match", "time_left", "rule")


class Brain:
    """A command that is answered with `ERROR` changes nothing."""

    def __init__(self, level: int) -> None:
        self._level = level
        self._dice = Random()
        self._started: Stones | None = None
        self._info: dict[str, str] = {}
        self._lines: Iterator[str] = iter(())
        self._commands: dict[str, Callable[[str], str | None]] = {
            "START": lambda size: self._start(*numbers(size, "size") * 2),
            "RECTSTART": lambda size: self._start(*numbers(size, "width,height")),
            "RESTART": lambda _: self._start(self._stones.board.width, self._stones.board.height),
            "BEGIN": lambda _: self._move(self._stones),
            "TURN": lambda at: self._move(self._stones.with_stone(read_point(at), own=False)),
            "BOARD": self._board,
            "SWAP2BOARD": self._swap2,
            "PLAY": self._play,
            "TAKEBACK": self._take_back,
            "INFO": self._note,
            "ABOUT": lambda _: f'name="gridhall", version="{version("gridhall")}"',
        }

    def answers(self, lines: Iterable[str]) -> Iterator[str]:
        self._lines = _until_the_end(lines)
        for line in self._lines:
            name, _, argument = line.partition(" ")
            if command := self._commands.get(name.upper()):
                try:
                    if answer := command(argument):
                        yield answer
                except Refusal as refusal:
                    yield f"ERROR {refusal}"
                except EOFError:
                    return
            else:
                yield f"UNKNOWN There is no command called {name[:40]!a}."

    @property
    def _stones(self) -> Stones:
        if self._started is None:
            raise Refusal("not_started", "Send START or RECTSTART first.")
        return self._started

    def _start(self, width: int, height: int) -> str:
        self._started = Stones.none(width, height)
        return "OK"

    def _board(self, _: str) -> str:
        lines = self._block()
        stones = self._stones.cleared()
        for line in lines:
            x, y, field = numbers(line, "x,y,field")
            if field not in (1, 2):
                raise Refusal("bad_request", "A field is 1 for my stone, or 2 for the opponent's.")
            stones = stones.with_stone((x, y), own=field == 1)
        return self._move(stones)

    def _swap2(self, _: str) -> str:
        points = list(map(read_point, self._block()))
        if len(points) not in (0, 3, 5):
            raise Refusal("bad_request", "SWAP2BOARD takes no stones, three or five.")
        stones = self._stones.cleared()
        for number, point in enumerate(points):
            stones = stones.with_stone(point, own=number % 2 == 1)
        rule, stop = self._rule(), self._timer()
        if not points:
            # Whichever colour the opponent picks, the manager goes on with BOARD.
            self._started = stones
            return " ".join(map(write_point, fair_opening(stones.board, rule, self._dice, stop)))
        if stones.favour_the_mover(rule, stop):
            return self._move(stones, stop)
        self._started = stones.exchanged()
        return "SWAP"

    def _block(self) -> list[str]:
        """Read in full before it is judged, so that one bad line gets one answer."""
        block: list[str] = []
        for line in self._lines:
            if line.upper() == "DONE":
                return block
            block.append(line)
        raise EOFError

    def _move(self, stones: Stones, stop: ShouldStop | None = None) -> str:
        point = stones.best_move(self._rule(), self._level, self._dice, stop or self._timer())
        self._started = stones.with_stone(point, own=True)
        return write_point(point)

    def _play(self, at: str) -> str:
        point = read_point(at)
        self._started = self._stones.with_stone(point, own=True)
        return write_point(point)

    def _take_back(self, at: str) -> str:
        self._started = self._stones.without_stone(read_point(at))
        return "OK"

    def _note(self, argument: str) -> None:
        """`INFO` has no answer, so a bad value is reported when a move needs it."""
        key, _, value = argument.partition(" ")
        if key.lower() in _SETTINGS:
            self._info[key.lower()] = value

    def _setting(self, key: str) -> int | None:
        return numbers(self._info[key], f"INFO {key} number")[0] if key in self._info else None

    def _rule(self) -> str:
        bits = self._setting("rule") or 0
        if bits & CONTINUOUS or not 0 <= bits < 2 * CARO:
            raise Refusal("bad_request", "Rule {bits} is not supported.", bits=bits)
        if bits & RENJU:
            return "renju"
        if bits & CARO:
            return "caro"
        return "standard" if bits & EXACTLY_FIVE else "freestyle"

    def _timer(self) -> ShouldStop:
        turn, match, left = map(self._setting, ("timeout_turn", "timeout_match", "time_left"))
        most = math.inf if self._level == TOP_LEVEL else MOST_SECONDS
        seconds = MOST_SECONDS if turn is None else min(most, SAFE_SHARE * turn / 1000)
        if match != 0 and (remaining := match if left is None else left) is not None:
            seconds = share_of(remaining / 1000, most if turn is None else seconds)
        end = time.monotonic() + seconds
        return lambda: time.monotonic() >= end


def _until_the_end(lines: Iterable[str]) -> Iterator[str]:
    for line in filter(None, (" ".join(line.split()) for line in lines)):
        if line.upper() == "END":
            return
        yield line
