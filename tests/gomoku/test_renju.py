import json

from gridhall.gomoku.board import Board
from gridhall.gomoku.renju import forbidden_points, foul


def point(label):
    return ord(label[0]) - ord("a"), 15 - int(label[1:])


def test_reference_positions_have_exactly_their_forbidden_points(shared_data):
    files = (shared_data / "gomoku").glob("renju-forbidden*.jsonl")
    positions = [json.loads(line) for file in files for line in file.read_text().splitlines()]
    assert len(positions) == 1524
    for position in positions:
        board = Board.empty(15, 15)
        for colour in "black", "white":
            for label in position[colour]:
                board = board.with_stone(point(label), colour)
        expected = set(map(point, position["forbidden"]))
        assert set(forbidden_points(board)) == expected, position
        free = filter(board.is_free, (divmod(cell, 15) for cell in range(225)))
        assert {at for at in free if foul(board, at)} == expected, position
