"""Exact cover: choose options that between them hold each item exactly once.

A problem is a list of options, a 0/1 matrix with a row for each option, or the text of either in a
string or in the file that a Path names. A solution is its options' indices, in increasing order.

An option is a collection of hashable items. A secondary item takes a colour as "item:colour", or
else the option is a mapping from each item to its colour or None.

`items` lists the items, by default those that the options hold. `secondary` items may be left out,
or be shared by options of one colour. With `primary` alone, all other items are secondary. `bounds`
maps an item to how often it is held: a number, or (least, most).

A matrix's items are its column indices. `matrix` says whether the problem is one, and is needed for
lists that could be read either way, such as [[0, 1], [1, 0]].
"""

import os
from collections.abc import Iterator
from typing import Literal

from . import _core
from ._common import drain, limits, seed_or_new, whole
from ._problems import Bounds, Items, Problem, cover_problem
from ._proofs import File, check, prove

__all__ = ["convert", "count", "sample", "solutions", "solve", "verify"]


def count(
    problem: Problem,
    limit: int | None = None,
    *,
    items: Items | None = None,
    primary: Items | None = None,
    secondary: Items = (),
    bounds: Bounds | None = None,
    matrix: bool | None = None,
    proof: File | None = None,
    time_limit: float | None = None,
    memory_limit: int | None = None,
) -> int:
    """The number of solutions, or `limit` if that is less. A limit of 2 tests uniqueness.

    With `proof`, it also writes a proof of the count to that file.
    """
    most = None if limit is None else whole("limit", limit, 1)
    native = cover_problem(problem, items, primary, secondary, bounds, matrix)
    if proof is not None:
        if (
            isinstance(problem, os.PathLike)
            and os.path.exists(proof)
            and os.path.samefile(problem, proof)
        ):
            raise ValueError("proof names the problem's own file, which it would replace")
        return prove(native, most, proof, limits(time_limit, memory_limit))
    return _core.count_covers(native, most, limits(time_limit, memory_limit))


def verify(
    problem: Problem,
    proof: File,
    *,
    items: Items | None = None,
    primary: Items | None = None,
    secondary: Items = (),
    bounds: Bounds | None = None,
    matrix: bool | None = None,
    time_limit: float | None = None,
    memory_limit: int | None = None,
) -> int:
    """The count that the file proves. Raises ProofError if it proves none."""
    native = cover_problem(problem, items, primary, secondary, bounds, matrix)
    return check(native, proof, limits(time_limit, memory_limit))


def solve(
    problem: Problem,
    *,
    items: Items | None = None,
    primary: Items | None = None,
    secondary: Items = (),
    bounds: Bounds | None = None,
    matrix: bool | None = None,
    time_limit: float | None = None,
    memory_limit: int | None = None,
) -> list[int] | None:
    """One solution, or None if there is none."""
    native = cover_problem(problem, items, primary, secondary, bounds, matrix)
    return _core.find_cover(native, limits(time_limit, memory_limit))


def sample(
    problem: Problem,
    count: int = 1,
    seed: int | None = None,
    *,
    items: Items | None = None,
    primary: Items | None = None,
    secondary: Items = (),
    bounds: Bounds | None = None,
    matrix: bool | None = None,
    time_limit: float | None = None,
    memory_limit: int | None = None,
) -> list[list[int]]:
    """That many solutions, drawn independently and exactly uniformly; or none if there is none."""
    native = cover_problem(problem, items, primary, secondary, bounds, matrix)
    allowed = limits(time_limit, memory_limit)
    cursor = _core.sample_covers(native, whole("count", count), seed_or_new(seed), allowed)
    return list(drain(cursor.next))


def solutions(
    problem: Problem,
    *,
    items: Items | None = None,
    primary: Items | None = None,
    secondary: Items = (),
    bounds: Bounds | None = None,
    matrix: bool | None = None,
    time_limit: float | None = None,
    memory_limit: int | None = None,
) -> Iterator[list[int]]:
    """Every solution, lazily. The time limit covers the time spent finding them."""
    native = cover_problem(problem, items, primary, secondary, bounds, matrix)
    return drain(_core.list_covers(native, limits(time_limit, memory_limit)).next)


def convert(
    problem: Problem,
    to: Literal["cnf"],
    *,
    items: Items | None = None,
    primary: Items | None = None,
    secondary: Items = (),
    bounds: Bounds | None = None,
    matrix: bool | None = None,
    time_limit: float | None = None,
    memory_limit: int | None = None,
) -> str:
    """A DIMACS formula whose models are the solutions, one to one. Variable k is option k - 1."""
    if to != "cnf":
        raise ValueError(f"an exact-cover problem converts only to 'cnf', not {to!r}")
    native = cover_problem(problem, items, primary, secondary, bounds, matrix)
    return _core.write_cover_cnf(native, limits(time_limit, memory_limit))
