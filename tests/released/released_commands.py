"""What the docs promise of the command line. A change here needs an upgrade step."""

from typing import Any, NamedTuple

from released import each, either, like


class Case(NamedTuple):
    """`output` is a shape: of the JSON objects if it is a list, and otherwise of the text."""

    command: str
    output: Any
    stdin: str = ""
    status: int = 0


PROBLEMS = ["boj1553", "boj1760", "boj1799", "boj2570", "uva211", "uva639", "uva861"]

TEXT = like(".+")
CELL = [int, int]
DOMINO = [CELL, CELL]
COURTYARD = {"board": 0, "file": "courtyard.txt", "title": "Courtyard"}
ONE_LAYOUT, TWO_LAYOUTS, NO_LAYOUT = "001/110", "000/111", "010/101"
THE_LAYOUT = [[[0, 0], [0, 1]], [[0, 2], [1, 2]], [[1, 0], [1, 1]]]
DOUBLE_6 = "41160360033623524112506163423000444525125622355311450664"
BOJ1553 = "".join(DOUBLE_6[column::8] + "\n" for column in range(8))
DEDUCTION = {
    "board": 0,
    "step": 1,
    "rule": str,
    "level": either("trivial", "basic", "hard", "extreme"),
    "cells": each(CELL),
    "pips": each([int, int]),
    "placed": either(None, DOMINO),
    "removed": each(DOMINO),
    "reason": str,
}
FIT = {"count": "1", "exact": True, "differ": [], "duplicate_of": None, "fit": True}


def step(action, cell, placed, part=0, **more):
    return {"board": 0, "action": action, "cell": cell, "placed": placed, "part": part, **more}


def solution(piece, most):
    directions = ("diagonal", "antidiagonal") if piece == "bishop" else ("row", "column")
    line = {"direction": either(*directions), "cell": CELL}
    return {"piece": piece, "max": most, "cells": [CELL] * most, "cover": [line] * most}


def piece_basics(piece, most, count):
    """Commands, each with its objects for the courtyard."""
    return {
        f"{piece}s max": [{"max": most}],
        f"{piece}s solve": [solution(piece, most)],
        f"{piece}s count": [{"count": str(count), "exact": True}],
        f"{piece}s list": [{"cells": [CELL] * most}] * count,
        f"{piece}s trace --limit 2": [step("try", [0, 0], 0), step("place", [0, 0], 1)],
    }


# These run again with each flag that must not change the answer.
PIECE_BASICS = piece_basics("bishop", 7, 90) | piece_basics("rook", 6, 28)
DOMINO_BASICS = {  # for double-6.txt
    "dominoes count": [{"count": "1", "exact": True}],
    "dominoes solve": [{"dominoes": [DOMINO] * 28}],
    "dominoes list": [{"dominoes": [DOMINO] * 28}],
    "dominoes trace --limit 1": [step("try", [0, 0], 0, other=[0, 1])],
    "dominoes convert --to json": [{"rows": [[4, 1, 1, 6, 0, 3, 6, 0], *[[int] * 8] * 6]}],
    "dominoes grade": [{"grade": "hard"}],
    "dominoes explain --limit 1": [DEDUCTION],
    "dominoes audit": [FIT | {"grade": "hard"}],
}
OTHER_BASICS = [
    Case("dominoes generate --order 2 --seed 1", like(r"(\d \d \d \d\n){3}")),
    Case("judge boj1799", "2\n", "2\n1 1\n1 1\n"),
    Case("verify double-3.txt ../results/double-3.key", "ok\n"),
]


def piece_cases(piece, most, by_size, always, never, on_3x3):
    group = f"{piece}s"
    forced = {"always": always, "never": never, "unique": False}
    return [
        Case(f"{group} max courtyard.txt", f"{most}\n"),
        Case(f"{group} max courtyard.txt --json", [COURTYARD]),
        Case(f"{group} max --full 2x2", "2\n"),
        Case(f"{group} solve courtyard.txt", TEXT),
        Case(f"{group} solve --full 2x2 --json", [solution(piece, 2)]),
        Case(f"{group} solve courtyard.txt --forced --json", [solution(piece, most) | forced]),
        Case(f"{group} solve --full 1x1 --forced --json", [{"unique": True}]),
        Case(f"{group} count --full 3x3", f"{on_3x3}\n"),
        Case(f"{group} count courtyard.txt --pieces 2", f"{by_size[2]}\n"),
        Case(f"{group} count courtyard.txt --pieces 99", "0\n"),
        Case(f"{group} count courtyard.txt --pieces any", f"{sum(by_size)}\n"),
        Case(f"{group} count courtyard.txt --by-size", " ".join(map(str, by_size)) + "\n"),
        Case(
            f"{group} count courtyard.txt --by-size --json",
            [{"counts": list(map(str, by_size)), "exact": True}],
        ),
        Case(f"{group} list --full 2x2", TEXT),
        Case(f"{group} list --full 2x2 --pieces 1 --json", [{"cells": [CELL]}] * 4),
        Case(f"{group} list --full 2x2 --pieces any --limit 5 --json", [{"cells": each(CELL)}] * 5),
        Case(f"{group} list --full 2x2 --pieces 3", "", status=1),
        Case(
            f"{group} trace --full 1x1",
            [
                step("try", [0, 0], 0),
                step("place", [0, 0], 1),
                step("solution", [0, 0], 1),
                step("undo", [0, 0], 0),
            ],
        ),
    ]


PIECE_CASES = [
    *piece_cases("bishop", 7, [1, 17, 113, 380, 707, 737, 403, 90], [[0, 0], [0, 5]], [], 8),
    *piece_cases("rook", 6, [1, 17, 103, 278, 341, 174, 28], [[1, 0]], [[0, 0], [3, 0]], 6),
    Case("rooks count --full 25x25 --json", [{"count": "15511210043330985984000000"}]),
    Case("rooks max --batch", "2\n1\n", "111\n111\n\n111\n000\n"),
    Case("rooks max - courtyard.txt --json", [{"board": 0, "max": 1}, {"board": 1}], "11/00"),
    Case("bishops trace --limit 1", [step("try", [0, 1], 0, part=1)], "01/00"),
    Case("bishops trace --limit 1 --method plain", [step("try", [0, 1], 0)], "01/00"),
    Case(
        "bishops trace --full 2x2 --limit 5",
        [{}] * 4 + [step("reject", [1, 1], 1, other=[0, 0], reason="attacked")],
    ),
]

DOMINO_CASES = [
    Case("dominoes count double-3.txt", "5\n"),
    Case("dominoes count", "0\n", NO_LAYOUT),
    Case("dominoes count double-3.txt --limit 2", "2+\n"),
    Case("dominoes count double-3.txt --limit 6", "5\n"),
    Case("dominoes count double-3.txt --limit 2 --json", [{"count": "2", "exact": False}]),
    Case("dominoes solve double-3.txt", TEXT),
    Case("dominoes solve --json", [{"board": 0, "dominoes": THE_LAYOUT}], ONE_LAYOUT),
    Case("dominoes solve --numbered", "1 1 2 #\n3 3 2 #\n", "001#/110#"),
    Case("dominoes solve", "", NO_LAYOUT, 1),
    Case("dominoes solve --json", [{"dominoes": None}], NO_LAYOUT, 1),
    Case("dominoes solve --numbered", like(r"no layout\n+1 1 2\n3 3 2\n"), "010/101\n001/110", 1),
    Case("dominoes list double-3.txt --json", [{"board": 0, "dominoes": [DOMINO] * 10}] * 5),
    Case("dominoes list double-3.txt --limit 2 --json", [{"dominoes": [DOMINO] * 10}] * 2),
    Case("dominoes list --numbered", "1 1 2\n3 3 2\n", ONE_LAYOUT),
    Case("dominoes list", "", NO_LAYOUT, 1),
    Case(
        "dominoes trace --limit 4",
        [{}] * 3 + [step("reject", [0, 2], 1, other=[0, 3], reason="no-cell")],
        TWO_LAYOUTS,
    ),
    Case("dominoes convert --to grid", "Two ways\n0 0 0\n1 1 1\n", "000/111\tTwo ways"),
    Case(
        "dominoes convert --to json",
        [{"title": "Two ways", "rows": [[0, 0, 0, None], [1, 1, 1, None]]}],
        "000#/111#\tTwo ways",
    ),
    Case("dominoes convert --to tatham", "1:000111\n", "12/12/12"),
    Case("dominoes convert --to tatham", "", "000#/111#", 2),
    Case("dominoes convert --to tatham --json", [{"text": "1:000111\n"}], TWO_LAYOUTS),
    Case(
        "dominoes convert --to pzpr", "https://puzz.link/p?domino-search/3/2/000111\n", TWO_LAYOUTS
    ),
    Case("dominoes convert --to dlx", like("c0 c1 c2 c3 c4 c5 d0 d1 d2\n.+"), TWO_LAYOUTS),
    Case("dominoes convert --to cnf", like(r"p cnf 7 \d+\n((-?[1-7] )+0\n)+"), TWO_LAYOUTS),
    Case("dominoes grade --batch collection.txt", "trivial\nbasic\nhard\nextreme\n"),
    Case("dominoes grade", "ambiguous\nunsolvable\n", f"{TWO_LAYOUTS}\n{NO_LAYOUT}"),
    Case("dominoes explain double-6.txt", TEXT),
    Case(
        "dominoes explain --json",
        [{"rule": "contradiction", "level": "unsolvable", "placed": None}],
        "000/001",
        1,
    ),
    Case("dominoes generate --json", [{"board": 0, "rows": [[int] * 8] * 7}]),
    Case(
        "dominoes generate --order 1 --grade trivial --first-pip 1 --count 2 --to json",
        [{"rows": [[either(1, 2)] * 3] * 2}] * 2,
    ),
    Case("dominoes generate --order 2 --to tatham --json", [{"text": like("2:[0-2]{12}\n")}]),
    Case(
        "dominoes generate --shape shape.txt --grade trivial --seed 1 --json",
        [{"rows": [[None, int, int, None], [int] * 4, [int] * 4, [None, int, int, None]]}],
    ),
    Case("dominoes generate --order 1 --grade hard", "", status=2),
    Case("dominoes audit collection.txt", TEXT),
    Case(
        "dominoes audit double-3.txt --json",
        [{"count": "5", "exact": True, "grade": "ambiguous", "differ": each(CELL), "fit": False}],
        status=1,
    ),
    Case("dominoes audit --json", [FIT, {"duplicate_of": 0, "fit": False}], "001/110\n100/011", 1),
]

PASSED = dict.fromkeys(["input", "expected", "got", "cause", "reproduce"])
FAILED = {"input": str, "expected": str, "got": str, "cause": either(None, str), "reproduce": str}
USAGE = {"runs": int, "seconds": either(float, int), "peak_kib": int}
ONE_CELL = "--input one-cell.boj1799 --runs 1"

CHECKING_CASES = [
    Case("verify double-3.txt ../results/double-3.key --json", [{"board": 0, "valid": True}]),
    Case("verify --batch collection.txt ../results/collection.key", "ok\n" * 4),
    Case("verify --format boj1760 courtyard.boj1760 ../results/courtyard.rooks.json", "ok\n"),
    Case("verify double-6.txt ../results/double-3.json", like("not verified:.+"), status=1),
    Case("verify double-3.txt - --json", [{"valid": False, "reason": str}], '{"dominoes":null}', 1),
    Case("judge boj1553", "1\n", BOJ1553),
    Case("judge boj1760 courtyard.boj1760", "6\n"),
    Case("judge boj2570", "6\n", "3\n1\n2 2\n"),
    Case("judge uva639", "2\n0\n", "2\n..\n..\n1\nX\n0\n"),
    Case("judge uva861", "5599888\n260\n", "8 6\n4 4\n0 0\n"),
    Case(
        "judge uva211 double-6.txt",
        like(
            r"Layout #1:\n\n(   \d|\n){63}\nMaps resulting from layout #1 are:\n\n"
            r"   5   8   8   7   7  22  22   3\n((  [ \d]\d){8}\n){6}\n"
            r"There are 1 solution\(s\) for layout #1\.\n"
        ),
    ),
    Case("validate boj1553", "ok\n", BOJ1553),
    Case("validate boj1799", TEXT, "1\r\n1\r\n", 1),
    Case(
        "validate boj1760 courtyard.boj1760 --json", [{"valid": True, "file": "courtyard.boj1760"}]
    ),
    Case(
        "validate boj1799 --json",
        [{"valid": False, "file": "-", "error": str, "kind": "input", "line": 1, "column": 2}],
        "1\r\n1\r\n",
        1,
    ),
    Case(
        "stress boj1799 --runs 3 --seed 1 --json -- {setpiece} judge boj1799",
        [PASSED | USAGE | {"verdict": "ok", "runs": 3}],
    ),
    *(
        Case(f"stress boj1799 {ONE_CELL} --json {rest}", [FAILED | USAGE | report], status=1)
        for rest, report in [
            ("-- echo 99", {"verdict": "wrong-answer", "got": "99\n"}),
            ("-- false", {"verdict": "crash"}),
            ("--time-limit 0.05 -- sleep 9", {"verdict": "timeout"}),
            ("-- yes", {"verdict": "flood"}),
        ]
    ),
    Case("stress boj1799 -- ./no-such-program", "", status=2),
]

FAILURE_CASES = [
    Case("", "", status=2),
    Case("no-such-command", "", status=2),
    Case("bishops max --no-such-flag", "", status=2),
    Case("bishops max no-such-file", "", status=2),
    Case("bishops max", "", "1 1 1\n1 2 1\n", 2),
    Case(
        "bishops max --json",
        [{"board": 0, "error": str, "kind": "input", "line": 2, "column": 3}],
        "1 1 1\n1 2 1\n",
        2,
    ),
    Case("dominoes count", "2\nerror\n1\n", f"{TWO_LAYOUTS}\n0/01\n{ONE_LAYOUT}", 2),
    Case("dominoes solve --json", [{"dominoes": None}, {"kind": "input"}], "010/101\n0/01", 2),
    Case("bishops max --full 30x30 --method plain --time-limit 0.01", "", status=3),
    Case(
        "bishops max --full 30x30 --method plain --time-limit 0.01 --json",
        [{"board": 0, "error": str, "kind": "time"}],
        status=3,
    ),
    Case(
        "kings count --full 100x200 --pieces any --memory-limit 1 --json",
        [{"board": 0, "error": str, "kind": "memory"}],
        status=3,
    ),
]

CASES = [
    Case("--version", like(r"setpiece \d+\.\d+\.\d+\n")),
    Case("--help", TEXT),
    Case("-h", TEXT),
    *PIECE_CASES,
    *DOMINO_CASES,
    *CHECKING_CASES,
    *FAILURE_CASES,
]

# Each command writes to `--output NAME`, and the bytes of the file match the pattern.
SVG, PNG, PDF = b".*<svg.+", b"\x89PNG.+", b"%PDF.+"
WRITTEN = [
    ("bishops solve courtyard.txt --cover", "out.svg", SVG),
    ("rooks solve courtyard.txt --cover", "out.png", PNG),
    ("dominoes solve double-3.txt", "out.pdf", PDF),
    (
        "dominoes book --batch collection.txt --paper letter --title Dominosa",
        "out.pdf",
        PDF,
    ),
    (
        "dominoes book --format uva211 double-6.txt --paper a4"
        " --threads 1 --time-limit 60 --memory-limit 256",
        "out.pdf",
        PDF,
    ),
]
