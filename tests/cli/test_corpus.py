"""Answers that others have published or computed."""

import itertools
import subprocess
import sys
from collections import Counter

import pytest
from conftest import answer, run, table

# Slow to make, so they are checked by the benchmark.
SLOW = ("planted 1000", "pieces 10000", "crowded 20 2", "pieces 36 ")


def test_judge_samples(corpus):
    samples = sorted((corpus / "judge").glob("*.in"))
    assert len(samples) >= 11
    for sample in samples:
        got = answer("judge", sample.stem.split("-")[0], stdin=sample.read_text())
        expected = sample.with_suffix(".out").read_text()
        assert got.split() == expected.split(), sample


@pytest.mark.native
def test_record_boards(corpus):
    for name in ("li", "keller"):
        expected = (corpus / "records" / f"{name}.out").read_text().strip()
        for method in ("auto", "backtrack"):
            board = corpus / "records" / f"{name}.in"
            assert answer("dominoes", "count", "--method", method, board) == expected


def test_histogram_of_every_arrangement(corpus):
    rows = table(corpus / "records" / "histogram.tsv", headed=True)
    for order in (1, 2):
        width = order + 2
        pips = "012"[: order + 1]
        boards = (
            "/".join("".join(cells[at : at + width]) for at in range(0, len(cells), width))
            for cells in itertools.product(pips, repeat=width * (order + 1))
            if all(cells.count(pip) == width for pip in pips)
        )
        counts = Counter(answer("dominoes", "count", stdin="\n".join(boards)).split())
        assert counts == {count: int(times) for n, count, times in rows if int(n) == order}


@pytest.mark.native
def test_counts_of_published_puzzles(corpus):
    boards = [(path, "1") for path in (corpus / "donimoes").glob("p*.txt")]
    for folder in (corpus / "rcra", corpus / "patched"):
        boards += [(folder / name, count) for name, count in table(folder / "counts.tsv")]
    assert len(boards) >= 26
    for path, count in boards:
        assert answer("dominoes", "count", path) == count, path
        solved = answer("dominoes", "solve", "--json", path)
        assert answer("verify", path, "-", stdin=solved) == "ok"


def test_one_line_boards(corpus):
    lines, counts = zip(*table(corpus / "one-line" / "counts.tsv"), strict=True)
    assert tuple(answer("dominoes", "count", stdin="\n".join(lines)).split()) == counts
    for line in lines:
        form = "pzpr" if "domino-search" in line else "tatham"
        written = answer("dominoes", "convert", "--to", form, stdin=line)
        assert written.endswith(line.replace("gg", "h"))


def test_messy_files(corpus):
    for name, command, expected in table(corpus / "messy" / "expected.tsv", headed=True):
        fails = expected.startswith("error ")
        result = run(*command.split(), corpus / "messy" / name, status=2 if fails else 0)
        if fails:
            assert not result.stdout and expected.removeprefix("error ") in result.stderr, name
        else:
            assert result.stdout.strip() == expected, name


def test_pasted_files(corpus):
    for name, command, expected in table(corpus / "pasted" / "expected.tsv", headed=True):
        fails = expected.startswith("error ")
        result = run(*command.split(), corpus / "pasted" / name, status=2 if fails else 0)
        if fails:
            reason = result.stderr.replace(name, "")
            assert expected.removeprefix("error ") in reason, name
        else:
            assert result.stdout.split() == expected.split(), name


def test_doubtful_files(corpus):
    for name, command, right, words in table(corpus / "doubtful" / "expected.tsv", headed=True):
        result = run(*command.split(), corpus / "doubtful" / name, status=None)
        if result.returncode == 0:
            assert right and result.stdout.strip() == right, name
        else:
            assert result.returncode == 2 and not result.stdout, name
            assert words and words in result.stderr.replace(name, ""), name


@pytest.mark.native
def test_permanents(corpus, make_board):
    tool = corpus.parent / "tools" / "make-matrix.py"
    for generator, arguments, command, expected in table(corpus / "matrices.tsv", headed=True):
        if generator == "make-matrix":
            board = subprocess.check_output([sys.executable, tool, *arguments.split()], text=True)
            assert answer(*command.split(), stdin=board) == expected, arguments
        elif not arguments.startswith(SLOW):
            assert answer(*command.split(), make_board(arguments)) == expected, arguments


@pytest.mark.native
def test_large_boards(corpus, make_board):
    for arguments, command, expected in table(corpus / "large.tsv", headed=True):
        if not arguments.startswith(SLOW):
            assert answer(*command.split(), make_board(arguments)) == expected, arguments


@pytest.mark.native
def test_oeis_sequences(corpus):
    def terms(name):
        lines = (corpus / "oeis" / f"{name}.txt").read_text().splitlines()
        return [line.split()[1] for line in lines if not line.startswith("#")][1:]

    def count(side, *options):
        return answer("bishops", "count", "--full", f"{side}x{side}", *options)

    for side, expected in enumerate(terms("A002465"), 1):
        assert count(side, "--pieces", side) == expected
    for side, expected in enumerate(terms("A201862"), 1):
        assert count(side, "--pieces", "any") == expected
    triangle = [term for side in range(1, 8) for term in count(side, "--by-size").split()]
    assert triangle == terms("A378590")
