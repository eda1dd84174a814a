"""Who has edited a maze, whether or not they are still in it."""

from collections.abc import Iterable
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

MAX_AUTHORS = 500


class Author(Struct, frozen=True, array_like=True, gc=False):
    first: int
    """The seq of their first edit."""
    time: int
    """When they made their last, or 0 if that is not known."""
    forgotten: bool = False
    """Whether some of their work is too old for the history."""


class Authors(Struct):
    titles: dict[str, str]
    """The last title that each user gave, oldest first. It is replaced, and never changed."""
    by_user: dict[str, Author] = {}
    """Whoever edited last comes last."""

    def copy(self) -> Self:
        return replace(self, by_user=self.by_user.copy())

    def get(self, user: str) -> Author | None:
        return self.by_user.get(user)

    def note_edit(self, user: str, seq: int, now: int) -> None:
        known = self.by_user.pop(user, None)
        self.by_user[user] = (
            Author(known.first, now, known.forgotten) if known else Author(seq, now)
        )
        if len(self.by_user) > MAX_AUTHORS:
            del self.by_user[next(iter(self.by_user))]

    def note_forgotten(self, users: Iterable[str]) -> None:
        for user in users:
            if (known := self.get(user)) and not known.forgotten:
                self.by_user[user] = replace(known, forgotten=True)

    def note_title(self, user: str, title: str) -> None:
        titles = [*self._titles_without(user).items(), (user, title)]
        del titles[1:-MAX_AUTHORS]
        self.titles = dict(titles)

    def note_revert(self, user: str) -> None:
        self.titles = self._titles_without(user)

    def title_without(self, user: str) -> str:
        return next(reversed(self._titles_without(user).values()), "")

    def _titles_without(self, user: str) -> dict[str, str]:
        return {each: title for each, title in self.titles.items() if each != user}
