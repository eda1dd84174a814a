"""The log of a lesson, made without a server."""

from gridhall.games.maze.lesson.entries import Entry
from gridhall.games.maze.lesson.notices import RecordAnswers, RecordEntry
from gridhall.games.maze.lesson.question import Answers
from gridhall.games.maze.room import commands
from gridhall.games.maze.room.kind import MAZE
from gridhall.rooms.kind import Context
from tests.games.tournament.club import on_the_wire
from tests.recorded.tournament import step_of

COMMANDS = [
    RecordEntry(Entry("bo", "mine", 1, False, 2, 3, True, "0-0", 20)),
    commands.Race((commands.Runner("jps"), commands.Runner(user="bo", name="mine"))),
    commands.Stop(run=3),
    commands.Solve("bfs"),
    commands.Cue(run=5, playing=False, step=1),
    commands.AskClass(run=5),
    RecordAnswers(7, Answers((1, 0), ((1, 0),), (((2, 0), 1),))),
    commands.Cue(run=5, step=2),
    commands.AskClass(run=5),
    commands.CloseEntries(True),
    commands.RemoveEntry("bo", "mine"),
    commands.Paint(((1, 0),), 0),
]


def lesson_log(now):
    opened = MAZE.open(commands.Settings(rows=("S.G",)), "ada", now)
    session = MAZE.start(opened)
    steps = [step_of(MAZE.name, (), 1, MAZE.view(session))]
    for command in COMMANDS:
        events = MAZE.decide(session, "ada", command, Context(now))
        for event in events:
            MAZE.apply(session, event, session.seq + 1)
        steps.append(step_of(MAZE.name, events, session.seq, MAZE.view(session)))
    return {"opened": on_the_wire(opened), "steps": steps}
