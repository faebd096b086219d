"""How many layouts do random 8x7 boards have? A census, spread over a Dask cluster.

    python3 examples/census.py 10000000                       on this machine's cores
    python3 examples/census.py 10000000 --scheduler ADDRESS   on a cluster with setpiece installed

A board is a shuffle of a double-6 set's pips. Each chunk has its own seed, so the result does not
depend on how chunks are shared out.
"""

import argparse
from collections import Counter
from collections.abc import Iterable

import numpy as np
from distributed import Client

import setpiece

CHUNK = 100_000

Best = tuple[int, list[list[int]]]  # a board's count, and its rows
Census = tuple[Counter[int], Best]


def survey(seed: int, start: int, total: int) -> Census:
    pips = np.tile(np.repeat(np.arange(7, dtype=np.int8), 8), (min(CHUNK, total - start), 1))
    boards = np.random.default_rng([seed, start]).permuted(pips, axis=1).reshape(-1, 8, 7)
    counts = setpiece.dominoes.count_many(boards)
    return Counter(counts), (max(counts), boards[np.argmax(counts)].tolist())


def merge(parts: Iterable[Census]) -> Census:
    histograms, bests = zip(*parts, strict=True)
    return sum(histograms, Counter()), max(bests)


def census(total: int, seed: int, client: Client | None = None) -> Census:
    starts = range(0, total, CHUNK)
    if client is None:
        return merge(survey(seed, start, total) for start in starts)
    return merge(client.gather([client.submit(survey, seed, start, total) for start in starts]))


def main() -> None:
    parser = argparse.ArgumentParser(description="A census of layout counts on random 8x7 boards.")
    parser.add_argument("boards", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scheduler")
    options = parser.parse_args()
    local = {} if options.scheduler else {"dashboard_address": None}
    with Client(options.scheduler, **local) as client:
        histogram, (most, rows) = census(options.boards, options.seed, client)
    print(
        "layouts\tboards",
        *(f"{count}\t{histogram[count]}" for count in sorted(histogram)),
        sep="\n",
    )
    print(f"The best board has {most} layouts:\n{setpiece.dominoes.solve(rows) or rows}")


if __name__ == "__main__":
    main()
