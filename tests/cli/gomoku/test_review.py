import json
from collections import defaultdict

from click.testing import CliRunner

from gridhall.cli.gomoku.review import review
from tests.support.commands import gridhall

BLACK_WINS = "h8 a1 i8 a2 j8 a3 k8 a4 l8"
DOUBLE_THREE = "h8 a1 i8 a3 j9 a5 j10 a7 j8"


def run(*arguments, record=None):
    return CliRunner().invoke(review, list(map(str, arguments)), record, catch_exceptions=False)


def answers(*arguments, record=None):
    result = run(*arguments, "--json", record=record)
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.stdout.splitlines()]


def expected_games(folder):
    games = [json.loads(line) for line in (folder / "expected.jsonl").read_text().splitlines()]
    return {(str(folder / game["file"]), game.get("game", 0)): game for game in games}


def test_every_real_game_gets_its_verdict(shared_data):
    expected = expected_games(shared_data / "gomoku")
    files = defaultdict(set)
    for (file, _), game in expected.items():
        # Five SGF files name no rule, and are known to be renju. Every other must be understood.
        is_silent = file.endswith(".sgf") and "c-gomoku" not in file and "yixin" not in file
        files[("--rule", game["rule"]) if is_silent else ()].add(file)
    found = {
        (answer["file"], answer["game"]): answer
        for flags, group in files.items()
        for answer in answers(*group, *flags)
    }
    assert found.keys() == expected.keys()
    assert len(found) == 884

    for key, game in expected.items():
        answer, occupied = found[key], game.get("last_move_occupied", False)
        verdict = f"{answer['winner']} {answer['reason']}" if answer["winner"] else "none"
        contradicted = verdict != "none" and game["stated"] not in (None, answer["winner"])
        assert verdict == game["result"], key
        assert answer["rule"] == game["rule"], key
        assert answer["width"] == answer["height"] == game["size"], key
        assert answer["moves"] == game["moves"] - occupied, key
        assert (answer["warning"] is not None) == (occupied or contradicted), key
        if verdict == "none":
            is_full = answer["moves"] == game["size"] ** 2
            assert answer["reason"] == ("full_board" if is_full else None), key


def test_a_game_is_one_line_of_json():
    assert answers("-", record=BLACK_WINS) == [
        {
            "file": "-",
            "game": 0,
            "rule": "freestyle",
            "width": 15,
            "height": 15,
            "moves": 9,
            "winner": "black",
            "reason": "five",
            "warning": None,
        }
    ]


def test_the_flag_overrides_the_records_rule():
    assert answers("-", "--rule", "caro", record="(;RU[Renju];B[hh])")[0]["rule"] == "caro"


def test_a_foul_loses_and_is_no_legal_move():
    [game] = answers("-", "--rule", "renju", record=DOUBLE_THREE)
    assert (game["moves"], game["winner"], game["reason"]) == (8, "white", "foul")
    assert "j8" in game["warning"]
    assert answers("-", record=DOUBLE_THREE)[0]["reason"] is None


def test_bad_files_fail_the_command_and_the_rest_are_still_read(tmp_path):
    (tmp_path / "bad").write_text("h8\nh8\ni9")
    (tmp_path / "good").write_text(BLACK_WINS)
    files = [tmp_path / "bad", tmp_path / "missing", tmp_path, tmp_path / "good"]
    result = gridhall("review", *files, "--json")
    bad, missing, folder, good = map(json.loads, result.stdout.splitlines())
    assert result.returncode == 1
    assert bad == {
        "file": str(files[0]),
        "error": "Line 2: move 2 is on h8, which already has a stone.",
    }
    assert "No such file" in missing["error"]
    assert "directory" in folder["error"]
    assert good["winner"] == "black"
    assert len(result.stderr.splitlines()) == 3


def test_people_get_the_board_and_the_verdict():
    record = "(;SZ[6:5]PB[Ann]PW[Bob]RE[W+R];B[aa];W[fe];B[cc])"
    assert run("-", record=record).stdout.splitlines() == [
        "-",
        "freestyle, 6×5, 3 moves",
        "Black (X): Ann",
        "White (O): Bob",
        " 5 X . . . . .",
        " 4 . . . . . .",
        " 3 . .(X). . .",
        " 2 . . . . . .",
        " 1 . . . . . O",
        "   a b c d e f",
        "Moves: a5 f1 c3",
        "The stones prove no result.",
        "The record says that white won.",
        "",
    ]


def test_nothing_in_a_file_or_its_name_steers_the_terminal(tmp_path):
    named, broken = tmp_path / "a\x1b[2J\n.sgf", tmp_path / "b\x07.sgf"
    named.write_text("(;PB[Ann\x1b[31m\x9b\u202e];B[hh])")
    broken.write_text("(;B[\x1bc\x07])")
    output = run(named, broken).output
    assert "Ann" in output
    assert "is not a point" in output
    assert output.replace("\n", "").isprintable()
