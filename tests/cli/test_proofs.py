import subprocess
import sys

import pytest
from conftest import ROOT, answer, objects, run, table

BOARD, ROTA = "examples/double-3.txt", "examples/rota.dlx"


def by_python(given, proof, *kind, status=0):
    command = [sys.executable, "-I", "checker/check_proof.py", given, proof, *kind]
    result = subprocess.run(command, capture_output=True, text=True, cwd=ROOT, check=False)
    assert result.returncode == status, result.stderr
    return result.stdout.strip() or result.stderr


@pytest.fixture
def proof(tmp_path):
    return tmp_path / "proof"


@pytest.fixture
def proves(proof):
    def check(group, given, count, in_python=True):
        assert answer(group, "count", given, "--proof", proof) == count, given
        assert answer("verify", given, proof).split()[:2] == ["ok:", count], given
        assert not in_python or by_python(given, proof) == count, given

    return check


def made(corpus, tool, arguments, folder):
    path = folder / arguments.replace(" ", "-")
    command = [sys.executable, corpus.parent / "tools" / tool, *arguments.split()]
    path.write_bytes(subprocess.check_output(command))
    return path


def test_what_verify_prints(proves, proof):
    proves("cover", ROTA, "2")
    assert answer("verify", ROTA, proof) == "ok: 2 solutions"
    proves("dominoes", BOARD, "5")
    assert objects("verify", BOARD, proof) == [
        {"board": 0, "file": BOARD, "valid": True, "count": "5", "problem": "dominoes"}
    ]
    proof.write_text(proof.read_text().replace("count 5", "count 6"))
    assert "end: the count is 5, and not 6" in answer("verify", BOARD, proof, status=1)
    assert objects("verify", BOARD, proof, status=1)[0]["valid"] is False
    assert "the count is 5" in by_python(BOARD, proof, status=1)


@pytest.mark.parametrize("text", ["", "hello\n", "setpiece proof 3\nproblem dominoes 30 31\n"])
def test_no_proof_at_all_is_bad_input(proof, text):
    proof.write_text(text)
    assert run("verify", BOARD, proof, status=2).stdout == ""
    by_python(BOARD, proof, status=2)


def test_a_proof_that_is_cut_short_or_goes_on_fails(proves, proof):
    proves("dominoes", BOARD, "5")
    whole = proof.read_text()
    for text in (whole[:-4], whole[:17], whole[:30], whole + "end\n"):
        proof.write_text(text)
        assert answer("verify", BOARD, proof, status=1).startswith("not verified: line ")
        by_python(BOARD, proof, status=1)


def test_a_proof_as_an_editor_saves_it(proves, proof):
    proves("dominoes", BOARD, "5")
    whole = proof.read_bytes()
    for line_end in (b"\r\n", b"\r", b" \n\n\t"):
        proof.write_bytes(b"\xef\xbb\xbf" + whole.replace(b"\n", line_end).rstrip())
        assert answer("verify", BOARD, proof) == "ok: 5 layouts"
        assert by_python(BOARD, proof) == "5"


@pytest.mark.parametrize("text", ["0,1,,1\n1,0,0,\n", "0\t1\t\t1\n1\t0\t0\t\n", ",0,1,1\n1,0,0,"])
def test_the_python_checker_closes_no_gap_in_a_row(proof, tmp_path, text):
    run("dominoes", "count", "--proof", proof, stdin="0 1 1\n1 0 0\n")
    (tmp_path / "sheet").write_text(text)
    assert "empty cell" in by_python(tmp_path / "sheet", proof, status=2)


def test_a_board_with_rules_is_checked_by_python_in_knuths_format(proof, tmp_path):
    board, rules = tmp_path / "board", ("--copies", 2, "--walls", "r1c1-r1c2")
    board.write_text("0011/0011/0101")
    count = answer("dominoes", "count", board, *rules, "--proof", proof)
    assert answer("verify", board, proof, *rules) == f"ok: {count} layouts"
    run("verify", board, proof, "--copies", 2, status=1)
    run("dominoes", "convert", board, *rules, "--to", "dlx", "--output", tmp_path / "dlx")
    assert by_python(tmp_path / "dlx", proof) == count


def nothing_counted(kind, items, options):
    return f"setpiece proof 1\nproblem {kind} {items} {options}\ncount 0\nend\n"


@pytest.mark.parametrize(
    "board", ["0123/3121/0023/0312/2301\n", "3:01233121002303122301\n", "01233121002303122301"]
)
def test_a_proof_cannot_turn_a_board_into_an_item(proof, tmp_path, board):
    (tmp_path / "board").write_text(board)
    proof.write_text(nothing_counted("cover", 1, 0))
    for given in (tmp_path / "board", "-"):
        result = run("verify", given, proof, stdin=board, status=None)
        assert result.returncode in (1, 2) and "ok" not in result.stdout
    by_python(tmp_path / "board", proof, status=1 if "/" in board else 2)


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("1 0 0\n0 1 1\n1 1 0\n0 0 1\n", {"cover": "2", "dominoes": "0"}),
        ("0 1 2\n0 2 1\n1 0 2\n2 1 0\n", {"cover": "3", "dominoes": "0"}),
    ],
)
def test_the_user_decides_where_the_input_does_not(proof, tmp_path, text, counts):
    given = tmp_path / "given"
    given.write_text(text)
    for kind, other in (("cover", "dominoes"), ("dominoes", "cover")):
        assert answer(kind, "count", given, "--proof", proof) == counts[kind]
        assert "--as cover" in run("verify", given, proof, status=2).stderr
        assert "both" in by_python(given, proof, status=2)
        assert answer("verify", given, proof, "--as", kind).split()[1] == counts[kind]
        assert by_python(given, proof, kind) == counts[kind]
        run("verify", given, proof, "--as", other, status=1)
        by_python(given, proof, other, status=1)


@pytest.mark.parametrize("gap", ["", " ", ",", "\t"])
def test_a_matrix_has_proofs(proves, tmp_path, gap):
    rows = ["100", "011", "000", "110", "001"]
    (tmp_path / "matrix").write_text("".join(gap.join(row) + "\n" for row in rows))
    proves("cover", tmp_path / "matrix", "2")


@pytest.mark.parametrize("text", ["// a\na\n", "< a >\na\n", "[[1],[1]]\n", "0 1\n0 1\n"])
def test_neither_checker_takes_another_form_for_knuths(proof, tmp_path, text):
    (tmp_path / "given").write_text(text)
    lines = text.splitlines()
    proof.write_text(nothing_counted("cover", len(lines[0].split()), len(lines) - 1))
    assert run("verify", tmp_path / "given", proof, "--as", "cover", status=None).returncode != 0
    by_python(tmp_path / "given", proof, "cover", status=2)


def test_a_proof_can_be_piped():
    text = run("dominoes", "count", BOARD, "--proof", "-").stdout
    assert answer("verify", BOARD, "-", stdin=text) == "ok: 5 layouts"


def test_several_boards_have_a_proof_each(proof):
    boards = "001/110\n0/0\n010/101\n"
    assert answer("dominoes", "count", "--batch", "--proof", proof, stdin=boards) == "1\n1\n0"
    check = ("verify", "--batch", "-", proof)
    assert answer(*check, stdin=boards) == "ok: 1 layout\nok: 1 layout\nok: 0 layouts"
    lines = answer(*check, stdin=boards.replace("001/110", "0/0"), status=1).splitlines()
    assert [line.split(":")[0] for line in lines] == ["not verified", "ok", "ok"]
    assert "more proofs" in run(*check, stdin="001/110", status=2).stderr
    assert "no proof for this board" in run(*check, stdin=boards + "001/110", status=2).stderr


def test_no_file_is_lost_or_half_written(proof, make_board):
    proof.write_text("0 0\n")
    count = ("dominoes", "count", "--proof", proof)
    assert "input" in run(*count, proof, status=2).stderr
    assert "same file" in run(*count, BOARD, "--output", proof, status=2).stderr
    assert "--limit" in run(*count, BOARD, "--limit", 2, status=2).stderr
    assert "--method" in run(*count, BOARD, "--method", "plain", status=2).stderr
    run(*count, BOARD, "missing", status=2)
    run(*count, make_board("planted 200 1"), "--time-limit", 0.001, status=3)
    assert [path.read_text() for path in proof.parent.iterdir()] == ["0 0\n"]


def test_verify_obeys_the_limits(proves, proof, make_board):
    board = make_board("planted 200 1")
    run("dominoes", "count", board, "--proof", proof)
    for kind, limit in (("time", 0.001), ("memory", 1)):
        assert (
            objects("verify", board, proof, f"--{kind}-limit", limit, status=3)[0]["kind"] == kind
        )


@pytest.mark.native
def test_the_proof_is_the_same_on_any_number_of_threads(make_board):
    for board in map(make_board, ("crowded 20 1", "planted 200 1")):
        count = ("dominoes", "count", board, "--proof", "-", "--threads")
        assert answer(*count, 1) == answer(*count, 3)


def some(rows):
    """The rows, which must not be none: a test that loops over them would check nothing."""
    rows = list(rows)
    assert rows
    return rows


@pytest.mark.native
def test_the_boards_of_the_corpus(corpus, proves):
    for board in some((corpus / "records").glob("*.in")):
        proves("dominoes", board, board.with_suffix(".out").read_text().strip())
    for folder in (corpus / "rcra", corpus / "patched"):
        for name, count in some(table(folder / "counts.tsv")):
            proves("dominoes", folder / name, count)


def domino_counts(path, headed=False):
    return [(row[0], row[2]) for row in table(path, headed) if row[1] == "dominoes count"]


@pytest.mark.native
def test_the_quick_rows_of_large(corpus, proves, make_board):
    rows = [(int(row[0].split()[1]), *row) for row in domino_counts(corpus / "large.tsv", True)]
    assert any(order <= 100 for order, *_ in rows)
    for order, arguments, count in rows:
        if order <= 200:
            proves("dominoes", make_board(arguments), count, in_python=order <= 100)


@pytest.mark.native
def test_the_quick_rows_of_regular(corpus, proves, tmp_path):
    rows = domino_counts(corpus / "regular.tsv")
    assert any(" sorted " in arguments for arguments, _ in rows)
    for arguments, count in rows:
        board = made(corpus, "make-regular.py", arguments, tmp_path)
        proves("dominoes", board, count, in_python=" sorted " in arguments)


@pytest.mark.native
@pytest.mark.parametrize("family", ["tiles", "aztec", "partitions", "words", "copies"])
def test_the_quick_rows_of_cover(corpus, proves, tmp_path, family):
    rows = table(corpus / "cover.tsv", headed=True)
    for arguments, count, *_ in some(row for row in rows if row[0].split()[0] == family):
        proves("cover", made(corpus, "make-cover.py", arguments, tmp_path), count)
