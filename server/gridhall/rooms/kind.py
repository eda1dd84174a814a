"""What a kind of room gives the commit loop: plain functions over plain state, with no I/O."""

from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from msgspec import Struct

Point: TypeAlias = tuple[int, int]
State = TypeVar("State")

SERVER = ""
"""The user behind `Tick`, `Done` and every `Notice`."""


class Command(Struct, frozen=True, gc=False, tag_field="type"):
    """A request that may change a room. Its tag is the request's `type` on the wire."""

    players_only: ClassVar[bool] = True
    seq_alias: ClassVar[str | None] = None
    """A second name under which the `ok` repeats `seq`."""
    asks_account: ClassVar[bool] = False
    """Whether its field `account` is to be set, as that of `Join` is."""
    slow: ClassVar[bool] = False
    """Whether deciding on it, or applying its events, belongs in a thread."""
    gathered: ClassVar[bool] = False
    """Whether many people send it all the time, so that in a busy room it may wait for more."""


class Event(Struct, frozen=True, gc=False, tag_field="name"):
    """A fact in a room's log, sent to clients as it is stored.

    Logs are kept for good, so a field may be added with a default, and never changed.
    `type`, `room` and `seq` belong to the envelope.
    """

    changes_roles: ClassVar[bool] = False
    """Whether `plays`, `people` or `hushed` may answer differently after it."""
    slow: ClassVar[bool] = False
    """Whether applying it belongs in a thread."""
    needs_snapshot: ClassVar[bool] = False
    """Whether a snapshot follows it, because a client that ignored it would be left wrong.

    Those who have said that they understand it are spared.
    """


Logged: TypeAlias = tuple[int, Event, bytes]
"""An event with its seq and its stored bytes."""


class Query(Struct, frozen=True, tag_field="type"):
    """A request that changes nothing. It is answered in the process pool, so it may be slow."""

    needs_room: ClassVar[bool] = True

    def answer(self, state: Any, names: Mapping[str, str]) -> Mapping[str, Any]:
        """The fields of the `ok`, given the room's state (or None) and its people's names.

        One that may take long or much memory says so first, with `runtime.job.expect`.
        """
        raise NotImplementedError

    def parts(self) -> Sequence["Query"]:
        """Queries to answer in its place. Other users get their turns between them."""
        return [self]

    def combine(self, answers: Sequence[Mapping[str, Any]]) -> Mapping[str, Any]:
        """The fields of the `ok`, from those of the `parts`."""
        return answers[0]


class Join(Command, frozen=True):
    """Someone asks to play. Deciding on no events leaves them whatever `plays` says."""

    grant: str | None = None
    """The label, from `Kind.grants`, of the valid key that they showed."""
    account: bool = False
    """Whether they have an account, or are a guest."""


class Tick(Command, frozen=True):
    """The deadline has passed, or the service is back from an outage."""

    outages: tuple[tuple[int, int], ...] = ()
    """From when to when nobody could play, since the log's last entry."""


class Notice(Command, frozen=True):
    """A command that only the server can send. It may come twice."""

    players_only: ClassVar[bool] = False


class Job(Struct, frozen=True):
    """Work that a log asks for outside itself. It is done at least once, and perhaps by several
    nodes at a time, so repeating it must be harmless.
    """


JobHandlers: TypeAlias = dict[type[Job], Callable[[Any], Awaitable[Any]]]


class OpenRoom(Job, frozen=True):
    """Start another room. The result is its code."""

    kind: str
    origin: str
    """The same origin always gives the same room."""
    opened: Event


class RateGame(Job, frozen=True):
    """Count a finished game in two accounts' ratings. The result is a `RatingChange` for each."""

    room: str
    rule: str
    users: tuple[str, str]
    score: float
    """The first user's: 1, 0.5 or 0."""
    private: bool


class RatingChange(Struct, frozen=True, gc=False):
    rating: int
    """After the game."""
    change: int
    provisional: bool


class Tell(Job, frozen=True):
    """Have another room judge a notice. The result is False if it must be told again."""

    room: str
    notice: Notice


class Done(Command, frozen=True):
    """One of `Kind.jobs` is done. The events decided on must take it off that list."""

    job: Job
    result: Any


class Context(Struct, frozen=True, gc=False):
    """What a decision may know of the world outside the log."""

    now: int
    """Milliseconds since 1970, never earlier than the log's last entry."""
    gone: Mapping[str, int] = {}
    """Since when each absent one of `Kind.people` has been away."""


@dataclass(frozen=True, kw_only=True)
class Kind(Generic[State]):
    name: str
    settings: type[Struct]
    commands: Sequence[type[Command]]
    events: Sequence[type[Event]]
    queries: Sequence[type[Query]] = ()

    open: Callable[[Any, str, int], Event]
    """Judge `(settings, owner, now)`, and give the log's first event. May run in a thread."""
    start: Callable[[Any], State]
    """The state after that first event, whose seq is 1."""
    decide: Callable[[State, str, Any, Context], Sequence[Event]]
    """Judge `(state, user, command, context)` without changing the state, or raise `Refusal`."""
    apply: Callable[[State, Any, int], None]
    """Change the state by `(event, seq)`. It never judges: old verdicts outlive changed rules."""
    copy: Callable[[State], State]
    """A state that `apply` can change without touching this one. Runs once per commit."""
    view: Callable[[State], Mapping[str, Any]]
    """The `state` of a snapshot."""

    plays: Callable[[State, str], bool]
    """Whether this user is a player, if they joined as one."""
    people: Callable[[State], Collection[str]]
    """The few users who matter to the room even while they are away."""
    used: Callable[[State], bool]
    """Whether anything has happened that is worth keeping."""
    listed_in: Callable[[State], str | None]
    """The public list that the room is on."""
    card: Callable[[State], Mapping[str, Any]]
    """What a list shows of the room."""
    lists: Mapping[str, bool] = field(default_factory=dict)
    """This kind's public lists, and whether each hides rooms with none of their `people` in."""

    finished: Callable[[State], bool] = lambda _: False
    """Whether `rooms pack` need not wait for it to go quiet. A packed log can still grow."""
    deadline: Callable[[State], int | None] = lambda _: None
    """When time alone would change the state. `decide` then gets a `Tick`."""
    grants: Callable[[State], Mapping[str, str]] = lambda _: {}
    """The label of the key that each user may hand out. A key works while its label is here."""
    jobs: Callable[[State, str, int], Sequence[Job]] = lambda _state, _code, _now: ()
    """The work that is still to do, given `(state, code, now)`.

    It is asked for once `deadline` has passed, so keep that in the past while there is any.
    """
    pair: Callable[[Any, str, str, int], Event] | None = None
    """Like `open`, from `(settings, user, user, now)`: a room for two who sought the same."""
    rated_as: Callable[[Any], str | None] = lambda _: None
    """The rule whose ratings are at stake under these settings. Only accounts may ask for any."""
    invitee: Callable[[Any], str | None] = lambda _: None
    """The user whom these settings name, who must exist."""
    expected: Callable[[State], Mapping[str, bool]] = lambda _: {}
    """Who is to find the room when they next come, and whether it waits for them now."""
    parent: Callable[[State], str | None] = lambda _: None
    """The room that this one does not expire before."""
    hushed: Callable[[State], Collection[str]] = lambda _: ()
    """The users who may hear only `people` in the chat for now."""
    muted: Callable[[State], Collection[str]] = lambda _: ()
    """The users who may say nothing in the chat."""
    date: Callable[[State, int], None] | None = None
    """Tell the state the time of the events that `apply` is about to get."""
    for_queries: Callable[[State], State] = lambda state: state
    """The state without what no query reads, since it is copied to another process."""
    earlier: Callable[[State], Sequence[str]] = lambda _: ()
    """The codes of the rooms whose chat this one goes on with, oldest first."""
    bulky: Callable[[State], bool] = lambda _: False
    """Whether `view` is slow enough to belong in a thread."""
    save: Callable[[State], bytes] | None = None
    """A versioned checkpoint, for kinds whose logs grow long. Runs in a thread."""
    restore: Callable[[bytes], State] | None = None
