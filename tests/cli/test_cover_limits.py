"""Each dimension of an exact cover, at ten times its usual size, within a cap on memory."""

import math
import resource
import subprocess

import pytest
from conftest import SETPIECE

pytestmark = pytest.mark.native

LIMIT = 128
# The limit does not cover the program, or the problem as it was read.
ADDRESS_SPACE = (LIMIT + 64) << 20


def names(prefix, count):
    return " ".join(f"{prefix}{i}" for i in range(count))


def lines(pattern, count):
    return "".join(pattern.format(i, i + 1) for i in range(count))


PROBLEMS = {
    "colours": lambda: ("a b | s\n" + lines("a s:{0}\nb s:{0}\n", 20_000), 20_000),
    "secondary items": lambda: (
        f"a b | {names('s', 3000)}\n" + lines("a s{0}\nb s{0}\n", 3000),
        3000 * 2999,
    ),
    "options of one item": lambda: ("a\n" * 100_001, 100_000),
    "items of one option": lambda: ((names("i", 50_000) + "\n") * 3, 2),
    "parts": lambda: (names("i", 50_000) + "\n" + lines("i{0}\ni{0}\n", 50_000), 2**50_000),
    "a chain of items": lambda: (
        names("i", 50_001) + "\n" + lines("i{0} i{1}\n", 50_000) + "i0\ni50000\n",
        2,
    ),
    "a high lower bound": lambda: ("49999|a\n" + "a\n" * 50_000, 50_000),
    "a low upper bound": lambda: ("0:2|a\n" + "a\n" * 50_000, 1 + 50_000 + math.comb(50_000, 2)),
}


def capped(command, text):
    return subprocess.run(
        [SETPIECE, "cover", *command.split(), "--threads", "1", "--memory-limit", str(LIMIT)],
        input=text,
        text=True,
        stdout=subprocess.PIPE,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (ADDRESS_SPACE, ADDRESS_SPACE)),
        check=True,
    ).stdout


def ends_as(printed, count):
    """Python refuses to convert a very long number."""
    return int(printed.strip()[-30:]) == count % 10**30


@pytest.mark.parametrize("name", PROBLEMS)
def test_a_long_dimension_fits(name):
    text, count = PROBLEMS[name]()
    assert ends_as(capped("count", text), count)
    assert capped("list --limit 2 --json", text).count("\n") == 2
    if name != "secondary items":  # no sweep fits, so a sample lists up to its rank
        assert capped("sample --seed 1 --json", text).count("\n") == 1


def test_a_million_free_options_fit():
    text = "0:1000000|a\n" + "a\n" * 1_000_000
    assert ends_as(capped("count", text), 2**1_000_000)
