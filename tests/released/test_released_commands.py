"""Each documented command, with its output and its exit status."""

import re
import shlex
import signal
import subprocess

import pytest
from released import SETPIECE, STORED, fits, objects, run
from released_commands import (
    CASES,
    DOMINO_BASICS,
    ONE_CELL,
    OTHER_BASICS,
    PIECE_BASICS,
    PROBLEMS,
    WRITTEN,
    Case,
)

NEUTRAL = [
    "--method auto",
    "--method plain",
    "--method backtrack",
    "--stats",
    "--threads 2",
    "--time-limit 60",
    "--memory-limit 256",
]
# The commands that lack one of those options.
WITHOUT = {
    "--method": ["convert", "grade", "explain", "audit", "generate", "verify"],
    "--stats": ["trace", "convert"],
    "--threads": ["trace"],
    "--memory-limit": ["trace"],
}
SAVE_FAILURE = f"stress boj1799 {ONE_CELL} --output {{path}} -- false"
TESTDATA = "testdata {problem} --output {folder} --seed 1"
TESTDATA_AGAIN = f"{TESTDATA} --force"


def basics():
    for table, board in ((PIECE_BASICS, "courtyard.txt"), (DOMINO_BASICS, "double-6.txt")):
        for command, output in table.items():
            yield Case(f"{command} --json {board}", output)
    yield from OTHER_BASICS


def variations():
    for case in basics():
        yield case
        for flag in NEUTRAL:
            if not any(name in case.command for name in WITHOUT.get(flag.split()[0], [])):
                yield case._replace(command=f"{case.command} {flag}")
    for table, judged in (
        (PIECE_BASICS, "boj1760 courtyard.boj1760"),
        (DOMINO_BASICS, "uva211 double-6.txt"),
    ):
        for command, output in table.items():
            yield Case(f"{command} --json --format {judged}", output)
    for table, board in ((PIECE_BASICS, "courtyard.txt"), (DOMINO_BASICS, "double-6.txt")):
        text = (STORED / "boards" / board).read_text()
        for command, output in table.items():
            is_audit = command == "dominoes audit"  # which finds the second board a repeat
            second = [{"board": 1}] * len(output)
            yield Case(
                f"{command} --json --batch", output + second, f"{text}\n{text}", int(is_audit)
            )


def check(text, shape):
    assert fits(objects(text) if isinstance(shape, list) else text, shape), text


def marked(case):
    """Windows cannot run the programs that these give to stress."""
    return pytest.param(case, marks=[pytest.mark.posix] * case.command.startswith("stress"))


@pytest.mark.parametrize(
    "case", list(map(marked, [*CASES, *variations()])), ids=lambda case: case.command
)
def test_output_and_status(case):
    result = run(case.command.format(setpiece=shlex.quote(SETPIECE)), case.stdin, case.status)
    check(result.stdout, case.output)
    if "--stats" in case.command:
        assert re.search(r"\d+ nodes", result.stderr)


@pytest.mark.parametrize("case", list(basics()), ids=lambda case: case.command)
def test_output_goes_to_a_file(case, tmp_path):
    path = tmp_path / "out.txt"
    assert not run(f"{case.command} --output {shlex.quote(str(path))}", case.stdin).stdout
    check(path.read_text(), case.output)


@pytest.mark.native
@pytest.mark.parametrize(("command", "name", "pattern"), WRITTEN)
def test_pictures(command, name, pattern, tmp_path):
    run(f"{command} --output {shlex.quote(str(tmp_path / name))}")
    assert re.fullmatch(pattern, (tmp_path / name).read_bytes(), re.DOTALL)


@pytest.mark.posix
def test_stress_saves_the_failing_input(tmp_path):
    path = tmp_path / "failing.txt"
    run(SAVE_FAILURE.format(path=shlex.quote(str(path))), status=1)
    assert run("validate boj1799", path.read_text()).stdout == "ok\n"


@pytest.mark.parametrize("problem", PROBLEMS)
def test_testdata(problem, tmp_path):
    names = {"problem": problem, "folder": shlex.quote(str(tmp_path))}
    run(TESTDATA.format(**names))
    inputs = sorted(tmp_path.glob("*.in"))
    assert inputs and all(path.with_suffix(".out").exists() for path in inputs)
    judged = run(f"judge {problem}", inputs[0].read_text()).stdout
    assert judged == inputs[0].with_suffix(".out").read_text()
    run(TESTDATA.format(**names), status=2)
    run(TESTDATA_AGAIN.format(**names))


@pytest.mark.parametrize("grade", ["trivial", "basic", "hard", "extreme"])
def test_a_generated_puzzle_has_its_grade(grade):
    puzzle = run(f"dominoes generate --order 5 --grade {grade} --seed 1").stdout
    assert run("dominoes grade", puzzle).stdout == f"{grade}\n"


def test_a_domino_trace_names_each_action_and_reason():
    steps = objects(run("dominoes trace double-3.txt").stdout)
    assert {step["action"] for step in steps} == {"try", "place", "reject", "undo", "solution"}
    reasons = {step["reason"] for step in steps if step["action"] == "reject"}
    assert reasons == {"no-cell", "covered", "used"}


@pytest.mark.posix
def test_an_interrupt_exits_with_130():
    command = [SETPIECE, "rooks", "list", "--full", "20x20"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        process.stdout.readline()  # it has set its handlers by now
        process.send_signal(signal.SIGINT)
        assert process.wait(timeout=60) == 130
