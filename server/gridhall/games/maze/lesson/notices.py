"""What the server tells a maze, once it has done the slow part of a lesson's request."""

from gridhall.games.maze.lesson.entries import Entry
from gridhall.games.maze.lesson.question import Answers
from gridhall.rooms.kind import Notice


class CatchUp(Notice, frozen=True, tag="catch_up_with_maze"):
    """Logs nothing, so it is answered once the node has seen that its copy is current."""


class RecordEntry(Notice, frozen=True, tag="record_entry"):
    entry: Entry


class RecordAnswers(Notice, frozen=True, tag="record_answers"):
    question: int
    answers: Answers


NOTICES = (CatchUp, RecordEntry, RecordAnswers)
