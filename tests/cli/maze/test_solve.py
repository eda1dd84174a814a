import json

import pytest
from click.testing import CliRunner
from PIL import Image, ImageSequence

from gridhall.cli.maze.solve import terminal
from gridhall.cli.maze.solve.command import solve
from gridhall.wire.refusal import Refusal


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
    [(b"PK\3\4\0\0", "not text"), (b"." * (17 << 20), "16 MiB")],
    ids=["binary", "huge"],
)
def test_a_file_that_is_no_maze_is_refused(data, cause):
    with pytest.raises(Refusal, match=cause):
        run(data)


def test_a_mistyped_point_is_named():
    result = run("S.G", "--start", "a1")
    assert result.exit_code == 2
    assert "'a1' is not a point" in result.stderr


def test_the_path_shows_without_colour():
    _, route = run("S#G\n...", "--algorithm=astar").stdout.split("\n\n")
    assert route.splitlines() == [" S * G", " > > ^", "visited 5, length 4", "path found"]


def test_a_solver_that_ignores_costs_says_so():
    assert "ignores costs" in run("S9G").stdout
    assert "ignores costs" not in run("S9G", "--algorithm=dijkstra").stdout


def test_a_png_shows_the_path_apart_from_what_was_only_visited(tmp_path):
    run(".S.G#.", "--png", str(tmp_path / "answer.png"))
    with Image.open(tmp_path / "answer.png") as image:
        tiles = image.convert("RGB").resize((6, 1), Image.Resampling.NEAREST)
    assert len(tiles.getcolors()) == 6


def test_a_png_that_cannot_be_written_is_named(tmp_path):
    result = run("S.G", "--png", str(tmp_path / "no/answer.png"))
    assert (result.exit_code, "no/answer.png" in result.stderr) == (1, True)


def test_unknown_letters_need_both_ends_and_are_named():
    refused = run("Q.#T\n#..$", "--start=0,0")
    assert refused.exit_code == 1
    assert "'T' as tile 4" in refused.stderr
    assert "--goal X,Y" in refused.stderr
    result = run("Q.#T\n#..$", "--json", "--start=0,0", "--goal=3,1")
    assert json.loads(result.stdout)["length"] == 4
    assert "open tiles: $ Q T" in result.stderr


def test_the_other_reading_is_named_and_can_be_chosen():
    first = run("2,1,3", "--json")
    assert json.loads(first.stdout)["length"] is None
    assert "--reading zeros-wall" in first.stderr
    assert json.loads(run("2,1,3", "--json", "--reading=zeros-wall").stdout)["length"] == 2


@pytest.mark.parametrize(
    ("maze", "flags", "cause"),
    [
        ("...\n...", [], "--start X,Y"),
        ("S#G", ["--goal=1,0"], "1,0 is a wall"),
        ("S#G", ["--start=0,-1"], "0,-1 is outside this 3×1"),
    ],
)
def test_ends_that_are_missing_or_impossible_are_refused(maze, flags, cause):
    result = run(maze, *flags)
    assert result.exit_code == 1
    assert cause in result.stderr


def test_a_gif_has_a_frame_for_each_step_and_then_the_path(tmp_path):
    assert run("S..G", "--gif", str(tmp_path / "a.gif")).stdout.endswith("path found\n")
    with Image.open(tmp_path / "a.gif") as gif:
        second_tile = [
            frame.convert("RGB").getpixel((gif.width * 3 // 8, gif.height // 2))
            for frame in ImageSequence.Iterator(gif)
        ]
    waiting, visited, *_, on_path = second_tile
    assert len({waiting, visited, on_path}) == 3
    assert len(second_tile) == 4  # Visiting the goal changes no pixel.
    assert "a.gif" in run("S..G", "--gif", str(tmp_path / "no" / "a.gif")).stderr


def test_each_bad_scenario_is_reported_and_the_rest_are_still_checked(tmp_path):
    scen = tmp_path / "a.scen"
    scen.write_text("""version 1.0
        0 my map.map 4 2 0 0 1 1 1.41

        0 a.map 4 2 0 0 3 0 0
        0 a.map 4 2 0 0 0 0 0
        0 a.map 4 2 0 0 1 0 2
        0 a.map 4 2 0 0 1 0 0
        0 a.map 4 2 0 0 2 0 2
        0 a.map 9 9 0 0 1 0 1
        0 a.map 4 2 0
    """)
    result = run("..#.\n..#.", "--scen", str(scen))
    assert result.exit_code == 1
    assert result.stdout.splitlines() == [
        "line 6 differed: Found 1, where 2.0 is published.",
        "line 7 differed: Found 1, where 0.0 is published.",
        "line 8 skipped: Tile 2,0 is a wall, so no path starts or ends there.",
        "line 9 skipped: It is for a 9×9 map, and this one is 4×2.",
        "line 10 skipped: This is not a row of nine fields.",
        "8 rows: 3 matched, 2 differed, 3 skipped",
    ]


@pytest.mark.parametrize("algorithm", ["astar", "jps"])
def test_sampled_scenarios_have_their_published_lengths(shared_data, tmp_path, algorithm):
    maps = sorted((shared_data / "maze/movingai").glob("*.map"))
    assert maps
    for path in maps:
        if path.stem == "deadwaterdrop":  # Its rows do not fit it.
            continue
        [scen] = path.parent.glob(f"{path.stem}*.scen")
        version, *rows = filter(None, scen.read_text().splitlines())
        sample = rows[:: len(rows) // 4]
        (tmp_path / "sample.scen").write_text("\n".join([version, *sample]))
        result = run(
            path.read_bytes(),
            "--json",
            "--algorithm",
            algorithm,
            "--scen",
            str(tmp_path / "sample.scen"),
        )
        assert (result.exit_code, json.loads(result.stdout)["matched"]) == (0, len(sample)), path
