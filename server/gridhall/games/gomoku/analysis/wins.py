"""Each proven win, with what is known of the move before it and the move after."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from gridhall.games.gomoku.engine.search.analyst import Finding
from gridhall.rooms.kind import Point


class Win(Struct, frozen=True):
    """After `ply` moves the side to move can force a five, by `line` against the best defence."""

    ply: int
    line: tuple[Point, ...]
    new: bool
    """None is known for that side a turn earlier, so the move before is said to have allowed it."""
    missed: Literal["certainly", "perhaps"] | None
    """By the next move. Only a proven win for the opponent makes that certain."""


def proven_wins(
    findings: Sequence[Finding], moves: Sequence[Point | None], opening: int = 0
) -> list[Win]:
    """The prover knows no opening's rules, so it proves nothing in the first `opening` plies."""
    lines = {each.ply: each.line for each in findings[opening:] if each.line}

    def missed(ply: int) -> Literal["certainly", "perhaps"] | None:
        if ply + 1 in lines:
            return "certainly"
        is_kept = ply + 2 >= len(findings) or ply + 2 in lines or moves[ply] == lines[ply][0]
        return None if is_kept else "perhaps"

    return [Win(ply, line, ply - 2 not in lines, missed(ply)) for ply, line in lines.items()]
