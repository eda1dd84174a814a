"""What a lesson adds to a maze's log."""

from gridhall.games.maze.lesson.entries import Entry
from gridhall.games.maze.lesson.question import Answers
from gridhall.rooms.kind import Event


class LessonEvent(Event, frozen=True):
    pass


class Entered(LessonEvent, frozen=True, tag="entered"):
    entry: Entry


class EntryRemoved(LessonEvent, frozen=True, tag="entry_removed"):
    user: str
    label: str


class EntriesSwitched(LessonEvent, frozen=True, tag="entries_switched"):
    closed: bool


class Asked(LessonEvent, frozen=True, tag="asked"):
    """The question's id is this event's seq."""

    step: int


class Revealed(LessonEvent, frozen=True, tag="revealed"):
    answers: Answers


LESSON_EVENTS = (Entered, EntryRemoved, EntriesSwitched, Asked, Revealed)
