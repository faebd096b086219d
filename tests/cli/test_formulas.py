"""convert --to cnf writes formulas whose models are the solutions, one to one."""

import math
import random

import pytest
from conftest import answer, objects, run

PIECES = ("bishops", "rooks", "queens", "kings", "knights")


def count_models(clauses, variables):
    """Branches on a variable of the shortest clause."""
    if not clauses:
        return 2**variables
    shortest = min(clauses, key=len)
    return sum(
        count_models([each - {-literal} for each in clauses if literal not in each], variables - 1)
        for literal in ((min(shortest), -min(shortest)) if shortest else ())
    )


def models_of(formula):
    head, *lines = (line.split() for line in formula.splitlines() if line[0] != "c")
    clauses = [{int(word) for word in line[:-1]} for line in lines]
    assert int(head[3]) == len(clauses)
    assert all(clause and max(map(abs, clause)) <= int(head[2]) for clause in clauses)
    return count_models(clauses, int(head[2]))


@pytest.mark.parametrize("piece", PIECES)
def test_conversions_keep_the_count(piece):
    board = "1101\n1#11\n0111\n"
    for size in ([], ["--pieces", "any"], *(["--pieces", k] for k in (0, 2, 3, 99))):
        count = answer(piece, "count", *size, stdin=board)
        problem = answer(piece, "convert", "--to", "dlx", *size, stdin=board)
        assert answer("cover", "count", stdin=problem) == count
        assert models_of(answer(piece, "convert", "--to", "cnf", *size, stdin=board)) == int(count)
    assert "dlx" in run(piece, "convert", "--to", "tatham", stdin=board, status=2).stderr


@pytest.mark.parametrize("piece", PIECES)
@pytest.mark.parametrize("board", ["00/00", "1#/#0", "000/010/000", "101/000/100"])
def test_no_formula_of_a_bare_board_has_an_empty_clause(piece, board):
    for size in ([], ["--pieces", "any"], *(["--pieces", k] for k in range(4))):
        formula = answer(piece, "convert", "--to", "cnf", *size, stdin=board)
        assert models_of(formula) == int(answer(piece, "count", *size, stdin=board))


@pytest.mark.parametrize(
    "board",
    [
        "010/101",
        "0#0",
        "001/110 --walls r1c1-r1c2,r1c1-r2c1",
        "000/000",
        "0011/0101 --set " + ",".join(["0-1"] * 4),
    ],
)
def test_no_formula_of_dominoes_has_an_empty_clause(board):
    rows, *rules = board.split()
    formula = answer("dominoes", "convert", "--to", "cnf", *rules, stdin=rows)
    assert models_of(formula) == int(answer("dominoes", "count", *rules, stdin=rows))


def random_problem(rng):
    lows = {name: rng.choice([0, 0, 1, 1, 1, 2, 3]) for name in "abc"}
    items = [f"{low}:{max(1, low + rng.choice([0, 0, 1, 3, 99]))}|{a}" for a, low in lows.items()]
    words = [[name] for name in lows] + [[name, f"{name}:r", f"{name}:g"] for name in "xy"]
    options = [
        " ".join(rng.choice(forms) for forms in words if rng.random() < 0.45)
        for _ in range(rng.randrange(11))
    ]
    return "\n".join([" ".join(items) + " | x y", "a", *options])


def test_a_cover_formula_has_a_model_for_each_solution(tmp_path):
    rng = random.Random(1)
    paths = [tmp_path / f"{number}.dlx" for number in range(150)]
    for path in paths:
        path.write_text(random_problem(rng))
    counts = [int(each["count"]) for each in objects("cover", "count", "--method", "plain", *paths)]
    formulas = objects("cover", "convert", "--to", "cnf", *paths)
    assert [models_of(each["text"]) for each in formulas] == counts
    assert 0 in counts and sum(count > 1 for count in counts) > 40


@pytest.mark.parametrize(
    ("problem", "models"),
    [
        ("a\n", 0),
        ("0:1|a\n", 1),
        ("a\n" + "a\n" * 40, 40),
        ("38|a\n" + "a\n" * 40, math.comb(40, 38)),
        ("a b | s\n" + "".join(f"a s:{i}\nb s:{i}\n" for i in range(35)), 35),
    ],
    ids=["no option", "no need", "many options", "a high bound", "many colours"],
)
def test_formulas_of_long_items_and_of_none(problem, models):
    assert models_of(answer("cover", "convert", "--to", "cnf", stdin=problem)) == models


def test_a_cover_formula_grows_with_the_problem_or_is_refused():
    convert = ["cover", "convert", "--to", "cnf"]
    assert answer(*convert, stdin="a\n" * 5001).count("\n") < 5 * 5000
    refused = run(*convert, stdin="10000|a\n" + "a\n" * 20000, status=2)
    assert refused.stdout == "" and "10^8 clauses" in refused.stderr
    assert "cnf" in run("cover", "convert", "--to", "dlx", stdin="a\na", status=2).stderr


# Counting these clauses is the only long step, and it ends in a refusal unless the limit stops it.
def test_the_time_limit_covers_counting_the_clauses():
    arguments = ["knights", "convert", "--to", "cnf", "--full", "100x100", "--pieces", 3000]
    assert run(*arguments, "--time-limit", 0.02, status=3).stdout == ""
