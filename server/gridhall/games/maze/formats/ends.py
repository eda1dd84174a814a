"""Settles where a path through a file's maze starts and ends."""

from collections.abc import Sequence
from itertools import groupby

from gridhall.games.maze.formats.sketch import Doubts, Sketch
from gridhall.games.maze.grid import MAX_GOALS, WALL, Grid
from gridhall.rooms.kind import Point
from gridhall.wire.refusal import Refusal


def with_ends(
    sketch: Sketch, doubts: Doubts, start: Point | None, goal: Point | None, guess: bool
) -> Grid:
    """Ends that are given come first, then marks, gaps in the border, custom and guesses."""
    starts = [start] if start else list(sketch.starts)
    goals = [goal] if goal else list(sketch.goals)
    for given, note in ((start, sketch.start_note), (goal, sketch.goal_note)):
        if note and not given:
            doubts.notes.append(note)
    if not (starts and goals):
        if found := _through_gaps(sketch.rows, starts, goals):
            starts, goals = found
            doubts.note("Gaps in the border were taken for the ends.")
        elif len(sketch.usual_ends) > 1:
            starts, goals = starts or [sketch.usual_ends[0]], goals or list(sketch.usual_ends[1:])
            doubts.note("The ends are where this kind of file usually has them.")
    if guess and (len(starts) != 1 or not goals or starts[0] in goals):
        starts, goals = _guessed(sketch.rows, starts, goals)
        doubts.note("The file does not mark one start and a goal, so they were chosen for you.")
    return checked(sketch.rows, starts, goals)


def checked(rows: Sequence[bytes], starts: Sequence[Point], goals: Sequence[Point]) -> Grid:
    if len(starts) != 1:
        raise Refusal(
            "bad_request",
            "A maze needs one start, marked S, and this one has {count}.",
            count=len(starts),
        )
    if not goals:
        raise Refusal("bad_request", "A maze needs a goal, marked G, and this one has none.")
    if len(goals) > MAX_GOALS:
        raise Refusal("too_large", "A maze has at most {limit} goals.", limit=MAX_GOALS)
    grid = Grid(tuple(rows), starts[0], tuple(goals))
    grid.check_inside(grid.ends)
    grid.check_ends_open()
    return grid


def _through_gaps(
    rows: Sequence[bytes], starts: list[Point], goals: list[Point]
) -> tuple[list[Point], list[Point]] | None:
    known = {*starts, *goals}
    gaps = [gap[0] for gap in _gaps(rows) if known.isdisjoint(gap)]
    if len(gaps) > 2:  # A maze that was cut out of a wider one is open along its sides.
        gaps = [gap for gap in gaps if gap[1] in (0, len(rows) - 1)]
    if len(gaps) != (not starts) + (not goals):
        return None
    return starts or gaps[:1], goals or gaps[-1:]


def _gaps(rows: Sequence[bytes]) -> list[list[Point]]:
    """The open stretches of a border that is mostly wall, all in reading order."""
    right, bottom = len(rows[0]) - 1, len(rows) - 1
    border = [(x, 0) for x in range(right)] + [(right, y) for y in range(bottom)]
    border += [(right - x, bottom - y) for x, y in border]
    walls = [at for at, (x, y) in enumerate(border) if rows[y][x] == WALL]
    if not (right and bottom) or len(walls) <= len(border) / 2:
        return []
    # Beginning at a wall keeps a gap around the first corner in one piece.
    stretches = groupby(border[walls[0] :] + border[: walls[0]], lambda at: rows[at[1]][at[0]] > 0)
    gaps = [sorted(points, key=lambda at: at[::-1]) for is_open, points in stretches if is_open]
    return sorted(gaps, key=lambda gap: gap[0][::-1])


def _guessed(
    rows: Sequence[bytes], starts: list[Point], goals: list[Point]
) -> tuple[list[Point], list[Point]]:
    """The first and the last open tiles that are free."""

    def free(ys: range, xs: range, taken: Sequence[Point]) -> list[Point]:
        for y in ys:
            for x in xs if any(rows[y]) else ():
                if rows[y][x] != WALL and (x, y) not in taken:
                    return [(x, y)]
        raise Refusal("bad_request", "A maze needs two open tiles, for its start and its goal.")

    ys, xs = range(len(rows)), range(len(rows[0]))
    starts = starts[:1] or free(ys, xs, goals)
    goals = [goal for goal in goals if goal not in starts]
    return starts, goals or free(ys[::-1], xs[::-1], starts)
