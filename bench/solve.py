"""One solution of an exact-cover problem, or none, beside the fastest peer, in CPU time."""

import argparse
import functools
import random
import re
import shutil
import statistics
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path

from chess import CPSAT
from cover_inputs import generate, generator, stored
from harness import CORPUS, ROOT, WORK, ours, require, row, table
from timing import Timing, cpu_time_of

SHUFFLES = 4
OUR_CAP = 10

# Timings on each order in turn, within a cap. An output is "1" for a solution and "0" for none.
Solver = Callable[[list[Path], float], Iterator[Timing]]


def orders(name: str) -> list[Path]:
    """As make-cover.py writes it, and then with other values of its --shuffle."""
    own, arguments = re.findall(r"(?:--shuffle (\d+) )?(.+)", name)[0]
    seeds = [int(own or 0), *(10 * int(own or 0) + 1 + k for k in range(SHUFFLES))]
    paths = [WORK / f"{arguments.replace(' ', '-')}.order{seed}.dlx" for seed in seeds]
    if all(path.exists() for path in paths):
        return paths
    parts = [list(part) for part in generate("cover", arguments)]
    for seed, path in zip(seeds, paths, strict=True):
        mixer, shuffled = random.Random(seed), generator("cover")["shuffled"]
        primary, secondary, options = (shuffled(part, mixer) if seed else part for part in parts)
        items = [*primary, "|", *secondary] if secondary else primary
        stored(path, "".join(" ".join(line) + "\n" for line in (items, *options)))
    return paths


def setpiece(paths: list[Path], cap: float) -> Iterator[Timing]:
    for path in paths:
        timing = cpu_time_of(ours("cover solve", path), cap, statuses=(0, 1))
        timing.output = "0" if "no solution" in timing.output else "1"
        yield timing


def knuth(program: Path, paths: list[Path], cap: float) -> Iterator[Timing]:
    for path in paths:
        timing = cpu_time_of([program, "t1"], cap, stdin=path)
        timing.output = "0" if "Altogether 0 " in timing.output else "1"
        yield timing


def cadical(paths: list[Path], cap: float) -> Iterator[Timing]:
    formula = WORK / "solve.cnf"
    for path in paths:
        formula.write_bytes(subprocess.check_output(ours("cover convert --to cnf", path)))
        timing = cpu_time_of(["cadical", "-q", "-n", formula], cap, statuses=(10, 20))
        timing.output = "0" if "UNSATISFIABLE" in timing.output else "1"
        yield timing


def cpsat(paths: list[Path], cap: float) -> Iterator[Timing]:
    """Its own limit is on the clock, so it gets twice the cap, in case the machine is busy."""
    command = [str(CPSAT), str(ROOT / "bench" / "cpsat_cover.py"), str(2 * cap)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as run:
        for path in paths:
            assert run.stdin and run.stdout
            print(path, file=run.stdin, flush=True)
            answer, seconds = run.stdout.readline().split()
            yield Timing(float(seconds), 0, answer, answer == "?")


def peers_for(path: Path, folder: Path | None) -> dict[str, Solver]:
    has_bounds = re.search(r"\d\|", path.read_text().partition("\n")[0])
    programs = ["ssmcc", *([] if has_bounds else ["ssxcc-wtd", "ssxcc-frb", "ssxcc"])]
    peers: dict[str, Solver] = {
        name.upper(): functools.partial(knuth, folder / name)
        for name in programs
        if folder and (folder / name).exists()
    }
    if shutil.which("cadical"):
        peers["CaDiCaL"] = cadical
    return peers | ({"CP-SAT": cpsat} if CPSAT.exists() else {})


def runs_of(solver: Solver, paths: list[Path], cap: float, expected: str) -> list[Timing]:
    """Fastest first. It stops once the median is sure to be past the cap."""
    runs = []
    for timing in solver(paths, cap):
        require(timing.is_capped or timing.output == expected, paths[0].name)
        runs.append(timing)
        if sum(run.is_capped for run in runs) > len(paths) // 2:
            break
    return sorted(runs, key=lambda run: (run.is_capped, run.seconds))


def fastest_peer(
    peers: dict[str, Solver], paths: list[Path], cap: float, expected: str
) -> tuple[str, Timing]:
    """The lowest median. Each peer stops at the lowest so far."""
    best = "each peer", Timing(cap, 0, "", is_capped=True)
    for name, solver in peers.items():
        runs = runs_of(solver, paths, best[1].seconds, expected)
        median = runs[SHUFFLES // 2]
        if len(runs) == len(paths) and not median.is_capped and median.seconds < best[1].seconds:
            best = name, median
    return best


def solve(options: argparse.Namespace) -> None:
    ratios = []
    for name, has_solution, favourite, *_ in table(CORPUS / "solve.tsv")[1:]:
        if not re.search(options.rows, name):
            continue
        paths, expected = orders(name), "1" if has_solution == "yes" else "0"
        runs = runs_of(setpiece, paths, OUR_CAP, expected)
        mine = runs[SHUFFLES // 2] if len(runs) == len(paths) else runs[-1]
        figures = f"{mine} (worst {runs[-1]})"
        peers = peers_for(paths[0], options.knuth)
        if not peers or not options.peer_cap:
            row(f"`{name}`", figures, "no peer run", "", "")
            continue
        peers = dict(sorted(peers.items(), key=lambda peer: peer[0] != favourite))
        peer_name, peer = fastest_peer(peers, paths, options.peer_cap, expected)
        if mine.is_capped:
            row(f"`{name}`", mine, f"{peer_name} {peer}", "", "finishes, **missed**")
            continue
        ratios.append(peer.seconds / mine.seconds)
        allowed = 5 if peer.is_capped else max(2 * peer.seconds, 0.02)
        row(
            f"`{name}`",
            figures,
            f"{peer_name} {peer}",
            f"{'over ' * peer.is_capped}{ratios[-1]:,.1f}× as fast",
            ("5 s" if peer.is_capped else "at most 2×") + ", **missed**" * (mine.seconds > allowed),
        )
    if ratios:
        mean = statistics.geometric_mean(ratios)
        row(
            f"the geometric mean of the {len(ratios)} that finish",
            "",
            "",
            f"{mean:.1f}× as fast",
            "3×" + ", **missed**" * (mean < 3),
        )


SECTIONS = [solve]
