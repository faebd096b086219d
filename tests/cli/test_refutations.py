"""The rules `inequality` and `congruence`, in both checkers."""

import pytest
from conftest import answer, run
from test_proofs import by_python, made

PIGEONS = "a b c | x y\na x\na y\nb x\nb y\nc x\nc y\n"
TRIANGLE = "a b c\na b\nb c\nc a\n"
COUNTED = "inequality 1 -1 2 -1 3 -1 4 1 5 1"


@pytest.mark.parametrize(
    ("problem", "step", "holds"),
    [
        (PIGEONS, COUNTED, True),
        (PIGEONS, "inequality 5 2 4 2 1 -2 2 -2 3 -2", True),
        (PIGEONS, "inequality 1 -1 2 -1 3 -1 4 1", False),
        (PIGEONS, "inequality 1 -1 2 -1 4 1 5 1", False),
        (PIGEONS, "inequality 1 -1 2 -1 2 -1 4 1 5 1", False),
        (PIGEONS, COUNTED + " 6 0", False),
        (PIGEONS, COUNTED[:-2], False),
        (PIGEONS, "inequality", False),
        (PIGEONS, "congruence 2 1 1 2 1 3 1 4 1 5 1", False),
        (PIGEONS.replace("x\n", "x:red\n"), COUNTED, False),
        ("3|a | x\na x\na x\na x\na\n", "inequality 1 -1 2 1", True),
        ("2|a | x\na x\na x\na x\na\n", "inequality 1 -1 2 1", False),
        (TRIANGLE, "congruence 2 1 1 2 1 3 1", True),
        (TRIANGLE, "congruence 4 1 -2 2 2 3 6", True),
        (TRIANGLE, "congruence 3 1 1 2 1 3 2", False),
        (TRIANGLE, "congruence 2 1 2 2 2 3 2", False),
        (TRIANGLE, "congruence 0 1 1 2 1 3 1", False),
        (TRIANGLE, "congruence -2 1 1 2 1 3 1", False),
        (TRIANGLE, "congruence", False),
        ("1:2|" + TRIANGLE, "congruence 2 1 1 2 1 3 1", False),
    ],
)
def test_a_step_holds_only_as_the_manual_says(tmp_path, problem, step, holds):
    given, proof = tmp_path / "given.dlx", tmp_path / "proof"
    given.write_text(problem)
    head, *options = problem.splitlines()
    heading = f"problem cover {len(head.replace(' | ', ' ').split())} {len(options)}\ncount 0"
    for version in (2, 1) if holds else (2,):
        proof.write_text(f"setpiece proof {version}\n{heading}\n{step}\nend\n")
        status = 0 if holds and version == 2 else 1
        run("verify", given, proof, status=status)
        by_python(given, proof, status=status)


@pytest.mark.parametrize(
    "problem", ["pigeons 30", "jobs 41 20 1", "fit O4 50 15 15", "langford 21", "tiles L3 20 20"]
)
def test_a_colouring_or_counting_argument_has_a_short_proof(corpus, tmp_path, problem):
    given, proof = made(corpus, "make-cover.py", problem, tmp_path), tmp_path / "proof"
    assert answer("cover", "count", given, "--proof", proof) == "0"
    assert len(proof.read_text().splitlines()) == 7
    assert answer("verify", given, proof) == "ok: 0 solutions"
    assert by_python(given, proof) == "0"
