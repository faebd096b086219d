"""A reader that goes away, as `head` does, hides no failure and loses no file."""

import os
import subprocess

import pytest
from conftest import SETPIECE, answer

UNIQUE, AMBIGUOUS, UNSOLVABLE, DAMAGED = "001/110\n", "000/111\n", "010/101\n", "0/01\n"
KEY = "1 1 2\n3 3 2\n\n"


def unread(command, folder, **files):
    """Runs with standard output on a pipe that is closed from the start."""
    for name, text in files.items():
        (folder / name).write_text(text)
    source, sink = os.pipe()
    os.close(source)
    with open(sink, "wb") as pipe:
        words = [SETPIECE, *command.split()]
        return subprocess.run(
            words, cwd=folder, stdout=pipe, stderr=subprocess.PIPE, timeout=120, check=False
        )


@pytest.mark.parametrize(
    "command",
    ["rooks list --full 20x20", "dominoes generate --count 1000000000 --seed 1", "--help"],
)
def test_a_stream_ends_quietly(tmp_path, command):
    result = unread(command, tmp_path)
    assert (result.returncode, result.stderr) == (0, b"")


@pytest.mark.parametrize("json", ["", "--json"])
@pytest.mark.parametrize(
    ("command", "good", "bad"),
    [
        ("dominoes audit first last", "0/0\n", AMBIGUOUS),
        ("verify last keys", UNIQUE * 3, UNIQUE * 2 + UNSOLVABLE),
        ("validate boj1799 judged last", "1\n1\n", "1\n2\n"),
    ],
)
def test_a_check_runs_to_its_verdict(tmp_path, command, good, bad, json):
    files = {"first": UNIQUE, "keys": KEY * 3, "judged": "1\n1\n"}
    assert unread(f"{command} {json}", tmp_path, last=good, **files).returncode == 0
    assert unread(f"{command} {json}", tmp_path, last=bad, **files).returncode == 1


def test_a_proof_is_checked_to_its_end(tmp_path):
    proof = answer("dominoes", "count", "--proof", "-", stdin=UNIQUE * 2) + "\n"
    assert unread("verify b p", tmp_path, b=UNIQUE * 2, p=proof).returncode == 0
    assert unread("verify b p", tmp_path, b=UNIQUE + AMBIGUOUS, p=proof).returncode == 1


@pytest.mark.posix
def test_stress_keeps_its_verdict_and_its_file(tmp_path):
    assert unread("stress boj1799 --runs 1 -- false", tmp_path).returncode == 1
    assert unread("stress boj1799 --runs 1 --output f -- false", tmp_path).returncode == 1
    assert answer("validate", "boj1799", tmp_path / "f") == "ok"


def test_a_file_is_still_written(tmp_path):
    boards = UNIQUE + AMBIGUOUS
    assert unread("dominoes count b --proof f", tmp_path, b=boards, f="old").returncode == 0
    assert answer("verify", tmp_path / "b", tmp_path / "f") == "ok: 1 layout\nok: 2 layouts"
    assert unread("dominoes count b --proof - --output f", tmp_path).returncode == 0
    assert (tmp_path / "f").read_text() == "1\n2\n"
    assert unread("dominoes count b --proof f", tmp_path, b=UNIQUE + DAMAGED).returncode == 2


@pytest.mark.parametrize("command", ["solve", "solve --json", "list", "explain"])
@pytest.mark.parametrize(("board", "status"), [(DAMAGED, 2), ("000/001\n", 1)])
def test_a_failure_before_the_pipe_closed_keeps_its_status(tmp_path, command, board, status):
    assert unread(f"dominoes {command} b", tmp_path, b=board + UNIQUE).returncode == status
