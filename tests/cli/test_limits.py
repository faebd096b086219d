"""--time-limit and --memory-limit cover reading, drawing and printing, as well as solving."""

import json
import math
import os
import resource
import subprocess
import sys
import time

import pytest
from conftest import SETPIECE, answer, objects, run

pytestmark = pytest.mark.native

MEBIBYTE = 1 << 20
SMALL = "1/1\n"


def capped(kind, most):
    return lambda: resource.setrlimit(kind, (most, most))


def open_board(rows, columns):
    return "/".join(["1" * columns] * rows) + "\n"


def dominoes_in_a_row(order):
    return " ".join(f"{low} {high}" for low in range(order + 1) for high in range(low, order + 1))


@pytest.mark.parametrize(
    ("arguments", "least_bytes"),
    [
        ("bishops solve --full 3000x3000", 50 * MEBIBYTE),
        ("rooks list --limit 2 --full 1500x1500 --memory-limit 128", 25 * MEBIBYTE),
        ("rooks solve --full 1x2000000 --memory-limit 32", 45 * MEBIBYTE),
    ],
)
def test_a_long_answer_takes_little_memory(arguments, least_bytes, tmp_path):
    limit = [] if "--memory-limit" in arguments else ["--memory-limit", "16"]
    with (tmp_path / "out").open("w") as out:
        subprocess.run(
            [SETPIECE, *arguments.split(), *limit, "--threads", "1"],
            stdout=out,
            preexec_fn=capped(resource.RLIMIT_AS, 64 * MEBIBYTE),
            check=True,
        )
    assert (tmp_path / "out").stat().st_size > least_bytes


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize("form", [[], ["--json", "--forced"]])
def test_spooled_answers_keep_their_order(threads, form, tmp_path):
    boards = (SMALL + open_board(300, 300) + open_board(2, 4000)) * 3
    solve = ["bishops", "solve", *form, "--threads", threads]
    spooled = run(*solve, "--memory-limit", 6, stdin=boards, env={"TMPDIR": tmp_path})
    assert spooled.stdout == run(*solve, stdin=boards).stdout
    assert not list(tmp_path.iterdir())


def test_with_no_temporary_file_an_answer_is_whole_or_refused(tmp_path):
    solve = ["rooks", "solve", "--memory-limit", 8]
    expected = run(*solve, stdin=SMALL + open_board(300, 300)).stdout
    for refusal in (
        {"env": {"TMPDIR": tmp_path / "missing"}},
        {"preexec_fn": capped(resource.RLIMIT_FSIZE, 300_000)},
    ):
        boards = SMALL + open_board(300, 300) + open_board(1500, 1500)
        result = run(*solve, stdin=boards, status=3, **refusal)
        assert result.stdout == expected + "error\n"
        assert "board 3: with no room for a temporary file" in result.stderr


@pytest.mark.parametrize(
    "arguments",
    [
        "rooks solve --full 5000x6000 --time-limit 0.03",
        "rooks count --by-size --full 6000x6000 --time-limit 0.3",
    ],
)
def test_an_answer_cut_short_in_printing_is_not_printed(arguments):
    result = run(*arguments.split(), status=3)
    assert not result.stdout and "time limit" in result.stderr


def test_half_an_object_gives_way_to_the_error():
    count = ["rooks", "count", "--by-size", "--time-limit", 0.5]
    before, failed, after = objects(*count, stdin=SMALL + open_board(6000, 6000) + SMALL, status=3)
    assert failed["kind"] == "time" and before["counts"] == after["counts"] == ["1", "2"]


@pytest.mark.parametrize("name", ["a.svg", "a.png", "a.pdf"])
@pytest.mark.parametrize(("limit", "value"), [("time", 0.02), ("memory", 32)])
def test_limits_cover_pictures(name, limit, value, tmp_path):
    path = tmp_path / name
    path.write_text("precious")
    solve = ["rooks", "solve", "--full", "500x500", "--output", path, f"--{limit}-limit", value]
    assert f"{limit} limit" in run(*solve, status=3).stderr
    assert list(tmp_path.iterdir()) == [path] and path.read_text() == "precious"


def test_a_book_is_printed_in_the_time_of_its_puzzles(tmp_path):
    book = ["dominoes", "book", "--output", tmp_path / "book.pdf", "--time-limit"]
    puzzles = run("dominoes", "generate", "--order", 4, "--count", 60, "--seed", 1).stdout
    assert "time limit" in run(*book, 0.0001, stdin=puzzles, status=3).stderr
    assert not list(tmp_path.iterdir())
    run(*book, 5, stdin=puzzles)


def test_the_time_limit_ends_the_reading_of_an_endless_board():
    with subprocess.Popen(["yes", "1 0 " * 500], stdout=subprocess.PIPE) as rows:
        command = [SETPIECE, "rooks", "max", "--time-limit", "0.01"]
        result = subprocess.run(command, stdin=rows.stdout, capture_output=True, check=False)
        rows.kill()
    assert result.returncode == 3 and b"time limit" in result.stderr


def test_a_batch_goes_on_after_a_board_that_is_slow_to_read():
    slow = ("# " * 3000 + "\n") * 3000 + "0 0 " + "# " * 2998 + "\n"
    boards = f"{slow}\n000\n111\n\n010\n101\n"
    count = ["dominoes", "count", "--batch", "--time-limit", 0.02, "--threads", 1]
    assert answer(*count, stdin=boards, status=3).split() == ["error", "2", "0"]


def test_waiting_for_input_is_not_counted():
    command = [SETPIECE, "rooks", "max", "--time-limit", "0.2"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        for _ in range(3):
            os.write(process.stdin.fileno(), b"1 1 1\n")
            time.sleep(0.15)
        assert process.communicate()[0] == b"3\n"


def test_full_boards_count_in_little_memory():
    sys.set_int_max_str_digits(0)
    count = ["count", "--memory-limit", 16, "--full"]
    assert int(answer("rooks", *count, "8000x8000")) == math.factorial(8000)
    assert int(answer("bishops", *count, "8000x8000")) == 2**8000
    some = math.comb(7000, 3000) * math.perm(9000, 3000)
    assert int(answer("rooks", *count, "9000x7000", "--pieces", 3000)) == some
    every = sum(math.comb(700, rooks) * math.perm(900, rooks) for rooks in range(701))
    assert int(answer("rooks", *count, "700x900", "--pieces", "any")) == every


def test_long_text_inside_json_is_the_same_text():
    convert = ["dominoes", "convert", "--to", "cnf"]
    board = dominoes_in_a_row(80)
    text = run(*convert, stdin=board).stdout
    assert len(text) > 1 << 17
    assert json.loads(answer(*convert, "--json", stdin=board))["text"] == text


def test_convert_keeps_to_its_limits(tmp_path):
    convert = ["dominoes", "convert", "--to", "cnf"]
    board = dominoes_in_a_row(300)
    assert run(*convert, "--time-limit", "1e-9", stdin=board, status=3).stdout == ""
    no_spool = {"TMPDIR": tmp_path / "missing"}
    assert run(*convert, "--memory-limit", 1, stdin=board, env=no_spool, status=3).stdout == ""
