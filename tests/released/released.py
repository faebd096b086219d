"""Runs today's setpiece, and compares what it prints with what version 0.1.0 promised."""

import json
import os
import re
import shlex
import subprocess
from pathlib import Path

STORED = Path(__file__).resolve().parent / "v1"
SETPIECE = os.environ.get("SETPIECE_PROGRAM", str(STORED.parents[2] / "build/release/setpiece"))


def run(command, stdin="", status=0, folder=STORED / "boards"):
    result = subprocess.run(
        [SETPIECE, *shlex.split(command)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        cwd=folder,
        timeout=60,
        check=False,
    )
    assert result.returncode == status, (
        f"setpiece {command}\n"
        f"status: {result.returncode} ({result.returncode & 0xFFFFFFFF:#010x})\n"
        f"stdout: {result.stdout!r}\nstderr: {result.stderr!r}"
    )
    return result


def objects(text):
    return [json.loads(line) for line in text.splitlines()]


def fits(value, shape):
    """A shape is a value, a type, a pattern or a predicate. An object may have more fields."""
    match shape:
        case dict():
            return type(value) is dict and all(
                name in value and fits(value[name], field) for name, field in shape.items()
            )
        case list():
            return type(value) is list and len(value) == len(shape) and all(map(fits, value, shape))
        case type():
            return type(value) is shape
        case re.Pattern():
            return type(value) is str and shape.fullmatch(value) is not None
    return shape(value) if callable(shape) else type(value) is type(shape) and value == shape


def each(shape):
    return lambda values: type(values) is list and all(fits(value, shape) for value in values)


def either(*shapes):
    return lambda value: any(fits(value, shape) for shape in shapes)


def like(pattern):
    return re.compile(pattern, re.DOTALL)
