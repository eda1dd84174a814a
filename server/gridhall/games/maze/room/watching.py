"""Judging the commands that start runs and move the playhead."""

from collections.abc import Sequence

from msgspec.structs import replace

from gridhall.games.maze.lesson.lanes import Lane
from gridhall.games.maze.room import commands
from gridhall.games.maze.room.events import Cued, Edit, Solving, Stopped, Switched
from gridhall.games.maze.room.state import Session
from gridhall.games.maze.solvers.algorithms import solver_named
from gridhall.rooms.kind import Event
from gridhall.wire.refusal import Refusal

PAST_THE_END = (1 << 32) - 1
"""A run's length is not in the log, so the playhead may pass it. It stops here."""


def watch(session: Session, user: str, command: commands.Watching, now: int) -> Sequence[Event]:
    match command:
        case commands.Solve():
            return [_solving(session, user, command, now)]
        case commands.Race(runners, diagonal, speed):
            lanes = tuple(_lane(session, runner) for runner in runners)
            solve = commands.Solve(lanes[0].algorithm or session.algorithm, diagonal, speed)
            return [replace(_solving(session, user, solve, now), lanes=lanes)]
        case commands.Stop(run):
            return [Stopped(user)] if session.run and session.run.id == run else []
        case commands.Cue():
            return [_cued(session, user, command, now)]
        case commands.Live(on=True):
            diagonal = session.diagonal if command.diagonal is None else command.diagonal
            solve = commands.Solve(command.algorithm or session.algorithm, diagonal, speed=0)
            return [Switched(True, user), _solving(session, user, solve, now)]
        case _:
            return [Switched(False, user)]


def kept_live(session: Session, user: str, events: Sequence[Event], now: int) -> Sequence[Event]:
    """A command's events, and a new run if they edit while the maze is live."""
    if not session.live:
        return events
    edits = [seq for seq, each in enumerate(events, session.seq + 1) if isinstance(each, Edit)]
    if not edits:
        return events
    solve = commands.Solve(session.algorithm, session.diagonal, speed=0)
    solving = _solving(session, user, solve, now)
    return [*events, replace(solving, revision=edits[-1])]


def _solving(session: Session, user: str, solve: commands.Solve, now: int) -> Solving:
    version = solver_named(solve.algorithm).version
    return Solving(
        solve.algorithm, version, solve.diagonal, session.revision, now, solve.speed, user
    )


def _lane(session: Session, runner: commands.Runner) -> Lane:
    if runner.algorithm is not None:
        return Lane(runner.algorithm, solver_named(runner.algorithm).version)
    entry = session.entries.find(runner.user or "", runner.name or "")
    if entry is None or entry.revision != session.revision:
        raise Refusal("stale", "That entry has been removed, or was for an earlier maze.")
    return Lane(user=entry.user, name=entry.name, trace=entry.trace)


def _cued(session: Session, user: str, cue: commands.Cue, now: int) -> Cued:
    if session.run is None or session.run.id != cue.run:
        raise Refusal("stale", "That run has ended.")
    playhead = session.playhead
    return Cued(
        run=cue.run,
        step=playhead.shown(now, PAST_THE_END) if cue.step is None else cue.step,
        since=now,
        speed=playhead.speed if cue.speed is None else cue.speed,
        playing=playhead.playing if cue.playing is None else cue.playing,
        user=user,
    )
