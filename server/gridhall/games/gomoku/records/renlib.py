"""RenLib's `.lib`: a tree of moves in preorder, of which the main line is read."""

from collections.abc import Iterator

from gridhall.games.gomoku.records.faults import byte_is_no_point
from gridhall.games.gomoku.records.record import USUAL_SIZE, Record, alternating, check_move_count
from gridhall.games.gomoku.records.source import Source
from gridhall.rooms.kind import Point
from gridhall.wire.refusal import Refusal

_SIGNATURE = b"\xffRenLib\xff"
_HEADER_BYTES = 20
_HAS_SIBLING, _IS_LEAF, _HAS_COMMENT, _IS_LABEL, _HAS_MORE_FLAGS = 0x80, 0x40, 0x28, 0x02, 0x01
_HAS_BOARD_TEXT = 0x01
"""In the second byte of the further flags."""


def mark(source: Source) -> int | None:
    return 0 if source.data.startswith(_SIGNATURE) else None


def read(source: Source) -> Iterator[Record]:
    yield Record(
        width=USUAL_SIZE,
        height=USUAL_SIZE,
        usual_rule="renju",
        moves=alternating(_main_line(source.data)),
        is_binary=True,
    )


def _main_line(data: bytes) -> Iterator[tuple[Point | None, int]]:
    """Each node's first child that is a move. The rest is walked only to see that it is whole."""
    wanted, is_over = 0, False
    for offset, depth in _nodes(data):
        is_over |= depth < wanted
        if is_over or depth > wanted:
            continue
        code, flags = data[offset : offset + 2]
        if offset == _HEADER_BYTES and not code:  # the root, which not every file has
            wanted += 1
        elif not flags & _IS_LABEL:
            wanted += 1
            yield (code % 16 - 1, code // 16) if code else None, offset + 1


def _nodes(data: bytes) -> Iterator[tuple[int, int]]:
    """Where each node begins, and its depth."""
    offset, depth = _HEADER_BYTES, 0
    awaiting_sibling: list[int] = []
    while True:
        end = _end_of_node(data, offset)
        code, flags = data[offset], data[offset + 1]
        if code and (code % 16 == 0 or code // 16 >= USUAL_SIZE):
            raise byte_is_no_point(offset + 1)
        yield offset, depth
        if flags & _HAS_SIBLING:
            awaiting_sibling.append(depth)
        if not flags & _IS_LEAF:
            depth += 1
            check_move_count(depth)
        elif awaiting_sibling:
            depth = awaiting_sibling.pop()
        else:
            return
        offset = end


def _end_of_node(data: bytes, offset: int) -> int:
    end = offset + 2
    try:
        flags = data[offset + 1]
        texts = int(bool(flags & _HAS_COMMENT))
        if flags & _HAS_MORE_FLAGS:
            texts += data[end + 1] & _HAS_BOARD_TEXT
            end += 2
        for _ in range(texts):  # Each ends with a zero, and is padded to an even length.
            end = (data.index(0, end) | 1) + 1
    except (IndexError, ValueError):
        raise Refusal(
            "bad_request",
            "The file ends at byte {byte}, before its tree of moves does. It may be cut short.",
            byte=len(data),
        ) from None
    return end
