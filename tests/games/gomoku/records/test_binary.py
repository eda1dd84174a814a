import pytest

from tests.games.gomoku.records.reading import moves, warning
from tests.games.gomoku.records.writing import RENLIB_HEADER, node, pos, renlib
from tests.games.gomoku.table import refused

H8, I9, G7, A1 = (7, 7), (8, 6), (6, 8), (0, 14)
SIBLING, LEAF, LABEL = 0x80, 0x40, 0x02


@pytest.mark.parametrize(
    "tree",
    [
        [node(None), node(H8), node(I9), node(G7, LEAF)],
        [node(None, LABEL, b"root"), node(H8), node(I9), node(G7, LEAF)],
        [node(H8, 0, b"odd"), node(I9, 0, b"even", b"A"), node(G7, LEAF, b"", b"ab")],
        [node(H8), node(I9, SIBLING), node(G7, LEAF), node(A1), node(G7), node(I9, LEAF)],
        [node(H8), node(I9), node(G7, LEAF | SIBLING), node(A1), node((1, 1), LEAF)],
        [node(H8), node(A1, LABEL | LEAF | SIBLING, label=b"?"), node(I9), node(G7, LEAF)],
        [node(H8), node(I9), node(G7, SIBLING), node(A1, LABEL | LEAF), node(A1, LEAF)],
    ],
    ids=["root", "root comment", "texts", "branch", "longer branch", "label first", "label last"],
)
def test_a_librarys_main_line_is_each_first_move(tree):
    assert moves(RENLIB_HEADER + b"".join(tree)) == [H8, I9, G7]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (RENLIB_HEADER + node(H8, LEAF | SIBLING), "ends at byte 22"),
        (RENLIB_HEADER + node(H8, LEAF, b"comment")[:-2], "ends at byte 28"),
        (RENLIB_HEADER + b"\x78\0\x70\x40", "Byte 23 is no point"),
        (renlib([H8, I9, H8, G7]), "Byte 25: move 3 is on h8"),
        (pos([H8, I9, H8, G7]), "Byte 4: move 3 is on h8"),
        (pos([H8, None, G7]), "Byte 3: move 2 is a pass"),
        (b"\2\x70\xe1", "Byte 3 is no point"),
        (pos([H8, G7, A1]) + b"\x01", "as 3, but the file holds 4"),
        (b"\x28\x70\x71\x80", "as 40, but the file holds 3"),
    ],
)
def test_a_broken_file_gets_its_byte_and_cause(data, message):
    with refused("bad_request", message):
        moves(data)


@pytest.mark.parametrize("text", ["\nh8i9g7f6e5", "\r\nh8 i9 g7a1\r\n", "\n(;B[hh]) \n"])
def test_text_whose_first_byte_could_be_its_count_stays_text(text):
    assert ord(text[0]) == len(text) - 1
    assert moves(text)[0] == H8


def test_a_binary_files_warnings_name_no_line():
    double_three = [H8, (0, 0), (8, 7), (0, 2), (9, 6), (0, 4), (9, 5), (0, 6), (9, 7), A1]
    assert warning(pos(double_three)) == (
        "Move 9, on j8, is a foul and loses the game. "
        "The game is over before move 10, so the rest is left out."
    )
