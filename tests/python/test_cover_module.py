import itertools
import random
import signal

import numpy
import pytest
from scipy import sparse

from setpiece import BoardError, cover

MATRIX = [[1, 0, 1], [0, 1, 0], [1, 1, 0], [0, 0, 1], [0, 1, 1]]


def queens(size):
    cells = itertools.product(range(size), repeat=2)
    options = [[("row", y), ("column", x), y + x, y - x - size] for y, x in cells]
    return {"problem": options, "secondary": range(1 - 2 * size, 2 * size - 1)}


@pytest.mark.parametrize(
    "problem",
    [
        "a b c\na c\nb\na b\nc\nb c",
        b"a b c\na c\nb\na b\nc\nb c",
        [[0, 2], [1], [0, 1], [2], [1, 2]],
        [{"a", None}, [(1, 2)], ("a", (1, 2)), {None: None}, frozenset({(1, 2), None})],
        MATRIX,
        numpy.array(MATRIX, dtype=bool),
        numpy.array(MATRIX, dtype=float, order="F"),
        list(numpy.array(MATRIX)),
        numpy.array(MATRIX, dtype=object),
        numpy.array(MATRIX, dtype=">i2").repeat(2, axis=1)[:, ::2],
        numpy.ma.array(MATRIX),
        [list(map(str, row)) for row in MATRIX],
        str(MATRIX),
        str(numpy.array(MATRIX)),
        sparse.csr_matrix(MATRIX),
        sparse.csr_matrix(MATRIX).todense(),
        *(sparse.coo_array(MATRIX).asformat(form) for form in ("coo", "csc", "dok", "lil", "dia")),
    ],
)
def test_every_form_of_a_problem(problem):
    assert sorted(cover.solutions(problem)) == [[0, 1], [2, 3]]
    assert cover.solve(problem) in ([0, 1], [2, 3])
    assert (cover.count(problem), cover.count(problem, 1)) == (2, 1)


@pytest.mark.parametrize(
    ("rows", "as_matrix", "as_items"),
    [([[0, 1], [0, 1]], 0, 2), ([(0, 1), (1, 0)], 1, 2), ([[0], [1]], 1, 1), ([["0"]], 0, 1)],
)
def test_the_caller_says_which_of_two_readings(rows, as_matrix, as_items):
    with pytest.raises(BoardError, match="matrix=True or matrix=False"):
        cover.count(rows)
    assert cover.count(rows, matrix=True) == cover.count(numpy.array(rows)) == as_matrix
    assert cover.count(rows, matrix=False) == cover.count(map(set, rows)) == as_items
    assert cover.count(rows, items={item for row in rows for item in row}) == as_items


@pytest.mark.parametrize(
    "keywords",
    [
        {"secondary": ["van"]},
        {"primary": ["a", "b"]},
        {"primary": ["a", "b"], "secondary": ["van", "bus"]},
        {"items": ["a", "b", "van"], "primary": ["a", "b"]},
        {"items": ["a", "b"], "secondary": ["van"]},
    ],
)
def test_a_colour_may_follow_a_colon(keywords):
    options = [["a", "van:north"], ["b", "van:north"], ["b", "van:south"], ["b", "van"]]
    assert list(cover.solutions(options, **keywords)) == [[0, 1]]
    assert cover.count([*options, {"b": None, "van": "north"}], **keywords) == 2


def test_other_colons_are_part_of_a_name():
    assert cover.count([["9:30", "x"], ["9:45", "x:1"], ["9:45"]], secondary=["x"]) == 1
    assert cover.count([["a", "9:30"], ["b", "9:45"]], secondary=["9:30", "9:45"]) == 1
    assert cover.count([["a", "9:30:x"], ["b", "9:30:x"]], secondary=["9:30"]) == 1


def test_a_path_is_read_and_never_replaced(tmp_path):
    path = tmp_path / "shifts.dlx"
    path.write_text("a b\na\nb\na b\n")
    assert (
        cover.count(path, proof=tmp_path / "proof") == cover.verify(path, tmp_path / "proof") == 2
    )
    (tmp_path / "link").symlink_to(path)
    with pytest.raises(ValueError, match="own file"):
        cover.count(path, proof=tmp_path / "link")
    assert cover.count(path) == 2
    with pytest.raises(FileNotFoundError):
        cover.count(tmp_path / "missing")


def test_a_stored_zero_is_no_one_and_the_matrix_is_left_alone():
    matrix = sparse.csr_matrix(([0, 1, 1], [1, 0, 1], [0, 2, 3]))
    assert cover.solve(matrix) == [0, 1] and matrix.nnz == 3


def test_every_form_of_a_matrix_agrees_with_its_sets():
    rng = random.Random(1)
    solvable = 0
    for _ in range(200):
        columns = range(rng.randrange(1, 7))
        rows = [[int(rng.random() < 0.4) for _ in columns] for _ in range(rng.randrange(1, 10))]
        secondary = rng.sample(columns, rng.randrange(len(columns)))
        primary = [column for column in columns if column not in secondary]
        sets = [set(itertools.compress(columns, row)) for row in rows]
        expected = sorted(cover.solutions(sets, items=columns, secondary=secondary))
        solvable += bool(expected)
        for form in (list, numpy.array, sparse.csc_matrix):
            for keywords in ({"primary": primary}, {"secondary": secondary}):
                assert sorted(cover.solutions(form(rows), matrix=True, **keywords)) == expected
    assert solvable > 100


def test_an_item_in_no_option_has_no_solution():
    assert cover.solve([["a"]], items="ab") is None
    assert cover.solve([["a"]], primary=["a", "b"]) is None
    assert cover.solve([[1, 0]], matrix=True) is None
    assert cover.solve(numpy.zeros((0, 2))) is None
    assert cover.solve([]) == []


def test_secondary_items_colours_and_bounds():
    assert cover.count(**queens(8)) == 92
    options = [{"x": 0}, {"a": None, "x": 0}, {"b": None, "x": 0}, {"b": None, "x": 1}, ["b", "x"]]
    assert list(cover.solutions(options, secondary=["x"])) == [[1, 2]]
    assert cover.count([["a"]] * 5, bounds={"a": 2}) == 10
    assert cover.count([[1, 0]] * 4, bounds={0: (0, 2)}, secondary=[1], matrix=True) == 11


def test_counts_are_whole_and_solutions_lazy():
    options = [{item} for item in range(100)] * 2
    assert cover.count(options) == 2**100
    assert len(next(cover.solutions(options))) == 100


@pytest.mark.parametrize(
    ("problem", "keywords", "place", "words"),
    [
        ("a\na b", {}, (2, 3), "not among the items"),
        ([["a"], ["a", "b"]], {"items": ["a"]}, (2, 2), "not among the items"),
        ([["a", "b", "a"]], {}, (1, 3), "twice"),
        ([{"a": "red"}], {}, (1, 1), "takes no colour"),
        ([["a", []]], {}, (1, 2), "unhashable"),
        ([["a"], "a b"], {}, (2, 1), "a list of items"),
        ({("a",): ["b"]}, {}, (1, 1), "mapping"),
        (numpy.array([[1, 0], [0, 2]]), {}, (2, 2), "0 or 1"),
        (numpy.array([[1, 0], [numpy.nan, 1]]), {}, (2, 1), "0 or 1"),
        (numpy.ma.array([[1, 0]], mask=[[0, 1]]), {}, (1, 2), "0 or 1"),
        (sparse.coo_array(([1, 1, 1], ([0, 2, 2], [0, 1, 1]))), {}, (3, 2), "found 2"),
        ([[1, 0], [1]], {"matrix": True}, (2, 1), "a row of 1"),
        ([[1, 0], [1, 2]], {"matrix": True}, (2, 2), "0 or 1"),
        ([["a", "x:1", "x:2"]], {"secondary": ["x"]}, (1, 3), "'x' twice"),
        ([["a", "x:"]], {"secondary": ["x"]}, (1, 2), "item:colour"),
        ([["a", "x:1"]], {"secondary": ["x", "x:1"]}, (1, 2), "both an item and a colour"),
        ([["a", "y"]], {"primary": ["a"], "secondary": ["x"]}, (1, 2), "not among the items"),
        ("shifts.dlx", {}, (1, 1), "pathlib.Path"),
        ("shifts", {}, (1, 1), "pathlib.Path"),
        (b"shifts.dlx\n", {}, (1, 1), "no options"),
        ("a b/a/b", {}, (1, 1), "a line for each option"),
    ],
)
def test_bad_input_has_a_place(problem, keywords, place, words):
    with pytest.raises(BoardError, match=words) as raised:
        cover.count(problem, **keywords)
    assert (raised.value.line, raised.value.column) == place


@pytest.mark.parametrize(
    ("problem", "keywords", "words"),
    [
        ("a\na", {"secondary": ["a"]}, "its own items"),
        ([["a"]], {"bounds": {"a": 0}}, "upper bound"),
        ([["a"]], {"bounds": {"a": (2, 1)}}, "lower bound"),
        ([["a"]], {"bounds": {"a": 2}, "secondary": ["a"]}, "not a primary item"),
        (MATRIX, {"secondary": [3]}, "column's index"),
        ([["a", "van"]], {"secondary": ["vna"]}, "secondary names 'vna'"),
        ([["a"]], {"items": ["a"], "secondary": ["x"]}, "secondary names 'x'"),
        ([["a"]], {"bounds": {"b": (0, 1)}}, "bounds names 'b'"),
        ([["a"]], {"primary": ["a"], "bounds": {"b": 1}}, "bounds names 'b'"),
        ([["a", "v"]], {"secondary": "v"}, "not a string"),
        ([["a"]], {"primary": "a"}, "not a string"),
        ([["a"]], {"primary": ["a"], "secondary": ["a"]}, "primary too"),
        (MATRIX, {"primary": [3]}, "primary names 3"),
        (MATRIX, {"bounds": {3: 1}}, "bounds names 3"),
        (MATRIX, {"items": "abc", "matrix": True}, "column indices"),
        ("a\na", {"matrix": True}, "its own items"),
        (MATRIX, {"limit": 0}, "limit"),
    ],
)
def test_bad_arguments(problem, keywords, words):
    with pytest.raises(ValueError, match=words):
        cover.count(problem, **keywords)


def test_limits_and_ctrl_c_stop_a_count():
    with pytest.raises(TimeoutError):
        cover.count(**queens(30), time_limit=0.01)
    with pytest.raises(MemoryError):
        cover.count(**queens(200), memory_limit=1)
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_REAL, 0.1)
            cover.count(**queens(30), time_limit=60)
    finally:
        signal.signal(signal.SIGALRM, before)


def test_a_mask_is_not_taken_for_indices():
    for mask in ([False, False, True], numpy.array([False, False, True])):
        with pytest.raises(ValueError, match="mask"):
            cover.count(numpy.array([[1, 0, 0], [0, 1, 0]]), secondary=mask)


def test_convert_gives_a_formula_with_a_variable_for_each_option():
    formula = cover.convert([["a"], ["a"]], "cnf")
    assert formula.splitlines()[1:] == ["p cnf 2 2", "1 2 0", "-1 -2 0"]
    with pytest.raises(ValueError, match="only to 'cnf'"):
        cover.convert([["a"]], "dlx")
