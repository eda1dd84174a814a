import pytest

from tests.games.gomoku.records.reading import moves, read, read_all
from tests.games.gomoku.table import refused


@pytest.mark.parametrize(
    "record",
    [
        "{[C5][甲][乙][后手胜][][];B(H,8)MARK[1];W(I,10)MARK[-2];}",
        "棋谱\n{ [C5] [甲] [乙] [后手胜]\n;B( H , 8 )\n;W(I,10)\n}\n",
        "{[C5][甲][乙]后手胜[2031.05.06 某市][校内赛]B(H,8);W(I,10)}",
        "｛[C5][甲][乙][后手胜]；B（H，8）；W（I，10）｝",
    ],
)
@pytest.mark.parametrize("charset", ["gb2312", "utf-8"])
def test_c5_as_contestants_programs_write_it(record, charset):
    game = read(record.encode(charset))
    assert game["settings"]["moves"] == [(7, 7), (8, 5)]
    assert (game["names"], game["stated"]) == ({"black": "甲", "white": "乙"}, "white")


def test_the_first_team_has_the_colour_that_begins():
    game = read("{[C5][甲][乙][先手胜];W(H,8)}")
    assert (game["names"]["white"], game["stated"]) == ("甲", "white")


@pytest.mark.parametrize(
    "record",
    [
        "{[C5][a][b][平局];B(H,8)}\n{[C5][c][d][后手胜];B(A,1)}",
        "Club games\n,=[a,b,=,88,,,]\n\n2031,Cup [A]=[ c , d , - , 11 ]\n",
    ],
)
def test_a_file_holds_several_games(record):
    assert [
        (game["names"]["black"], game["stated"], game["settings"]["moves"])
        for game in read_all(record)
    ] == [("a", "draw", [(7, 7)]), ("c", "white", [(0, 14)])]


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ("{[C6][a][b][];B(J,10)}", r"Line 1: \[C6\] is another game"),
        ("{[C5][a][b][];B(H,8)\n;W(I9)}", "Line 2: “W.I9.*” does not fit"),
        ("{[C5][a][b][];B(H,8)}\n;W(I,9)}", "Line 2: “W.I,9.*” does not fit"),
        ("{[C5][a][b][];B(H,8)}\n{[C", "Line 2: the game has no closing brace"),
        ("x=[a,b,+,88,,,]\nx=[a,b,+,888,,,]", "Line 2: .* not a whole BDT game"),
        ("x=[a,b,+,88,,,]\n2031,Cl", "Line 2: .* not a whole BDT game"),
        ("x=[North, Ada,b,+,88,,,]", "Line 1: .* not a whole BDT game"),
        ("x=[a,b,+,880899,,,]", "Line 1: move 2 is off"),
    ],
)
def test_a_broken_record_gets_its_line_and_cause(record, message):
    with refused("bad_request", message):
        moves(record)
