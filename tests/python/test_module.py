"""The Python module. These run under NumPy 1 from the build, and NumPy 2 from a wheel."""

import math
import pickle
import signal
import threading
from itertools import islice

import numpy as np
import pytest

import setpiece
from setpiece import bishops, dominoes, rooks

ROWS = [[1, 1, 0], [1, "#", 1], [True, ".", 1.0]]
ARRAY = np.array([[1, 1, 0], [1, -1, 1], [1, 1, 1]])
RICH = np.array(
    [int(pip) for pip in "40100061640203564325506644125506244135234513336251113622"]
).reshape(7, 8)


def endless(**options):
    return bishops.count_by_size(np.ones((3000, 3000), np.int8), **options)


@pytest.mark.parametrize(
    "board",
    [
        "110\n1#1\n111",
        b"110/1#1/111",
        ["1 1 0", "1 # 1", "1 1 1"],
        ROWS,
        ARRAY,
        ARRAY.astype(np.int8),
        ARRAY.astype(">i4"),
        ARRAY.astype(float),
        np.asfortranarray(ARRAY),
        ARRAY[::-1, ::-1].copy()[::-1, ::-1],
        np.array([list("110"), list("1#1"), list("111")]),
    ],
)
def test_every_kind_of_board_reads_the_same(board):
    assert bishops.solve(board) == bishops.solve(ROWS)
    assert bishops.max(board) == 5


@pytest.mark.parametrize(
    "kind", [np.bool_, np.uint8, np.int64, np.float16, np.longdouble, np.array]
)
def test_cells_may_be_numpy_scalars(kind):
    rows = [[1, 0, 1], [0, 1, 1]]
    assert rooks.solve([[kind(cell) for cell in row] for row in rows]) == rooks.solve(rows)


def test_a_masked_scalar_is_a_hole():
    assert dominoes.count([list(np.ma.masked_equal([9, 0, 0], 9))]) == 1


@pytest.mark.filterwarnings("error")
def test_arguments_may_be_numpy_scalars():
    limits = {"time_limit": np.float32(60), "memory_limit": np.uint8(200)}
    assert rooks.count("11/11", np.int64(1), **limits) == 4
    assert dominoes.generate(np.int8(3), seed=np.uint64(1)) == dominoes.generate(3, seed=1)


def test_pieces():
    best = rooks.solve(ROWS)
    assert len(best.cells) == len(best.cover) == rooks.max(ROWS) == 4
    assert {line.direction for line in best.cover} <= {"row", "column"}
    counts = rooks.count_by_size(ROWS)
    assert [rooks.count(ROWS, size) for size in range(5)] == counts
    assert rooks.count(ROWS, "any") == sum(counts) == len(list(rooks.placements(ROWS, "any")))
    assert rooks.count(np.ones((1700, 1700), bool)) == math.factorial(1700)  # over 4300 digits


def test_dominoes():
    assert dominoes.count(RICH) == dominoes.count(RICH.T) == 418677
    assert dominoes.count(RICH, limit=2) == 2
    assert len({tuple(layout.dominoes) for layout in islice(dominoes.layouts(RICH), 50)}) == 50
    assert dominoes.solve([[0, 1, 0], [1, 0, 1]]) is None
    assert list(dominoes.solve([[None, 0, 0]])) == [((0, 1), (0, 2))]
    assert dominoes.count(np.ma.masked_equal([[9, 0, 0]], 9)) == 1


def test_count_many():
    pips = np.tile(np.repeat(np.arange(4), 5), (500, 1))
    boards = np.random.default_rng(1).permuted(pips, axis=1).reshape(-1, 5, 4)
    expected = [dominoes.count(board.tolist()) for board in boards]
    assert max(expected) > 1
    for stack in (boards, boards.astype(np.uint8), boards.transpose(0, 2, 1), boards.tolist()):
        assert dominoes.count_many(stack) == expected
    boards[7, 2, 3] = 9
    for stack in (boards, boards.tolist()):
        with pytest.raises(setpiece.BoardError, match="line 3, column 4: in board 8, "):
            dominoes.count_many(stack)


def test_workshop():
    puzzle = dominoes.generate(5, "hard", seed=1, first_pip=1)
    assert puzzle == dominoes.generate(5, "hard", seed=1, first_pip=1)
    assert dominoes.grade(puzzle) == dominoes.grade(puzzle.to("pzpr")) == "hard"
    steps = dominoes.explain(puzzle)
    assert sorted(step.placed for step in steps if step.placed) == dominoes.solve(puzzle).dominoes
    assert dominoes.explain(puzzle, 1) == steps[:1]
    assert dominoes.generate(grade="trivial", shape="0110/1111/1111/0110").rows[0][0] is None
    with pytest.raises(ValueError, match="no double-1 puzzle is extreme"):
        dominoes.generate(1, "extreme")


def test_a_seed_gives_the_same_puzzle_everywhere():
    # The browser tests expect the same of WebAssembly. Change both if the generator changes.
    assert dominoes.generate(4, "hard", seed=1).to("tatham") == "4:122403131114232033144400400223"


@pytest.mark.parametrize(
    ("call", "board", "place"),
    [
        (bishops.max, "1 1 1\n1 O 1", (2, 3)),
        (bishops.max, [[1, 1], [1, "?"]], (2, 2)),
        (bishops.max, [[1, 1], [1]], (2, 1)),
        (bishops.max, np.array([[1, 2**32 + 1]]), (1, 2)),
        (bishops.max, np.array([[1, np.nan]]), (1, 2)),
        (bishops.max, np.ones(3, int), (1, 1)),
        (bishops.max, [], (1, 1)),
        (dominoes.count, [[0, 0, 1], [1, 7, 0]], (2, 2)),
        (dominoes.layouts, [[0, 0, 1]], (1, 1)),
    ],
)
def test_bad_boards_carry_their_place(call, board, place):
    with pytest.raises(ValueError) as caught:
        call(board)
    error = pickle.loads(pickle.dumps(caught.value))
    assert isinstance(error, setpiece.BoardError) and (error.line, error.column) == place


def test_results_draw_and_pickle():
    for result in (bishops.solve(ROWS), dominoes.solve(RICH), dominoes.generate(3)):
        copy = pickle.loads(pickle.dumps(result))
        assert copy == result and str(copy) == str(result)
        assert copy._repr_svg_().startswith("<svg")


def test_limits_and_the_gil():
    with pytest.raises(MemoryError):
        endless(memory_limit=1)
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts ignoring it
    # Another thread can raise the signal only if the GIL is free.
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        endless(time_limit=60)
    with pytest.raises(TimeoutError):
        endless(time_limit=0.05)


def test_every_string_of_a_list_is_a_row():
    assert rooks.count_by_size(["1", "1"]) == [1, 2]
    assert rooks.count_by_size(["Small one\n", "1 2\n", "11\n"]) == [1, 2]
    for rows in (["QQ1", "1111", "1111"], [["1", "."], [1, 1]]):
        with pytest.raises(setpiece.BoardError):
            rooks.max(rows)
