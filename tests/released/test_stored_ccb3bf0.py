"""Files that commit ccb3bf0 wrote stay readable, and mean the same.

It was the first to write queens, kings, knights, exact covers, sets, clues and marginals.
"""

import json
import pickle

import pytest
from released import STORED, fits, objects, run

import setpiece
from setpiece import dominoes

FOLDER = STORED.parent / "ccb3bf0"
# Each pickled object's type and public fields, as they were when it was written.
CONTENTS = json.loads((FOLDER / "pickles" / "contents.json").read_text(encoding="utf-8"))
DRAWN = {"DominoBoard", "Layout", "Marginals", "Placement", "Puzzle"}
BEST_PLACEMENTS = {"bishops": 90, "rooks": 28, "queens": 5, "kings": 36, "knights": 3}
LAYOUTS = {"clues": 1, "copies": 4, "no-doubles": 1, "set": 3}


def printed(command):
    return run(command, folder=FOLDER).stdout


def stored(name):
    return objects((FOLDER / name).read_text(encoding="utf-8"))


@pytest.mark.parametrize("piece", BEST_PLACEMENTS)
@pytest.mark.parametrize("kind", ["solve", "forced"])
def test_placements_verify(piece, kind):
    (result,) = stored(f"results/{piece}.{kind}.json")
    verdict, status = ("ok\n", 0) if result["cover"] else ("legal\n", 3)
    verify = f"verify boards/courtyard.txt results/{piece}.{kind}.json"
    assert run(verify, status=status, folder=FOLDER).stdout == verdict


@pytest.mark.parametrize(("piece", "count"), BEST_PLACEMENTS.items())
def test_placements_as_exact_cover_read_back(piece, count):
    assert printed(f"cover count written/{piece}.dlx") == f"{count}\n"


@pytest.mark.parametrize(("name", "count"), LAYOUTS.items())
def test_boards_keep_their_sets_and_clues(name, count):
    board = f"written/{name}.json"
    assert fits(objects(printed(f"dominoes convert --to json {board}")), stored(board))
    assert printed(f"dominoes count {board}") == f"{count}\n"
    assert printed(f"verify {board} results/{name}.solve.json") == "ok\n"
    assert printed(f"verify {board} results/{name}.proof").startswith(f"ok: {count} layout")


def test_an_exact_cover_proof_verifies():
    assert printed("verify boards/rota.dlx results/rota.proof") == "ok: 2 solutions\n"


@pytest.mark.parametrize(
    ("name", "command"),
    [
        *(
            (f"{piece}.counts", f"{piece} count --by-size boards/courtyard.txt")
            for piece in BEST_PLACEMENTS
        ),
        ("dominoes.marginals", "dominoes marginals boards/double-3.txt"),
    ],
)
def test_counts_mean_the_same(name, command):
    assert fits(objects(printed(f"{command} --json")), stored(f"results/{name}.json"))


@pytest.mark.parametrize(
    ("names", "command", "field"),
    [
        (["queens.list"], "queens list boards/courtyard.txt", "cells"),
        (["dominoes.list", "dominoes.sample"], "dominoes list boards/double-3.txt", "dominoes"),
        (["cover.list", "cover.sample", "cover.solve"], "cover list boards/rota.dlx", "options"),
    ],
)
def test_solutions_mean_the_same(names, command, field):
    def solutions(results):
        return {json.dumps(sorted(result[field])) for result in results}

    old = [result for name in names for result in stored(f"results/{name}.json")]
    assert solutions(old) == solutions(objects(printed(f"{command} --json")))


@pytest.fixture(params=[0, 2, 5], ids="protocol-{}".format)
def pickled(request):
    return pickle.loads((FOLDER / "pickles" / f"protocol-{request.param}.pickle").read_bytes())


def test_pickles_keep_every_field(pickled):
    assert list(pickled) == list(CONTENTS)
    for name, value in pickled.items():
        fields = {field: repr(getattr(value, field)) for field in CONTENTS[name]["fields"]}
        assert {"type": type(value).__name__, "fields": fields} == CONTENTS[name]


def test_pickles_draw_and_pickle_again(pickled):
    # A field that is added later is missing from an old pickle, and shows only in use.
    for name, value in pickled.items():
        again = pickle.loads(pickle.dumps(value))
        assert (str(again), repr(again)) == (str(value), repr(value))
        if CONTENTS[name]["type"] in DRAWN:
            assert again == value and "<svg" in value._repr_svg_()


def test_pickled_boards_keep_their_sets_and_clues(pickled):
    for name, count in {"plain": 5, "clues": 1, "copies": 4, "set": 3, "no-doubles": 3}.items():
        layouts = list(dominoes.layouts(pickled[f"board-{name}"]))
        assert len(layouts) == count and pickled[f"layout-{name}"] in layouts
    assert pickled["marginals-clues"] == dominoes.marginals(pickled["board-clues"])
    assert dominoes.count(pickled["puzzle"]) == dominoes.count(pickled["puzzle-no-doubles"]) == 1


@pytest.mark.parametrize("piece", BEST_PLACEMENTS)
def test_pickled_placements_keep_their_board(pickled, piece):
    assert pickled[f"{piece}-listed"] in getattr(setpiece, piece).placements("110/1#1/111", 1)
