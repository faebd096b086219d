"""0/1 matrices, dense or sparse, as the places of their ones."""

from array import array
from dataclasses import dataclass
from itertools import compress
from typing import Any

from ._errors import BoardError, error_at

_BITS: dict[Any, int] = {0: 0, 1: 1, "0": 0, "1": 1}


@dataclass
class Ones:
    """The columns of the ones, row after row, and where each row ends among them."""

    width: int
    columns: "array[int]"
    ends: "array[int]"


def _not_a_bit(cell: Any, row: int, column: int) -> BoardError:
    return error_at(int(row) + 1, int(column) + 1, f"found {cell!r}, expected 0 or 1")


def _packed(numbers: Any) -> "array[int]":
    return array("I", numbers.astype("uint32").tobytes())


def is_array(problem: Any) -> bool:
    """Whether it has two dimensions, as a NumPy array, a data frame or a SciPy matrix may."""
    return getattr(problem, "ndim", None) == 2


def _ones_of_sparse(matrix: Any) -> Ones:
    rows = matrix.tocsr(copy=True)
    rows.sum_duplicates()
    rows.eliminate_zeros()
    for at in (rows.data != 1).nonzero()[0][:1]:
        row = rows.indptr.searchsorted(at, "right") - 1
        raise _not_a_bit(rows.data[at].item(), row, rows.indices[at])
    return Ones(rows.shape[1], _packed(rows.indices), _packed(rows.indptr[1:]))


def ones_of_array(matrix: Any) -> Ones:
    if matrix.shape[1] > 2**30:
        raise error_at(1, 1, "a problem has at most 2^30 items")
    if hasattr(matrix, "tocsr"):
        return _ones_of_sparse(matrix)
    if not hasattr(matrix, "__array__"):
        return ones_of_rows(matrix.tolist())
    import numpy  # noqa: PLC0415 - whoever has an array has NumPy, and nobody else needs it

    dense = numpy.asanyarray(matrix)
    if dense.dtype.kind not in "biuf" or hasattr(dense, "mask"):  # a masked cell becomes None
        return ones_of_rows(dense.tolist())
    height, width = dense.shape
    cells = numpy.asarray(dense).ravel()
    places = cells.astype(bool, copy=False).nonzero()[0]
    for place in places[cells[places] != 1][:1]:
        raise _not_a_bit(cells[place].item(), *divmod(place, width))
    ends = places.searchsorted(numpy.arange(1, height + 1) * width)
    return Ones(width, _packed(places % max(width, 1)), _packed(ends))


def looks_like_matrix(rows: list[Any]) -> bool:
    return bool(rows) and all(
        isinstance(row, list | tuple) and 0 < len(row) == len(rows[0]) and _holds_only_bits(row)
        for row in rows
    )


def _holds_only_bits(row: Any) -> bool:
    try:
        return _BITS.keys() >= set(row)
    except TypeError:
        return False


def ones_of_rows(rows: list[Any]) -> Ones:
    ones = Ones(0, array("I"), array("I"))
    for line, row in enumerate(rows):
        if not isinstance(row, list | tuple):
            raise error_at(line + 1, 1, f"found {row!r}, expected a list of 0s and 1s")
        ones.width = len(rows[0])
        if len(row) != ones.width:
            raise error_at(line + 1, 1, f"found a row of {len(row)} cells, expected {ones.width}")
        if not _holds_only_bits(row):
            column = next(at for at, cell in enumerate(row) if not _holds_only_bits([cell]))
            raise _not_a_bit(row[column], line, column)
        ones.columns.extend(compress(range(ones.width), map(_BITS.get, row)))
        ones.ends.append(len(ones.columns))
    return ones
