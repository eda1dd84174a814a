"""`gridhall engine` over real pipes."""

import re
import subprocess
import sys

import pytest

from tests.support.commands import error_line
from tests.support.waiting import PATIENCE

COMMAND = [sys.executable, "-m", "gridhall", "engine"]
POINT = r"\d+,\d+"


@pytest.fixture(scope="module")
def ask():
    """Sends lines to one engine, and gives the next line that it prints."""
    with subprocess.Popen(COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as engine:

        def ask(*lines, end="\r\n"):
            engine.stdin.write("".join(line + end for line in lines).encode())
            engine.stdin.flush()
            answer = engine.stdout.readline().decode()
            assert answer.endswith("\r\n")
            return answer.strip()

        yield ask
        engine.stdin.write(b"END\r\n")
        engine.stdin.flush()
        assert engine.wait(PATIENCE) == 0
        assert engine.stdout.read() == b""


@pytest.fixture(autouse=True)
def _new_game(ask):
    assert ask("INFO rule 0", "INFO timeout_turn 5000", "INFO folder C:\\x y", "START 15") == "OK"


def board(own, theirs):
    fields = [f"{at},1" for at in own.split()] + [f"{at},2" for at in theirs.split()]
    return "BOARD", *fields, "DONE"


def test_a_game_with_a_takeback_and_a_restart(ask):
    assert re.fullmatch(r'name="gridhall", version="[\w.]+"', ask("ABOUT"))
    assert ask("BEGIN") == "7,7"
    answer = ask("TURN 0,0")
    assert ask(f"TURN {answer}") == f"ERROR {answer} already has a stone."
    assert ask(f"TAKEBACK {answer}") == ask("TAKEBACK 0,0") == "OK"
    assert re.fullmatch(POINT, ask("TURN 0,0"))
    assert ask("PLAY 14,14") == "14,14"
    assert ask("RESTART") == "OK"
    assert ask("BEGIN") == "7,7"


@pytest.mark.parametrize("end", ["\r", "\n"])
def test_a_line_is_answered_at_once_however_it_ends(ask, end):
    assert ask("BEGIN", end=end) == "7,7"


def test_a_rectangle_is_width_then_height(ask):
    assert ask("RECTSTART 21,7") == "OK"
    assert ask("BEGIN") == "10,3"


@pytest.mark.parametrize(("rule", "answer"), [(0, "3,0"), (1, "4,9"), (4, "4,9"), (9, "4,9")])
def test_the_rule_decides_whether_six_win(ask, rule, answer):
    stones = board("0,0 1,0 2,0 4,0 5,0", "0,9 1,9 2,9 3,9 14,14")
    assert ask(f"INFO rule {rule}", *stones) == answer


def test_with_fewer_stones_it_is_white_and_has_no_fouls(ask):
    stones = board("0,0 1,0 2,0 4,0 5,0", "0,9 1,9 2,9 3,9 14,14 12,14")
    assert ask("INFO rule 4", *stones) == "3,0"


def test_with_no_time_it_still_blocks(ask):
    no_time = "INFO timeout_turn 0", "INFO timeout_match 1000", "INFO time_left 0"
    assert ask(*no_time, *board("0,0 14,14", "6,7 7,7 8,7")) in ("5,7", "9,7")
    assert ask("INFO timeout_match 0", "RESTART") == "OK"


def test_swap2(ask):
    assert len(set(re.findall(POINT, ask("SWAP2BOARD", "DONE")))) == 3
    assert ask("SWAP2BOARD", "7,7", "0,0", "8,8", "DONE") == "SWAP"
    assert ask("TURN 7,7").startswith("ERROR")
    assert re.fullmatch(POINT, ask("TURN 9,9"))
    assert re.fullmatch(POINT, ask("SWAP2BOARD", "0,0", "7,7", "14,0", "8,8", "0,14", "DONE"))


@pytest.mark.parametrize(
    ("lines", "answer"),
    [
        (["START 4"], "ERROR .* from 5 to 26"),
        (["START"], "ERROR Expected size"),
        (["RECTSTART 20"], "ERROR Expected width,height"),
        (["TURN 15,0"], "ERROR 15,0 is off the board"),
        (["TURN -1,0"], "ERROR -1,0 is off the board"),
        (["TURN h8"], "ERROR Expected x,y, not 'h8'"),
        (["TAKEBACK 1,1"], "ERROR 1,1 has no stone"),
        (["BOARD", "7,7,1", "7,7,2", "1,1,1", "DONE"], "ERROR 7,7 already"),
        (["BOARD", "7,7,3", "DONE"], "ERROR A field is"),
        (["SWAP2BOARD", "7,7", "DONE"], "ERROR SWAP2BOARD takes"),
        (["INFO rule 2", "BEGIN"], "ERROR Rule 2 is not supported"),
        (["INFO rule five", "BEGIN"], "ERROR Expected INFO rule"),
        (["碁 \x1b[2J"], "UNKNOWN"),
    ],
)
def test_bad_input_gets_one_answer_and_changes_nothing(ask, lines, answer):
    assert re.match(answer, ask(*lines))
    assert ask("INFO rule 0", "BEGIN") == "7,7"


def test_a_full_board_is_an_error(ask):
    assert ask("START 5") == "OK"
    everywhere = " ".join(f"{x},{y}" for x in range(5) for y in range(5))
    assert ask(*board("", everywhere)) == "ERROR There is no legal point left."


def test_untidy_input_that_ends_in_the_middle_of_a_command():
    script = b"\xef\xbb\xbfBEGIN\n\nstart  9\rbegin\r\n\xff\nBOARD\n1,1,1"
    done = subprocess.run([*COMMAND, "--level", "1"], input=script, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    *answers, unknown = done.stdout.splitlines()
    assert answers == [b"ERROR Send START or RECTSTART first.", b"OK", b"4,4"]
    assert unknown.startswith(b"UNKNOWN")


def test_level_four_answers_a_manager():
    script = b"START 15\nINFO timeout_turn 50\nTURN 7,7\nEND\n"
    done = subprocess.run([*COMMAND, "--level", "4"], input=script, capture_output=True, check=True)
    x, y = map(int, done.stdout.split()[1].split(b","))
    assert 1 <= max(abs(x - 7), abs(y - 7)) <= 4


def test_there_are_four_levels():
    assert "--level" in error_line("engine", "--level", "5")
