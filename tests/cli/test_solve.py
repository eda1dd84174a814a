import json

import pytest
from click.testing import CliRunner

from gridhall.cli.solve import solve, terminal
from gridhall.refusal import Refusal


def run(maze, *flags, **environment):
    return CliRunner().invoke(solve, ["-", *flags], maze, environment, catch_exceptions=False)


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(terminal, "FRAME_SECONDS", 0)


@pytest.fixture
def classics(shared_data):
    lines = (shared_data / "maze/classic.jsonl").read_text().splitlines()
    return [json.loads(line) for line in lines]


def test_bfs_reproduces_the_reference_runs(classics):
    cases = [case for case in classics if case["algorithm"] == "bfs"]
    assert cases
    for case in cases:
        maze = "\n".join(case["rows"])
        answer = json.loads(run(maze, "--json", "--trace").stdout)
        assert (answer["length"], answer["distances"]) == (case["length"], case["distances"])
        table = [line.split() for line in run(maze).stdout.splitlines()[: len(case["rows"])]]
        assert table == [["N" if n is None else str(n) for n in row] for row in case["distances"]]


def test_dfs_reproduces_the_reference_runs_frame_by_frame(classics):
    cases = [case for case in classics if case["algorithm"] == "dfs"]
    assert cases
    for case in cases:
        maze = "\n".join(case["rows"])
        assert json.loads(run(maze, "--algorithm=dfs", "--trace").stdout)["order"] == case["order"]

        frames = run(maze, "--algorithm=dfs", "--animate").stdout.split("\n\n")
        assert [frame.count("#") for frame in frames] == list(range(1, len(case["order"]) + 1))
        *picture, _, verdict = frames[-1].splitlines()
        assert picture == case["last_frame"]
        assert verdict == ("path found" if case["found"] else "no path")


def test_json_takes_the_ends_and_diagonals_that_it_is_told():
    result = run("S..\n..G", "--json", "--diagonal", "--start", "2,0", "--goal", "1, 1")
    assert json.loads(result.stdout) == {
        "width": 3,
        "height": 2,
        "start": [2, 0],
        "goal": [1, 1],
        "length": 2**0.5,
        "visited": 4,
    }


def test_no_path_is_an_answer():
    result = run("S#G", "--json")
    assert (result.exit_code, json.loads(result.stdout)["length"]) == (0, None)


def test_an_animation_keeps_out_of_the_json():
    result = run("S.G", "--json", "--animate")
    assert json.loads(result.stdout)["length"] == 2
    assert "path found" in result.stderr


def test_a_terminal_marks_the_path_and_gets_no_picture_wider_than_itself():
    screen = {"TTY_COMPATIBLE": "1", "TERM": "xterm", "COLUMNS": "20", "NO_COLOR": None}
    assert run(".S.G", **screen).stdout.count("\x1b[1;7;32m") == 3
    assert "too many to draw" in run("S" + "." * 10 + "G", **screen).stdout


def test_a_file_saved_by_notepad_reads_like_a_clean_one():
    assert run(b"\xef\xbb\xbfS#\r\n.G\r\n").stdout == run("S#\n.G").stdout


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"PK\3\4\0\0", "neither text nor an image"), (b"." * (17 << 20), "16 MiB")],
    ids=["binary", "huge"],
)
def test_a_file_that_is_no_maze_is_refused(data, cause):
    with pytest.raises(Refusal, match=cause):
        run(data)


def test_a_mistyped_point_is_named():
    result = run("S.G", "--start", "a1")
    assert result.exit_code == 2
    assert "'a1' is not a point" in result.stderr
