"""The two checkers, on valid proofs and on spoilt ones."""

import random
import subprocess
from pathlib import Path

import check_proof
import pytest

from setpiece import ProofError, cover, dominoes

ROOT = Path(__file__).resolve().parents[2]
STORED = ROOT / "tests" / "released" / "proofs-1"
RULES = [
    "inequality",
    "congruence",
    "weights",
    "lemma",
    "case",
    "part",
    "search",
    "sweep",
    "same",
    "keep",
    "end",
]


@pytest.fixture(scope="module")
def samples():
    text = subprocess.check_output([ROOT / "build" / "release" / "proof-samples"], text=True)
    return list(zip(*[iter(text.split("\f"))] * 3, strict=False))


@pytest.fixture
def accepted(tmp_path, capsys):
    """The count that both checkers accept, or None if both refuse."""

    def check(puzzle, text, proof):
        paths = tmp_path / "input", tmp_path / "proof"
        for path, content in zip(paths, (text, proof), strict=True):
            path.unlink(missing_ok=True)
            path.write_text(content)
        status = check_proof.main(*map(str, paths))
        printed = capsys.readouterr()
        try:
            count = puzzle.verify(text, paths[1])
        except ProofError as fault:
            assert status != 0 and printed.out == "", (fault, text, proof)
            return None
        assert (status, printed.out) == (0, f"{count}\n"), (printed.err, text, proof)
        return count

    return check


def spoil(proof, rng):
    """Changes, drops, repeats or moves a step."""
    lines = [line.split() for line in proof.splitlines()]
    at = rng.randrange(3, len(lines))
    words, place = lines[at], rng.randrange(len(lines[at]))
    match rng.randrange(7):
        case 0:
            del lines[at]
        case 1:
            lines.insert(rng.randrange(3, len(lines)), words)
        case 2:
            lines.insert(rng.randrange(3, len(lines)), lines.pop(at))
        case 3:
            del words[place]
        case 4:
            words.append(str(rng.randrange(-9, 30)))
        case _ if words[place] in RULES:
            words[place] = rng.choice(RULES)
        case _:
            number = int(words[place])
            words[place] = str(rng.choice([number + 1, number - 1, -number, 0, 10**18 - 1]))
    return "".join(" ".join(words) + "\n" for words in lines if words)


def with_the_counts_that_it_gives(puzzle, text, proof, path):
    """Mends each claim as a cheat would, so that only an unsound step can fail."""
    lines = [line.split() for line in proof.splitlines()]
    for _ in range(10):
        path.unlink(missing_ok=True)
        path.write_text(proof := "".join(" ".join(words) + "\n" for words in lines))
        try:
            puzzle.verify(text, path)
            break
        except ProofError as fault:
            _, line, *said = str(fault).replace(",", "").replace(":", "").split()
        if said[1:4] != ["the", "count", "is"]:
            break
        at = int(line) - 1
        depth = lines[at] == ["end"]
        while depth and at > 2:
            at -= 1
            depth += (lines[at] == ["end"]) - bool({"case", "part"} & set(lines[at][:2]))
        lines[at][1 if at == 2 else 3 + (lines[at][0] == "keep")] = said[4]
    return proof


def test_both_accept_every_rule(samples, accepted):
    for text, count, proof in samples:
        assert accepted(cover, text, proof) == int(count)
    assert set(RULES) <= {word for *_, proof in samples for word in proof.split()}


def test_no_spoilt_proof_passes_with_a_wrong_count(samples, accepted, tmp_path):
    rng = random.Random(1)
    rich = [sample for sample in samples if sample[2].count("\n") > 5]
    outcomes = []
    for text, count, proof in rng.choices(rich, k=2500):
        spoilt = with_the_counts_that_it_gives(cover, text, spoil(proof, rng), tmp_path / "draft")
        outcomes.append(accepted(cover, text, spoilt))
        assert outcomes[-1] in (None, int(count)), (text, spoilt)
    assert 1000 < outcomes.count(None) < 2400


def test_a_proof_holds_for_an_altered_problem_only_if_its_count_does(samples, accepted, tmp_path):
    rng = random.Random(2)
    refused = 0
    for text, _, proof in samples:
        items, *options = [line.split() for line in text.splitlines() if line[0] != "|"]
        if len(options) < 2:
            continue
        one, other = rng.sample(options, 2)
        one[-1], other[-1] = other[-1], one[-1]
        if any(len({word.split(":")[0] for word in each}) < len(each) for each in (one, other)):
            continue
        altered = "\n".join(map(" ".join, [items, *options]))
        mended = with_the_counts_that_it_gives(cover, altered, proof, tmp_path / "draft")
        count = accepted(cover, altered, mended)
        assert count in (None, cover.count(altered))
        refused += count is None
    assert refused > 100


def test_boards_that_differ_by_one_exchange(accepted, tmp_path):
    rng = random.Random(3)
    counts = []
    for seed in range(60):
        rows = dominoes.generate(rng.randrange(2, 12), "trivial", seed=seed).rows
        pips = [pip for row in rows for pip in row]
        proof = None
        for _ in range(4):
            text = "\n".join(
                " ".join(map(str, pips[at : at + len(rows[0])]))
                for at in range(0, len(pips), len(rows[0]))
            )
            count = dominoes.count(text, proof=tmp_path / "own")
            if proof:
                counts.append(accepted(dominoes, text, proof))
                assert counts[-1] in (None, count)
            proof = (tmp_path / "own").read_text()
            assert accepted(dominoes, text, proof) == count == dominoes.count(text)
            one, other = rng.sample(range(len(pips)), 2)
            pips[one], pips[other] = pips[other], pips[one]
    assert counts.count(None) > 30


@pytest.mark.parametrize("proof", sorted(STORED.glob("*.proof")), ids=lambda path: path.stem)
def test_stored_proofs_stay_valid(proof, accepted):
    text = proof.read_text()
    puzzle = cover if "problem cover" in text else dominoes
    count = int(text.split("count ")[1].split()[0])
    assert accepted(puzzle, proof.with_suffix(".txt").read_text(), text) == count


def test_a_failure_leaves_the_file_as_it_was(tmp_path):
    (tmp_path / "proof").write_text("old")
    free = [[f"r{r}", f"c{c}", f"d{r + c}"] for r in range(40) for c in range(40)]
    diagonals = [f"d{d}" for d in range(79)]
    with pytest.raises(TimeoutError):
        cover.count(free, secondary=diagonals, proof=tmp_path / "proof", time_limit=0.05)
    with pytest.raises(ValueError, match="limit"):
        dominoes.count("0 0", 2, proof=tmp_path / "proof")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]
    with pytest.raises(ProofError, match="no proof"):
        dominoes.verify("0 0", tmp_path / "proof")
