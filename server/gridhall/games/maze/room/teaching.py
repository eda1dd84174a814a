"""Judging and applying a lesson's entries and questions."""

from collections.abc import Sequence

from msgspec.structs import replace

from gridhall.games.maze.lesson import events, notices
from gridhall.games.maze.lesson.checker import maze_has_changed
from gridhall.games.maze.lesson.question import Question
from gridhall.games.maze.room import commands
from gridhall.games.maze.room.run import LABELLED_TILES
from gridhall.games.maze.room.state import Session
from gridhall.rooms.kind import Command, Event
from gridhall.wire.refusal import Refusal


def teach(session: Session, user: str, command: Command) -> Sequence[Event]:
    match command:
        case notices.RecordEntry(entry):
            require_open_to(session, entry.user)
            if entry.revision != session.revision:
                raise maze_has_changed()
            session.entries.require_space(entry)
            return [events.Entered(entry)]
        case commands.RemoveEntry(author, name):
            if author != user:
                session.access.require(user, "manage")
            return [events.EntryRemoved(author, name)] if session.entries.find(author, name) else []
        case commands.CloseEntries(closed):
            return [events.EntriesSwitched(closed)]
        case commands.AskClass(run):
            return [_asked(session, run)]
        case notices.RecordAnswers(question, answers):
            return [] if question_of(session, question).answers else [events.Revealed(answers)]
    return []


def require_not_removed(session: Session, user: str, code: str = "not_allowed") -> None:
    if user in session.access.removed:
        raise Refusal(code, "The owner removed you, so you cannot take part.")


def require_open_to(session: Session, user: str) -> None:
    require_not_removed(session, user, "unauthorized")
    if session.entries.closed:
        raise Refusal("not_allowed", "The owner has closed entries.")


def question_of(session: Session, id: int) -> Question:
    if not session.question or session.question.id != id:
        raise Refusal("stale", "That question is over.")
    return session.question


def _asked(session: Session, run_id: int) -> Event:
    run, grid = session.run, session.grid
    if run is None or run.id != run_id:
        raise Refusal("stale", "That run has ended.")
    if session.playhead.playing or run.lanes or grid.width * grid.height > LABELLED_TILES:
        raise Refusal(
            "unexpected", "To ask, pause one built-in solver on a maze of up to 512×512 tiles."
        )
    return events.Asked(session.playhead.step)


def apply_to_lesson(session: Session, event: events.LessonEvent, seq: int) -> None:
    match event:
        case events.Entered(entry):
            session.entries = session.entries.adding(entry)
        case events.EntryRemoved(user, name):
            session.entries = session.entries.without(user, name)
        case events.EntriesSwitched(closed):
            session.entries = replace(session.entries, closed=closed)
        case events.Asked(step):
            session.question = Question(seq, step)
        case events.Revealed(answers):
            session.question = session.question and replace(session.question, answers=answers)
