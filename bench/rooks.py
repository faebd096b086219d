"""Counts of rooks and bishops, beside Glynn's formula and PARI."""

import argparse
import functools
import random
import shutil
import subprocess
import sys
from pathlib import Path

from harness import BUILD, CORPUS, WORK, agree, board, faster, ours, require, row, table, within
from timing import Timing, run_once, side_by_side

GLYNN = BUILD / "peer-textbook-glynn"
# Glynn's time doubles with each row, so past this it is scaled and not run.
LARGEST_GLYNN = 30
MEMORY = "--memory-limit 64"


def matrix(arguments: str) -> Path:
    path = WORK / arguments.replace(" ", "-")
    tool = CORPUS.parent / "tools" / "make-matrix.py"
    path.write_bytes(subprocess.check_output([sys.executable, tool, *arguments.split()]))
    return path


def shuffled(path: Path) -> Path:
    """Transposed, with its rows and columns in another order."""
    side, *lines = path.read_text().split()
    rng = random.Random(1)
    rng.shuffle(lines)
    columns = ["".join(cells) for cells in zip(*lines, strict=True)]
    rng.shuffle(columns)
    result = path.with_name(f"{path.name}-shuffled")
    result.write_text("\n".join([side, *columns, ""]))
    return result


@functools.cache
def glynn(side: int) -> tuple[str, Timing]:
    if side > LARGEST_GLYNN:
        seconds = glynn(LARGEST_GLYNN)[1].seconds * 2 ** (side - LARGEST_GLYNN)
        return f"Glynn at {side}, scaled from {LARGEST_GLYNN},", Timing(seconds, 0, "")
    path = board(f"pieces {side} 0.5 0 1")
    (timing,) = side_by_side([GLYNN, path], rounds=3, cap=600)
    count = int(run_once(ours("rooks count", path), 60).output)
    require(int(timing.output, 16) == count * 2 ** (side - 1) % 2**128, path.name)
    return f"Glynn at {side}", timing


def pari(path: Path) -> Timing:
    script = WORK / "permanent.gp"
    rows = ";".join(",".join(line) for line in path.read_text().split()[1:])
    script.write_text(f"print(matpermanent([{rows}]))\n")
    return run_once(["gp", "-q"], 600, stdin=script)


def permanents(_: argparse.Namespace) -> None:
    for name in ("26 0.5", "28 0.3", "28 0.5", "28 0.7", "30 0.5", "32 0.5", "36 0.5"):
        path = board(f"pieces {name} 0 1")
        peer = glynn(int(name.split()[0]))
        (mine,) = side_by_side(ours(f"rooks count {MEMORY}", path))
        faster(f"`pieces {name} 0 1`", mine, *peer, 10)
        if name == "26 0.5" and shutil.which("gp"):
            gp = pari(path)
            agree(name, mine, gp)
            faster("the same", mine, "PARI", gp, 300)
    path = board("pieces 32 0.5 0 1")
    one, two = side_by_side(ours("rooks count", path), ours("rooks count", path, threads=2))
    agree(path.name, one, two)
    faster("`pieces 32 0.5 0 1` on two threads", two, "one thread", one, 1.8)


def sequences(_: argparse.Namespace) -> None:
    for name, side in (
        ("shifted 200 3", 26),
        ("far 60 2", 26),
        ("holes 100 120", 26),
        ("holes 200 240", 26),
        ("divides 62", 28),
        ("divides 80", 34),
        ("coprime 75", 34),
        ("prime-sum 70", 34),
    ):
        path = matrix(name)
        both = side_by_side(
            *(ours("rooks count", each) for each in (path, shuffled(path))), rounds=3, cap=600
        )
        agree(name, *both)
        within(
            f"`{name}`, the slower of two orders",
            max(both, key=lambda run: run.seconds),
            *glynn(side),
            1,
        )

    lines = table(CORPUS / "matrices.tsv")[1:]
    for tool, name, words, expected in lines:
        path = (matrix if tool == "make-matrix" else board)(name)
        require(run_once(ours(words, path), 600).output.strip() == expected, name)
    row(f"all {len(lines)} rows of `matrices.tsv`", "exact", "", "", "")


def bishops(options: argparse.Namespace) -> None:
    words, path = "bishops count --pieces 32", board("pieces 32 0.7 0 1")
    mine, tight = side_by_side(
        ours(words, path), ours(f"{words} --memory-limit 256", path), rounds=3
    )
    agree(words, mine, tight)
    work = f"`{words}` on `pieces 32 0.7 0 1`"
    if options.baseline:
        earlier = run_once([options.baseline, *ours(words, path)[1:]], 600)
        faster(work, mine, "the baseline", earlier, 5)
    row(f"{work}, in 256 MiB", tight.with_memory(), "", "", "")
    for words in (
        "bishops count --pieces 6 --full 150x250",
        "queens count --by-size --full 3x100000",
    ):
        row(f"`{words}`", run_once(ours(words), 600), "", "", "")


def as_exact_cover(_: argparse.Namespace) -> None:
    """No piece's own method may lose much to the general one."""
    ratios = []
    for piece, name in (
        ("rooks", "pieces 60 0.5 0.4 1"),
        ("rooks", "pieces 24 0.5 0 1"),
        ("bishops", "pieces 200 0.45 0.5 1"),
        ("queens", "pieces 13 0.8 0 1"),
        ("queens", "pieces 20 0.2 0 1"),
        ("kings", "pieces 12 0.8 0 1"),
        ("knights", "pieces 10 0.7 0 1"),
    ):
        problem = WORK / "placements.dlx"
        problem.write_bytes(subprocess.check_output(ours(f"{piece} convert --to dlx", board(name))))
        own, general = side_by_side(
            ours(f"{piece} count", board(name)), ours("cover count", problem), rounds=3, cap=5
        )
        agree(name, own, general)
        ratios.append((own.seconds / general.seconds, f"{piece} on `{name}`", own, general))
    _ratio, work, own, general = max(ratios, key=lambda entry: entry[0])
    within(f"the worst of {len(ratios)} boards: {work}", own, "`cover count`", general, 2)


SECTIONS = [permanents, sequences, bishops, as_exact_cover]
