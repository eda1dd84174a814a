"""Who may do what in a maze."""

from typing import Literal, Self, TypeAlias, get_args

from msgspec import Struct
from msgspec.structs import asdict, replace

from gridhall.games.maze.room import events
from gridhall.wire.refusal import Refusal

Right: TypeAlias = Literal["draw", "replace", "solve", "manage"]
RIGHTS: tuple[Right, ...] = get_args(Right)


class Access(Struct, frozen=True):
    owner: str
    listed: bool = False
    restricted: bool = False
    board_locked: bool = False
    playhead_locked: bool = False
    pen: str | None = None
    revocations: int = 0
    admitted: frozenset[str] = frozenset()
    """Those who have shown the current key."""
    removed: frozenset[str] = frozenset()

    @property
    def grant(self) -> str:
        """The label from which the current key is derived."""
        return f"draw {self.revocations}"

    def plays(self, user: str) -> bool:
        if user in (self.owner, self.pen):
            return True
        return user not in self.removed and (not self.restricted or user in self.admitted)

    def objection(self, user: str, right: Right) -> Refusal | None:
        """Why a player lacks the right, if they do."""
        if user == self.owner:
            return None
        if right == "manage" or (right == "replace" and self.restricted):
            return Refusal("not_allowed", "Only the maze's owner can do that.")
        if user == self.pen:
            return None
        if right == "solve":
            locked = self.playhead_locked
            return Refusal("not_allowed", "The owner has locked the playhead.") if locked else None
        if self.pen:
            return Refusal("not_allowed", "Someone else has the pen.")
        if self.board_locked:
            return Refusal("not_allowed", "The owner has locked the board.")
        return None

    def require(self, user: str, right: Right) -> None:
        if refusal := self.objection(user, right):
            raise refusal

    def after(self, event: events.AccessEvent) -> Self:
        match event:
            case events.Configured():
                return replace(self, **asdict(event))
            case events.Admitted(user):
                return replace(self, admitted=self.admitted | {user})
            case events.Revoked():
                return replace(self, admitted=frozenset(), revocations=self.revocations + 1)
            case events.Handed(pen):
                return replace(self, pen=pen)
            case events.Removed(user):
                return replace(self, removed=self.removed | {user})
            case events.Readmitted(user):
                return replace(self, removed=self.removed - {user})
        return self
