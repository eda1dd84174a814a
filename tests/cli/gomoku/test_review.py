import json
import os
import pty
import subprocess
import sys
from collections import defaultdict
from itertools import count
from types import SimpleNamespace

from click.testing import CliRunner

from gridhall.cli.gomoku import analysis
from gridhall.cli.gomoku.review import review
from gridhall.games.gomoku.engine.search.analyst import Finding
from gridhall.games.gomoku.records.formats import read_records
from gridhall.games.gomoku.records.replay import replay
from gridhall.games.gomoku.records.source import Source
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


def test_files_that_are_easily_misread_get_their_right_values(shared_data):
    cases = map(json.loads, (shared_data / "misread/expected.jsonl").read_text().splitlines())
    expected = {case["file"]: case["expect"] for case in cases if case["command"] == "review"}
    assert len(expected) == 9
    for file, values in expected.items():
        games = answers(shared_data / "misread" / file)
        found = games[0] | games[0]["names"] | {"games": len(games)}
        assert {name: found[name] for name in values} == values, file


def test_what_was_assumed_is_said_with_the_flag_for_the_other_way():
    said = run("-", record="h8i9\ng7f6").stderr
    assert "read as one game. For a game on each, add --lines game-per-line" in said
    assert "judged as freestyle. For another, add --rule" in said
    chosen = run("-", "--lines", "game-per-line", "--rule", "caro", record="h8i9\ng7f6")
    assert (chosen.stderr, "game 2 of 2" in chosen.stdout) == ("", True)
    assert run("-", record="(;RU[Renju];B[hh])").stderr == ""


def test_an_impossible_game_spoils_only_itself_but_a_cut_file_prints_no_game():
    record = "(;B[hh])\n(;B[hh];W[hh];B[aa])\n(;B[aa])"
    result = run("-", "--json", record=record)
    first, second, third = map(json.loads, result.stdout.splitlines())
    assert (result.exit_code, first["moves"], second["game"], third["game"]) == (1, 1, 1, 2)
    assert second["error"].startswith("Line 2: move 2 is on h8")
    assert json.loads(run("-", "--json", record=record[:-1]).stdout).keys() == {"file", "error"}


def test_only_a_database_may_pass_the_limit_for_text(tmp_path):
    file, padding = tmp_path / "large", " " * (17 << 20)
    file.write_text(f"<database>{padding}<game><move>h8</move></game></database>")
    assert answers(file)[0]["moves"] == 1
    file.write_text("h8" + padding)
    assert "at most 16 MiB" in run(file).stderr
    os.truncate(file, 129 << 20)
    assert "at most 128 MiB" in run(file).stderr


def test_a_large_file_has_a_progress_bar_on_the_terminal_alone(tmp_path):
    (tmp_path / "games").write_text(f"(;C[{' ' * 2000}];B[hh])" * 100)
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "gridhall", "review", "--json", tmp_path / "games"]
    printed = subprocess.check_output(command, stderr=terminal)
    os.close(terminal)
    with os.fdopen(screen, "rb", buffering=0) as shown:
        assert b"100/100" in shown.read(10_000)
    assert len(list(map(json.loads, printed.splitlines()))) == 100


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
            "names": {"black": None, "white": None},
        }
    ]


def test_analysis_proves_a_win_and_names_the_moves_that_allowed_and_missed_it(monkeypatch):
    ticks = count(step=0.01)
    monkeypatch.setattr(analysis, "time", SimpleNamespace(monotonic=lambda: next(ticks)))
    record = "h8a1i8a3j8a5o1g8"
    [game] = answers("--analyse", "--seconds", "3", "-", record=record)
    lines = {each["ply"]: each["line"] for each in game["wins"]}
    assert lines[6][0] in ([6, 7], [10, 7])
    assert len(lines[6]) == 3
    assert not lines.keys() & {0, 1, 7}
    assert "wins" not in answers("-", record=record)[0]

    printed = run("--analyse", "--seconds", "3", "-", record="h8a1i8a2j8a3o1a4o2a5").output
    assert "black has a forced win (proven)" in printed
    assert "After black's move 9 (o2), white has a forced win (proven): a5" in printed
    assert "--analyse" in run("--seconds", "1", "-", record=record).output


def test_a_win_that_was_kept_and_then_missed_is_printed_again():
    [record] = read_records(Source(b"h8a1i8a3j8a5o1g8o3"), 1)
    lines = {2: ((9, 7),), 4: ((10, 7),), 5: ((0, 0),)}
    findings = [Finding(ply, 0.5, lines.get(ply, ())) for ply in range(6)]
    assert list(analysis.describe_findings(replay(record, None), findings))[2:5] == [
        "After white's move 2 (a1), black has a forced win (proven): j8",
        "After white's move 4 (a3), black still has a forced win (proven): k8",
        "It was missed by black's move 5 (j8).",
    ]


def test_an_analysis_has_a_progress_bar_on_the_terminal_alone():
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "gridhall", "review", "--json", "--analyse", "--seconds=0.1"]
    printed = subprocess.check_output([*command, "-"], input=b"h8h9", stderr=terminal)
    os.close(terminal)
    with os.fdopen(screen, "rb", buffering=0) as shown:
        assert b"wins proven: 0" in shown.read(10_000)
    assert json.loads(printed)["wins"] == []
    assert "Analysing" not in run("--analyse", "--seconds=0.1", "-", record="h8h9").output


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
