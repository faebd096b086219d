"""Queens, kings and knights."""

import json

import pytest
from conftest import answer, objects, run, table

PIECES = ("bishops", "rooks", "queens", "kings", "knights")

# From the OEIS (CC BY-SA 4.0). Each term is for an n×n board, from n = 1. A005418 starts at n = 2.
SEQUENCES = {
    "A000170": ("queens --pieces {}", "1 0 0 2 10 4 40 92 352 724 2680 14200 73712 365596 2279184"),
    "A002562": ("queens --pieces {} --distinct", "1 0 0 1 2 1 6 12 46 92 341 1787 9233 45752"),
    "A063443": ("kings --pieces any", "2 5 35 314 6427 202841 12727570 1355115601 269718819131"),
    "A141243": (
        "knights --pieces any",
        "2 16 94 1365 55213 3368146 394631712 101693175442 50929053498909 48988729226134301",
    ),
    "A000903": ("rooks --distinct", "1 1 2 7 23 115 694 5282 46066 456454"),
    "A005418": ("bishops --distinct", "1 1 2 3 6 10 20 36 72 136"),
}


@pytest.mark.parametrize("name", SEQUENCES)
def test_oeis_sequences(name):
    words, terms = SEQUENCES[name]
    for side, expected in enumerate(terms.split(), 1):
        piece, *options = words.format(side).split()
        assert answer(piece, "count", "--full", f"{side}x{side}", *options) == expected


@pytest.mark.native
def test_the_corpus(corpus, make_board):
    for arguments, command, expected in table(corpus / "chess.tsv"):
        assert answer(*command.split(), make_board(arguments)) == expected, arguments


def verdict(tmp_path, piece, board, status):
    path = tmp_path / "board.txt"
    path.write_text(board)
    check = {"stdin": answer(piece, "solve", "--json", path), "status": status}
    return answer("verify", path, "-", **check), objects("verify", path, "-", **check)[0]


def test_verify_tells_a_proof_from_a_legal_placement(tmp_path):
    for piece in PIECES:
        word, fields = verdict(tmp_path, piece, "1111\n1111\n1111\n1111\n", 0)
        assert (word, fields["valid"], "proves_max" in fields) == ("ok", True, False)
    # No two lines hold a 3×3 board, and no three blocks a ring of seven.
    for piece, board in (("queens", "111\n111\n111\n"), ("kings", "0100\n1010\n1001\n0110\n")):
        word, fields = verdict(tmp_path, piece, board, 3)
        assert (word, fields["valid"], fields["proves_max"]) == ("legal", False, False)


@pytest.mark.native
def test_a_search_cut_short_says_what_it_reached(make_board):
    board = make_board("pieces 60 0.8 0.2 1")
    limit = ("--time-limit", "0.3")
    (fields,) = objects("queens", "solve", board, *limit, status=3)
    assert "max" not in fields and "cells" not in fields
    assert 300 < len(fields["reached"]) == fields["at_least"] < fields["at_most"]
    assert "cut short" in answer("verify", board, "-", stdin=json.dumps(fields), status=1)
    claim = {"piece": "queen", "max": fields["at_least"], "cells": fields["reached"], "cover": []}
    assert answer("verify", board, "-", stdin=json.dumps(claim), status=3) == "legal"
    assert answer("queens", "max", board, *limit, status=3).startswith("at least ")
    drawn = answer("queens", "solve", board, *limit, status=3)
    assert f"Cut short, so this may not be a best placement: at least {drawn.count('♛')}," in drawn


def test_a_known_maximum_is_not_called_unsettled():
    solve = ("queens", "solve", "--forced", "--full", "9000x9000", "--memory-limit", 1)
    (fields,) = objects(*solve, status=3)
    assert "the maximum is 9000," in fields["error"] and "at_least" not in fields


@pytest.mark.parametrize("piece", PIECES[2:])
def test_pictures_draw_the_cover(tmp_path, piece):
    sizes = []
    for options in ([], ["--cover"]):
        run(piece, "solve", "--full", "5x5", "--output", tmp_path / "board.svg", *options)
        sizes.append((tmp_path / "board.svg").read_text().count("/>"))
    assert sizes[1] - sizes[0] == int(answer(piece, "max", "--full", "5x5"))


def test_a_trace_names_the_attacker():
    steps = objects("knights", "trace", "--full", "2x3", "--limit", 30)
    rejection = next(step for step in steps if step["action"] == "reject")
    assert (rejection["cell"], rejection["other"]) == ([1, 0], [0, 2])


def test_the_maximum_on_a_full_board_of_any_size():
    side = 10**70
    assert answer("bishops", "max", "--full", f"{side}x{side}") == str(2 * side - 2)
    assert objects("knights", "max", "--full", "1000001x1000001")[0]["max"] == 500_001_000_001
    assert objects("rooks", "max", "--full", f"{side}x{side}")[0]["max"] == str(side)
    assert answer("kings", "max", "--full", "3x4", "--method", "plain") == "4"
    for words in ("max --full 0x5", "max --full 5x-1", "solve --full 99999x99999"):
        assert "--full" in run("rooks", *words.split(), status=2).stderr
