"""Moves under tags such as `[Black "Ann"]`, as PlayOK and other sites print a game."""

import re
from collections.abc import Iterator, Mapping, Sequence

from gridhall.duel.colours import COLOURS
from gridhall.games.gomoku.records.move_tokens import (
    GOMOCUP_SIZE,
    TAG,
    Token,
    offsets,
    point_of,
    tokens,
)
from gridhall.games.gomoku.records.record import (
    Record,
    Result,
    alternating,
    assume_size,
    check_move_count,
    check_size,
    read_name,
)
from gridhall.games.gomoku.records.rule_names import rule_named
from gridhall.games.gomoku.records.source import Source, find
from gridhall.wire.refusal import Refusal

_GAME_TYPE = re.compile(r"\s*\d++\s*,\s*(\d{1,9})\s*")
"""PlayOK's number for the game, and the board's size."""
_STONES_BEFORE_A_CHOICE = 3
_DRAWS = ("1/2-1/2", "0.5-0.5", "½-½")


def mark(source: Source) -> int | None:
    return find(TAG, source.text)


def read(source: Source) -> Iterator[Record]:
    """A tag after moves begins another game."""
    tags: dict[str, Token] = {}
    words: list[Token] = []
    for token in tokens(source.text):
        if token.kind == "tag":
            if words:
                yield from _game(tags, words)
                tags, words = {}, []
            tags[token.text] = token
        elif token.kind != "number":
            words.append(token)
            check_move_count(len(words))
    yield from _game(tags, words)


def _game(tags: Mapping[str, Token], words: Sequence[Token]) -> Iterator[Record]:
    if not (moves := [word for word in words if word.kind == "move"]):
        return
    said = {name: tag.value.strip() for name, tag in tags.items()}
    size, warnings = _size(tags, moves)
    if "gametype" in tags and "result" in tags and words[-1].kind != "score":
        warnings.append(
            Refusal(
                "no_score",
                "Line {line}: the moves end without a score. The file may be cut short.",
                line=words[-1].line,
            )
        )
    # The tags and the score speak of the seats, which keep their names through a swap.
    seats = COLOURS[::-1] if _is_swapped(words) else COLOURS
    results: dict[str, Result] = {"1-0": seats[0], "0-1": seats[1], **dict.fromkeys(_DRAWS, "draw")}
    yield Record(
        width=size,
        height=size,
        rule=rule_named(said.get("rule", "")),
        moves=alternating((point_of(move.text, size), move.line) for move in moves),
        names={
            seat: read_name(said.get(tag, "")) for seat, tag in zip(seats, COLOURS, strict=True)
        },
        stated=results.get(said.get("result", words[-1].text)),
        warnings=warnings,
    )


def _size(tags: Mapping[str, Token], moves: Sequence[Token]) -> tuple[int, list[Refusal]]:
    if (tag := tags.get("gametype")) and (found := _GAME_TYPE.fullmatch(tag.value)):
        check_size(int(found[1]), int(found[1]), tag.line)
        return int(found[1]), []
    return assume_size(offsets(moves), GOMOCUP_SIZE)


def _is_swapped(words: Sequence[Token]) -> bool:
    """The seats take turns at every slot, a choice or `--` included, but colours only at stones."""
    slots = [word for word in words if word.kind != "score" and word.text != "swap"]
    stones = sum(slot.kind == "move" for slot in slots)
    if slots[-1].kind == "choice":  # No stone follows to show it, so go by who had the choice.
        return (slots[-1].text == "black") == (stones == _STONES_BEFORE_A_CHOICE)
    last_stone = max(index for index, slot in enumerate(slots) if slot.kind == "move")
    return (last_stone + 1 - stones) % 2 == 1
