import pickle
import random

import pytest

from setpiece import BoardError, bishops, cover, kings, knights, queens

OPEN = [[1] * 8] * 8


def test_each_piece_has_every_call():
    assert (queens.max(OPEN), kings.max(OPEN), knights.max(OPEN)) == (8, 16, 32)
    assert (queens.count(OPEN), queens.count(OPEN, distinct=True)) == (92, 12)
    assert kings.count_by_size(OPEN)[-1] == 281571
    assert kings.count_by_size([[1, 1], [1, 1]], distinct=True) == [1, 1]
    assert len(list(knights.placements(OPEN))) == 2
    assert knights.forced("111/111/111") == ([(1, 1)], [])
    assert cover.count(queens.convert(OPEN, "dlx")) == 92
    assert bishops.convert(OPEN, "cnf", 3).splitlines()[1].startswith("p cnf")


def test_a_placement_pickles_with_its_cover():
    for module, directions in ((kings, {"block"}), (queens, {"row"})):
        best = module.solve(OPEN)
        assert {line.direction for line in best.cover} == directions
        assert pickle.loads(pickle.dumps(best)) == best
    unproved = queens.solve("111/111/111")
    assert (len(unproved.cells), unproved.cover) == (2, [])


def test_a_search_cut_short_says_what_it_reached():
    chance = random.Random(1)
    board = [[-1 if chance.random() < 0.2 else 1 for _ in range(60)] for _ in range(60)]
    with pytest.raises(TimeoutError) as caught:
        queens.max(board, time_limit=0.2)
    assert 300 < len(caught.value.reached) < caught.value.at_most


def test_dots_among_ones_could_be_zeros():
    with pytest.raises(BoardError, match="line 1, column 2: among nothing but 1"):
        queens.max([[1, "."], [".", "1"]])
    assert queens.max([[".", "."], [".", "."]]) == queens.max([[1, "."], ["#", 1]]) == 1
