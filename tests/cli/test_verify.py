"""Status 0 from verify means that every claim of a result held."""

import json

import pytest
from conftest import answer, objects, run

# Each piece has a cover here, with cells that are in every best placement and cells in none.
BOARD = "010#\n111#\n1#11\n"
PIECES = ["bishops", "rooks", "queens", "kings", "knights"]


@pytest.fixture
def verify(tmp_path):
    def check(result, *options, board=BOARD, status):
        (tmp_path / "board").write_text(board)
        stdin = json.dumps(result)
        return answer("verify", tmp_path / "board", "-", *options, stdin=stdin, status=status)

    return check


@pytest.mark.parametrize("piece", PIECES)
def test_forced_fields_are_checked(verify, piece):
    (result,) = objects(piece, "solve", "--forced", stdin=BOARD)
    assert result["always"] and result["never"]
    assert verify(result, status=0) == "ok"
    assert verify(result | {"never": result["never"][::-1]}, status=0) == "ok"
    bare = {key: result[key] for key in ("piece", "max", "cells", "cover")}
    for key, false in (
        ("always", result["always"][1:]),
        ("always", result["always"] + result["never"][:1]),
        ("never", result["never"][1:]),
        ("never", result["never"] * 2),
        ("never", [*result["never"], [0, 3]]),
        ("never", [*result["never"], [99, 99]]),
        ("unique", not result["unique"]),
    ):
        assert f'"{key}"' in verify(bare | {key: false}, status=1)


def test_forced_fields_with_no_cover_are_never_ok(verify):
    board = "111\n111\n111\n"
    (result,) = objects("queens", "solve", "--forced", stdin=board)
    assert verify(result, board=board, status=3) == "legal"
    assert '"unique"' in verify(result | {"unique": True}, board=board, status=1)


def test_the_user_may_say_what_the_problem_is(verify):
    (result,) = objects("rooks", "solve", stdin=BOARD)
    assert verify(result, "--as", "rooks", status=0) == "ok"
    assert "for rooks, and not bishops" in verify(result, "--as", "bishops", status=1)
    verify(result, "--no-doubles", status=2)
    verify(result, "--as", "cover", status=2)
    (result,) = objects("rooks", "solve", stdin="001/110")
    assert "other puzzle" in verify(result, "--as", "dominoes", board="001/110", status=1)


def test_a_claim_that_cannot_be_checked_is_not_ok(verify):
    (result,) = objects("dominoes", "solve", stdin="000/111")
    assert verify(result | {"author": "Kim"}, board="000/111", status=0) == "ok"
    for claim in ({"unique": True}, {"count": "1"}):
        assert "cannot be checked" in verify(result | claim, board="000/111", status=1)


@pytest.mark.native
@pytest.mark.parametrize("piece", ["bishops", "rooks", "knights"])
def test_forced_fields_of_a_large_board(make_board, piece):
    board = make_board("pieces 200 0.6 0.2 1")
    solved = run(piece, "solve", "--forced", "--json", board).stdout
    assert answer("verify", board, "-", stdin=solved) == "ok"
