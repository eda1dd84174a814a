import pytest

from tests.games.gomoku.records.reading import moves, read, read_all, warning
from tests.games.gomoku.table import refused


@pytest.mark.parametrize(
    "record",
    [
        "(;GM[4]FF[4]SZ[15];B[hh];W[ig];B[ao])",
        "(;GM[1]B[hh]W[ig]B[ao];)",
        "(GM[5];B[hh];W[ig];B[ao])",
        "( ; SZ [ 15 ] ; B [HH] ; w[ig] ; Black[ao] )",
        "(;B[hh](;W[ig](;B[ao])(;B[bb]))(;W[cc];B[dd]))",
        "From: a club (see below)\n\n(;B[hh];W[ig];B[ao])\n-- \nsent from a phone",
        r"(;C[(;B[aa\]) \\];B[hh]C[)];W[ig]LB[aa:1][bb:2];B[ao])",
        "(;PB[Ann [3 dan]];B[hh]C[see [1] first];W[ig];B[ao])",
        "(;C[\nPiskvorky 15x15, 11:11, 0\n];B[hh];W[ig];B[ao])",
        "(;CA[UTF-8]C[黑乚先];B[hh];W[ig];B[ao])".encode("gbk"),
        "(;CA[GBK]C[黑];B[hh];W[ig];B[ao])".encode(),
        "(;CA[no such]PB[Ann];B[hh];W[ig];B[ao])\0",
    ],
)
def test_the_main_line_is_found_however_it_is_written(record):
    assert moves(record) == [(7, 7), (8, 6), (0, 14)]


@pytest.mark.parametrize("reply", ["QSLW[gi]", "W[gi]", "QSLW[];W[gi]"])
def test_the_opening_of_a_gomoku_quest_game_counts(reply):
    record = f"(;GM[4]SZ[15];QPR[hh,ig,ii];{reply};B[gg])"
    assert moves(record) == [(7, 7), (8, 6), (8, 8), (6, 8), (6, 6)]
    assert (read(record)["settings"]["first"], warning(record)) == ("black", "")


def test_games_of_a_collection_share_nothing():
    first, second = read_all("(;SZ[19]RU[1]PB[Ann];B[aa](;W[bb])(;W[cc]))\n(;W[dd])")
    assert (first["settings"]["width"], first["settings"]["rule"]) == (19, "standard")
    assert (second["settings"]["width"], second["settings"]["rule"]) == (15, "freestyle")
    assert (second["settings"]["first"], second["names"]["black"]) == ("white", None)


def test_stones_are_set_up_before_the_first_move():
    settings = read("(;SZ[7:9]AB[aa:bb][gi]AW[cc];AE[ab]AW[bb]PL[W])")["settings"]
    assert (settings["width"], settings["height"], settings["first"]) == (7, 9, "white")
    assert set(settings["position"]["black"]) == {(0, 0), (1, 0), (6, 8)}
    assert set(settings["position"]["white"]) == {(1, 1), (2, 2)}


def test_tt_is_a_pass_only_where_it_is_no_point():
    game = read("(;RU[Renju];B[hh];W[hi];B[ii];W[tt];B[])")
    assert game["settings"]["moves"][3:] == [None, None]
    assert game["result"]["reason"] == "passes"
    assert moves("(;SZ[20];B[tt])") == [(19, 19)]


def test_a_go_board_is_assumed_only_when_needed():
    assert read("(;B[ss])")["settings"]["width"] == 19
    assert "19×19" in warning("(;B[ss])")


@pytest.mark.parametrize(
    ("name", "charset"), [("祁观", "gb2312"), ("中村茂", "Shift_JIS"), ("Jüri", "ISO-8859-1")]
)
def test_names_are_in_the_declared_charset(name, charset):
    assert read(f"(;CA[{charset}]PB[{name}])".encode(charset))["names"]["black"] == name


@pytest.mark.parametrize(
    ("said", "rule"),
    [("RIF", "renju"), ("Taraguchi-10", "renju"), ("Standard Renju", "renju"), ("9", "caro")],
)
def test_rules_go_by_many_names(said, rule):
    assert read(f"(;RU[{said}])")["settings"]["rule"] == rule


@pytest.mark.parametrize(
    ("said", "stated"),
    [("B+", "black"), ("W+Resign", "white"), ("Draw", "draw"), ("0", "draw"), ("Void", None)],
)
def test_the_stated_result(said, stated):
    assert read(f"(;RE[{said}])")["stated"] == stated


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ("\n(;B[hh]\n;W[ig]", "Line 2: .* no closing “\\)”"),
        ("(;B[hh]\n;W[i", "Line 2: “W\\[i” has no closing “]”"),
        ("(;B[hh]\n;W ig;B[aa])", "Line 2: “W ig.* is not an SGF property"),
        ("(;C[one\ntwo]\n;B[h8])", "Line 3: “h8” is not a point"),
        ("(;B[hh\n;W[ig];B[aa])", "Line 1: .* is not a point"),
        ("(;B[hh])\n;W[ig])", "Line 2: W\\[ig] is outside"),
        ("(;\nSZ[big])", "Line 2: “big” is not a board size"),
        ("(;SZ[52])", "Line 1: the board is 52×52"),
        ("(;SZ[9]\nAB[jj])", "Line 2: a set-up stone is off"),
        ("(;B[hh]\n;AW[aa])", "Line 2: AW sets up stones after"),
        ("(;B[hh]\n;B[aa];W[bb])", "Line 2: move 2 has the same colour"),
        ("(;B[hh];W[aa];B[bb]\n;W[];B[cc])", "Line 2: move 4 is a pass"),
    ],
)
def test_a_broken_file_gets_its_line_and_cause(record, message):
    with refused("bad_request", message):
        read(record)


@pytest.mark.parametrize("declared", ["", "CA[UTF-8]", "CA[ISO-8859-1]", "CA[gb2312]"])
@pytest.mark.parametrize(("name", "charset"), [("能", "cp932"), ("許", "big5"), ("黑乗", "gbk")])
def test_a_name_that_ends_in_a_backslashs_byte_swallows_no_move(name, charset, declared):
    assert moves(f"(;{declared}PB[{name}];B[hh];W[ig])".encode(charset)) == [(7, 7), (8, 6)]


def test_a_charset_that_cannot_hold_the_bytes_is_not_believed():
    assert (
        read("(;CA[gb2312]PB[Jüri René ];B[hh])".encode("cp1252"))["names"]["black"] == "Jüri René"
    )


def test_a_white_move_that_leaves_black_only_a_foul_draws():
    black = ["eh", "fh", "gh", "ih", "jh", "ab", "ba", "bb"]
    record = f"(;RU[Renju]AW[aa:oo]AE[hh][aa]AB[{']['.join(black)}];W[aa])"
    assert read(record)["result"]["reason"] == "no_legal_point"
