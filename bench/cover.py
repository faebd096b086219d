"""The exact-cover engine, on Knuth's kinds of problem and on boards laid out by a rule."""

import argparse
import statistics
from pathlib import Path

from cover_inputs import assorted_boards, problem, turns
from harness import CORPUS, agree, board, converted, faster, ours, require, row, table, within
from rivals import cadical, knuth, knuth_programs, programs_that_read
from timing import Command, Timing, run_once, side_by_side

CAP = 60
ASSORTED = 1000


def timed(command: Command, expected: str | None, work: str) -> Timing:
    """Only a short run is repeated: it is cheap, and noise is more of it."""
    timing = run_once(command, CAP)
    if timing.seconds < 0.5:
        (timing,) = side_by_side(command, rounds=3, cap=CAP)
    require(timing.is_capped or expected in (None, timing.output.strip()), work)
    return timing


def fastest(entries: dict[str, tuple[Path, Path]], count: str) -> tuple[str, Timing] | None:
    """The best of these runs of Knuth's programs, each of which stops at the best time so far."""
    best: tuple[str, Timing] | None = None
    for name, (program, path) in entries.items():
        timing = knuth(program, path, best[1].seconds if best else CAP)
        if not timing:
            continue
        require(
            timing.is_capped or int(timing.output) == int(count) % 2**64, f"{path.name}, {name}"
        )
        if not best or timing.seconds < best[1].seconds:
            best = name, timing
    return best


def cover(options: argparse.Namespace) -> None:
    programs = knuth_programs(options)
    ratios = []
    rows = table(CORPUS / "cover.tsv")[1:]
    for name, count, favourite, *_ in rows:
        path = problem(name)
        mine = timed(ours("cover count", path), count, name)
        order = dict.fromkeys([favourite, *programs_that_read(path)])
        entries = {rival.upper(): (programs[rival], path) for rival in order if rival in programs}
        if best := fastest(entries, count):
            faster(f"`{name}`", mine, *best, 4)
            ratios.append(best[1].seconds / mine.seconds)
        else:
            row(f"`{name}`", mine, "no --knuth", "", "")
    if len(ratios) == len(rows):
        mean = statistics.geometric_mean(ratios)
        verdict = "40×" + ("" if mean >= 40 else ", **missed**")
        row("their geometric mean", "", "", f"{mean:.1f}× as fast", verdict)


def shuffled(_: argparse.Namespace) -> None:
    for name, count, *_rest in table(CORPUS / "cover.tsv")[1:]:
        plain, mixed = (
            timed(ours("cover count", problem(name, seed)), count, name) for seed in (None, 1)
        )
        within(f"`{name}`, shuffled", mixed, "in order", plain, 3)


def regular_rows(family: str) -> list[list[str]]:
    return [cells for cells in table(CORPUS / "regular.tsv") if f" {family} " in cells[0]]


def worst_turn(name: str, words: str, expected: str | None) -> tuple[str, Timing]:
    timings = {}
    for turn, path in turns(name).items():
        timings[turn] = timed(ours(words, path), expected, path.name)
        if timings[turn].is_capped:
            break
        expected = timings[turn].output.strip()
    worst = max(timings, key=lambda turn: timings[turn].seconds)
    return f"`{name}`, worst turn ({worst})", timings[worst]


def spiral_sorted(_: argparse.Namespace) -> None:
    for name, words, expected in regular_rows("spiral sorted"):
        pairs = {}
        for turn, path in turns(name).items():
            mine = timed(ours(words, path), expected, path.name)
            if not (peer := cadical(path, CAP)):
                row(f"`{name}`", mine, "no cadical", "", "")
                break
            require(peer.is_capped or (peer.output == "0") == (expected == "0"), path.name)
            pairs[turn] = mine, peer
        else:
            worst = max(pairs, key=lambda turn: pairs[turn][0].seconds / pairs[turn][1].seconds)
            rival = "CaDiCaL" if expected == "0" else "CaDiCaL, for one layout,"
            within(f"`{name}`, worst turn ({worst})", pairs[worst][0], rival, pairs[worst][1], 3)


def rows_gaps(options: argparse.Namespace) -> None:
    dlx6 = knuth_programs(options).get("dlx6")
    for name, words, expected in regular_rows("rows gaps"):
        work, mine = worst_turn(name, words, expected)
        entries = {
            f"DLX6, best turn ({turn}),": (dlx6, converted(path, "dlx"))
            for turn, path in turns(name).items()
            if dlx6
        }
        if best := fastest(entries, expected):
            faster(work, mine, *best, 3)
        else:
            row(work, mine, "no --knuth", "", "")
    work, mine = worst_turn("dominoes rows gaps 30 0", "dominoes count", None)
    row(work, mine.with_memory(), "", "", "")


def spiral_gaps(_: argparse.Namespace) -> None:
    for name, words, expected in regular_rows("spiral gaps"):
        planted = f"planted {name.split()[3]} 1"
        base = timed(ours(words, board(planted)), None, planted)
        within(*worst_turn(name, words, expected), f"`{planted}`", base, 1)


def beside_both(path: Path, mine: Timing, dlx6: Path | None) -> None:
    """A slow board's row. A rival stops once it is slower too."""
    found = None if mine.is_capped else int(mine.output.strip().rstrip("+"))
    rivals = {
        "CaDiCaL": (cadical(path, mine.seconds), 1),
        "DLX6": (knuth(dlx6, converted(path, "dlx"), mine.seconds, 2) if dlx6 else None, 2),
    }
    for peer, most in rivals.values():
        if peer and not peer.is_capped and found is not None:
            require(min(int(peer.output), most) == min(found, most), path.name)
    is_last = not any(peer and peer.is_capped for peer, _ in rivals.values())
    beside = ", ".join(f"{name} {peer or 'not run'}" for name, (peer, _) in rivals.items())
    row(
        f"`{path.name.replace('-', ' ')}`",
        mine,
        beside,
        "",
        "ahead of one" + ", **missed**" * is_last,
    )


def assorted(options: argparse.Namespace) -> None:
    timings = {
        path: run_once(ours("dominoes count --limit 2", path), 10)
        for path in assorted_boards(ASSORTED)
    }
    slowest = max(timings, key=lambda path: timings[path].seconds)
    slow = [path for path, timing in timings.items() if timing.seconds > 1]
    row(
        f"`count --limit 2`, slowest of {len(timings):,}: `{slowest.name.replace('-', ' ')}`",
        timings[slowest],
        "",
        f"{len(slow)} over 1 s",
        "none, or each ahead of a peer",
    )
    for path in slow:
        beside_both(path, timings[path], knuth_programs(options).get("dlx6"))


def two_threads(_: argparse.Namespace) -> None:
    for name, words, path in (
        ("queens 16", "cover count", problem("queens 16")),
        ("crowded 30 1", "dominoes count", board("crowded 30 1")),
        ("planted 1000 1", "dominoes count", board("planted 1000 1")),
    ):
        one, two = side_by_side(ours(words, path), ours(words, path, threads=2), rounds=3, cap=600)
        agree(name, one, two)
        faster(f"`{name}` on two threads", two, "one thread", one, 1.6)


SECTIONS = [cover, shuffled, spiral_sorted, rows_gaps, spiral_gaps, assorted, two_threads]
