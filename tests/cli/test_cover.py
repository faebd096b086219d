import subprocess
import sys

import pytest
from conftest import answer, objects, run, table

ROTA = "examples/rota.dlx"
NO_SOLUTION = "a b\na\n"


def make_cover(corpus, arguments):
    tool = corpus.parent / "tools" / "make-cover.py"
    return subprocess.check_output([sys.executable, tool, *arguments.split()], text=True)


@pytest.mark.parametrize("method", ["auto", "plain", "backtrack"])
def test_count_solve_and_list_agree(method):
    given = (ROTA, "--method", method)
    listed = sorted(each["options"] for each in objects("cover", "list", *given))
    assert listed == [[0, 1, 5], [1, 2, 3]]
    assert objects("cover", "solve", *given)[0]["options"] in listed
    assert answer("cover", "count", *given) == "2"


def test_limits_on_the_count_and_the_list():
    assert answer("cover", "count", ROTA, "--limit", 2) == "2+"
    assert objects("cover", "count", ROTA, "--limit", 3) == [
        {"board": 0, "file": ROTA, "count": "2", "exact": True}
    ]
    assert len(objects("cover", "list", ROTA, "--limit", 1)) == 1


def test_options_print_as_they_were_written():
    assert run("cover", "solve", stdin="a b | x\nx\nx:red\tb\na\n").stdout == "x:red b\na\n"
    assert sorted(answer("cover", "list", stdin="0:1|a\na").split("\n\n")) == ["a", "| no options"]


def test_no_solution_is_a_verdict():
    assert answer("cover", "count", stdin=NO_SOLUTION) == "0"
    assert objects("cover", "solve", stdin=NO_SOLUTION, status=1) == [{"board": 0, "options": None}]
    for command in ("solve", "list"):
        result = run("cover", command, stdin=NO_SOLUTION, status=1)
        assert result.stdout == "" and "no solution" in result.stderr


def test_a_bad_file_among_several():
    result = run("cover", "count", ROTA, "-", "missing", ROTA, stdin="a\na b", status=2)
    assert result.stdout.split() == ["2", "error", "error", "2"]
    (failure,) = objects("cover", "count", stdin="a\na b", status=2)
    assert (failure["kind"], failure["line"], failure["column"]) == ("input", 2, 3)
    assert "UTF-8" in run("cover", "count", "/dev/zero", status=2).stderr


def test_output_is_text_and_never_a_picture(tmp_path):
    result = run("cover", "count", ROTA, "--output", tmp_path / "count", "--stats")
    assert (tmp_path / "count").read_text() == "2\n" and "node" in result.stderr
    assert "picture" in run("cover", "solve", ROTA, "--output", tmp_path / "a.svg", status=2).stderr


@pytest.mark.parametrize("method", ["auto", "plain"])
def test_work_that_is_cut_short_prints_no_number(corpus, method):
    problem = make_cover(corpus, "queens 200")
    for kind, limit in (("time", 0.05), ("memory", 1)):
        words = ("cover", "count", "--method", method, f"--{kind}-limit", limit)
        (failure,) = objects(*words, stdin=problem, status=3)
        assert failure["kind"] == kind and "count" not in failure


def test_a_converted_board_has_the_boards_count(make_board):
    for board in ("examples/double-3.txt", make_board("planted 30 1"), make_board("crowded 12 1")):
        problem = answer("dominoes", "convert", "--to", "dlx", board)
        assert answer("cover", "count", stdin=problem) == answer("dominoes", "count", board)


@pytest.mark.native
def test_the_corpus(corpus):
    for arguments, count, *_ in table(corpus / "cover.tsv", headed=True):
        assert answer("cover", "count", stdin=make_cover(corpus, arguments)) == count, arguments


@pytest.mark.parametrize(
    "text", ["1 0 0\n0 1 1\n1 1 0\n", "1,0,0\r\n0,1,1\r\n1,1,0", "[[1,0,0],[0,1,1]]"]
)
def test_a_matrix_has_its_columns_for_items(text):
    assert answer("cover", "solve", stdin=text) == "0\n1 2"
    assert objects("cover", "solve", stdin=text)[0]["options"] == [0, 1]


def test_text_that_reads_two_ways_must_say_which():
    assert "matrix in brackets" in run("cover", "count", stdin="0 1\n0 1\n1 0\n", status=2).stderr
    assert answer("cover", "list", stdin="0 1 |\n0 1\n1 0\n") == "0 1\n\n1 0"
    assert (
        sorted(answer("cover", "list", stdin="[[0 1]\n[0 1]\n[1 0]]").split("\n\n")) == ["1\n0"] * 2
    )
