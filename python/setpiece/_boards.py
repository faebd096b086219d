"""Text, nested lists and arrays as the library's boards."""

import json
from array import array
from collections.abc import Callable, Iterable, Mapping
from numbers import Real
from typing import Any, Generic, TypeAlias, TypeVar

from . import _core
from ._errors import BoardError, error_at

Board: TypeAlias = str | bytes | Iterable[Any]
Native = TypeVar("Native", _core.PieceBoard, _core.DominoBoard)

_PIECE_CELLS = {None: 0, "0": 0, "1": 1, ".": 1, "#": -1, "*": -1, "x": -1, "X": -1}
_DOMINO_CELLS = {None: -1, "#": -1, ".": -1}


def integer_view(value: Any) -> memoryview | None:
    """The value's own memory, if it is an array of integers that the library can read."""
    if hasattr(value, "mask"):  # a masked array's memory shows what the mask hides
        return None
    try:
        view = memoryview(value)
    except (TypeError, ValueError):
        return None
    return view if view.format.lstrip("@=<") in tuple("bhilqBHILQ?") else None


def _number(cell: Any, symbols: Mapping[str | None, int]) -> int | None:
    if hasattr(cell, "tolist"):  # a NumPy scalar; a masked one gives None
        cell = cell.tolist()
    if cell is None or isinstance(cell, str):
        is_digits = cell is not None and cell.isascii() and cell.isdigit() and len(cell) < 10
        return int(str(cell)) if is_digits else symbols.get(cell)
    is_whole = isinstance(cell, Real) and cell < 2**31 and not cell <= -(2**31) and cell % 1 == 0
    return int(float(cell)) if is_whole else None


def _view_of_rows(rows: list[Any], symbols: Mapping[str | None, int]) -> memoryview:
    cells = array("i")
    width = 0
    dots: list[tuple[int, int]] = []
    for line, row in enumerate(rows, 1):
        values = row.tolist() if hasattr(row, "tolist") else row
        if not isinstance(values, Iterable):
            raise error_at(line, 1, f"found {values!r}, expected a row of cells")
        values = list(values)
        width = width or len(values)
        if not values or len(values) != width:
            expected = width or "some"
            raise error_at(line, 1, f"found a row of {len(values)} cells, expected {expected}")
        for column, cell in enumerate(values, 1):
            number = _number(cell, symbols)
            if number is None:
                raise error_at(line, column, f"found {cell!r}, expected a cell")
            cells.append(number)
            if isinstance(cell, str) and cell == ".":
                dots.append((line, column))
    # A sparse matrix prints its zeros as dots, while on a piece board a dot is a free cell.
    if 0 < len(dots) < len(cells) == cells.count(1):
        raise error_at(*dots[0], "among nothing but 1, a dot could be free or 0: write 1 or 0")
    return memoryview(cells).cast("B").cast("i", (len(rows), width))


def _text_of(strings: list[str]) -> str:
    """The lines of a file as they were. Other strings are all rows, with no title or header."""
    if any(text.endswith("\n") for text in strings):
        return "\n".join(text.rstrip("\r\n") for text in strings)
    rows = ",\n".join(json.dumps(text) for text in strings if text.strip())
    return f'{{"rows": [{rows}]}}'


def _read(
    board: Any,
    parse: Callable[[bytes], Native],
    adopt: Callable[[memoryview], Native],
    symbols: Mapping[str | None, int],
) -> Native:
    if isinstance(board, str | bytes):
        return parse(board if isinstance(board, bytes) else board.encode(errors="surrogatepass"))
    view = integer_view(board)
    if view is None:
        # Iterating a data frame would give its column names.
        rows = list(board.to_numpy() if hasattr(board, "to_numpy") else board)
        if all(isinstance(row, str) for row in rows):
            return _read(_text_of(rows), parse, adopt, symbols)
        view = _view_of_rows(rows, symbols)
    try:
        return adopt(view)
    except BoardError:
        raise
    except ValueError as error:
        raise error_at(1, 1, str(error)) from None


class Held(Generic[Native]):
    """A board inside a result, which compares by value and can be pickled."""

    def __init__(self, native: Native) -> None:
        self.native: Native = native

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Held) and self.native.same_as(other.native)

    def __reduce__(self) -> tuple[Any, ...]:
        if isinstance(self.native, _core.PieceBoard):
            return (held_pieces, (self.native.rows(),))
        has_rules = _core.has_rules(self.native)
        return (
            held_dominoes,
            (_core.write_board(self.native, "json") if has_rules else self.native.rows(),),
        )


class HoldsDominoes:
    """A result that stands for its board, rules and all, in any domino call."""

    _board: Held[_core.DominoBoard]


def piece_board(board: Board) -> _core.PieceBoard:
    return _read(board, _core.parse_piece_board, _core.piece_board, _PIECE_CELLS)


def domino_board(board: Board, rules: str = "") -> _core.DominoBoard:
    """`rules` is JSON, and adds to any that the board has."""
    if isinstance(board, HoldsDominoes):
        if not rules:
            return board._board.native
        board = _core.write_board(board._board.native, "json")
    return _read(
        board,
        lambda text: _core.parse_domino_board(text, rules),
        lambda view: _core.domino_board(view, rules),
        _DOMINO_CELLS,
    )


# Stored pickles name these two, so they keep their names and their arguments.
def held_pieces(rows: list[list[int]]) -> Held[_core.PieceBoard]:
    return Held(piece_board(rows))


def held_dominoes(rows: list[list[int]] | str) -> Held[_core.DominoBoard]:
    return Held(domino_board(rows))
