"""--reference, --generator and --keep-going."""

import shlex

import pytest
from conftest import SETPIECE, answer, run, stress

pytestmark = pytest.mark.native


def sh(script):
    return shlex.join(["sh", "-c", script, "sh"])


NUMBERS = sh('seq $(( ($1 * 7 + 9) % 10 + 1 )) | tr "\\n" " "')
COUNT = "wc -w"
WRONG_FROM_FOUR = ["sh", "-c", "read all; set -- $all; echo $(( $# < 4 ? $# : 0 ))"]


def joined(command):
    return shlex.join(map(str, command))


def test_a_problem_of_ones_own():
    own = ["--generator", NUMBERS, "--reference", COUNT]
    assert stress(*own, "--runs", 12, "--", "wc", "-w", status=0)["runs"] == 12
    report = stress(*own, "--", *WRONG_FROM_FOUR)
    assert (report["runs"], report["input"], report["expected"]) == (1, "1 2 3 4 ", "4\n")
    assert report["trial"] == "seed-2"  # a later seed gave the shortest input that fails
    noisy = ["sh", "-c", "echo counting; wc -w"]
    same = ["--generator", "echo", "--reference", COUNT]
    assert "debug print" in stress(*same, "--", *noisy)["cause"]


def test_a_failure_outlives_a_generator_that_runs_dry():
    own = ["--generator", sh('[ "$1" = 0 ] && echo a b c d'), "--reference", COUNT]
    assert stress(*own, "--", *WRONG_FROM_FOUR)["input"] == "a b c d\n"


def test_source_files_serve_as_reference_and_generator(tmp_path):
    generator, reference = tmp_path / "make one.c", tmp_path / "slow.py"
    generator.write_text(
        "int puts(const char*);\nint main(int n, char** words) { puts(words[1]); }"
    )
    reference.write_text("print(int(input()) + 1)")
    own = ["--generator", generator, "--reference", reference, "--seed", 41, "--time-limit", 60]
    run("testdata", *own, "--count", 2, "--output", tmp_path / "data")
    assert {path.name: path.read_text() for path in (tmp_path / "data").iterdir()} == {
        "01-seed-41.in": "41\n",
        "01-seed-41.out": "42\n",
        "02-seed-42.in": "42\n",
        "02-seed-42.out": "43\n",
    }


def test_a_reference_for_a_variant_keeps_the_inputs_and_the_shrinking(solver, tmp_path):
    variant = solver("matching", "boj9525", "see-through")
    options = ["boj9525", "--time-limit", 60, "--reference", joined(variant)]
    stress(*options, "--runs", 20, "--", *variant, status=0)
    report = stress(*options, "--", *solver("matching", "boj9525"))
    assert report["input"].startswith("3\n") and int(report["got"]) > int(report["expected"])
    assert report["cause"] is None
    run("testdata", *options, "--output", tmp_path)
    assert max(int(path.read_text()) for path in tmp_path.glob("*.out")) == 100


def test_a_generated_input_shrinks_even_from_past_the_limits(solver):
    generator = sh('printf "12\\r\\n"; yes 1 | head -n 144')
    command = solver("matching", "boj1799", "swapped")
    report = stress("boj1799", "--generator", generator, "--", *command)
    assert report["input"] in ("1\n1\n", "1\n0\n") and "0 and 1 swapped" in report["cause"]
    only_large = [
        "sh",
        "-c",
        f'text=$(cat); [ ${{#text}} -lt 240 ] && echo "$text" | "{SETPIECE}" judge boj1799',
    ]
    report = stress("boj1799", "--generator", generator, "--", *only_large)
    assert (
        report["input"].startswith("11\n")
        and "never give this input" in report["hints"][-1] + report["hints"][-2]
    )


def test_inputs_too_large_for_the_reference_are_skipped(solver):
    right = f'echo "$text" | "{SETPIECE}" judge boj1799'
    slow = sh(f"text=$(cat); [ ${{#text}} -gt 100 ] && exec sleep 60; {right}")
    options = ["--reference", slow, "--time-limit", 0.2, "--runs", 14]
    report = stress("boj1799", *options, "--", *solver("matching", "boj1799"), status=3)
    assert (report["runs"], report["skipped"], report["uncompared"]) == (4, 10, 10)


def test_only_an_uncompared_input_of_the_users_changes_the_status(solver, tmp_path):
    right = f'echo "$text" | "{SETPIECE}" judge boj1799'
    slow = sh(f"text=$(cat); [ ${{#text}} -gt 10 ] && exec sleep 60; {right}")
    options = ["stress", "boj1799", "--reference", slow, "--time-limit", 0.2]
    submission = ["--", *solver("matching", "boj1799")]
    assert run(*options, *submission).stdout.startswith("Passed all but ")
    (tmp_path / "large").write_text("3\n1 1 1\n1 1 1\n1 1 1\n")
    result = run(*options, "--input", tmp_path / "large", *submission, status=3)
    assert result.stdout.startswith("Passed all but ")
    assert "the reference timed out on this input" in result.stderr


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ([], "expected a PROBLEM"),
        (["--generator", NUMBERS], "both --reference and --generator"),
        (["--reference", COUNT], "both --reference and --generator"),
        (
            ["boj1799", "--reference", sh("cat; echo no >&2; exit 3")],
            "reference failed (exit status 3): no",
        ),
        (["boj1799", "--reference", "true"], "the reference printed nothing"),
        (["--generator", "echo", "--reference", "echo"], "the reference printed nothing"),
        (["boj1799", "--reference", "./absent"], "cannot start ./absent"),
        (["boj1799", "--reference", "cat 'a"], "quotes closed"),
        (["boj1799", "--generator", "false"], "for seed 0, the generator failed"),
        (["boj1799", "--generator", "echo x"], "input seed-0: line 1, column 1"),
    ],
)
def test_a_fault_of_the_helpers_is_not_blamed_on_the_submission(options, words, tmp_path):
    assert words in run("stress", *options, "--", "true", status=2).stderr
    assert words in run("testdata", *options, "--output", tmp_path / "data", status=2).stderr
    assert not list(tmp_path.iterdir())


def test_no_shell_reads_a_helpers_command():
    report = stress("--generator", "echo $(id) *;", "--reference", "cat", "--runs", 1, "--", "true")
    assert report["input"] == "$(id) *; 0\n"


def test_keep_going_reports_each_kind_once(solver):
    wrong = joined(solver("matching", "boj1799", "visited-not-reset"))
    script = f"read n; [ $n = 2 ] && exit 3; [ $n = 9 ] && kill -SEGV $$; (echo $n; cat) | {wrong}"
    words = ["boj1799", "--runs", 60, "--keep-going", "--", "sh", "-c", script]
    report = stress(*words)
    found = [(each["verdict"], each["input"].split()[0]) for each in report["failures"]]
    assert [verdict for verdict, _ in found].count("wrong-answer") == 1 and len(found) == 3
    assert {("crash", "2"), ("crash", "9")} < set(found)
    assert report["runs"] == 60 and report["verdict"] == found[0][0] and "input" not in report
    words = [
        "boj9663",
        "--runs",
        4,
        "--keep-going",
        "--",
        "sh",
        "-c",
        "read n; exit $((n % 2 + 1))",
    ]
    assert "Found 2 different failures in 4 inputs" in answer("stress", *words, status=1)


def test_keep_going_takes_one_mistake_for_one_failure(solver):
    # It is too low on some boards, and too high on others.
    command = solver("matching", "boj1799", "swapped")
    assert len(stress("boj1799", "--runs", 30, "--keep-going", "--", *command)["failures"]) == 1


def test_a_later_answer_may_be_empty():
    only_zero = "sed /1/d"
    own = ["--generator", "echo", "--reference", only_zero, "--runs", 2]
    assert stress(*own, "--", *only_zero.split(), status=0)["runs"] == 2


def test_keep_going_outlasts_one_timeout_and_says_what_it_skips_after_more():
    def words(is_slow):
        script = f"read n; [ $n {is_slow} ] && while :; do :; done; [ $n = 8 ] && exit 3; "
        script += f'echo $n | "{SETPIECE}" judge boj9663'
        return [
            "boj9663",
            "--runs",
            9,
            "--time-limit",
            0.2,
            "--keep-going",
            "--",
            "sh",
            "-c",
            script,
        ]

    report = stress(*words("= 2"))
    assert [each["verdict"] for each in report["failures"]] == ["timeout", "crash"]
    assert (report["runs"], report["untried"]) == (9, 0)
    assert "skipped 5 inputs as large or larger" in answer("stress", *words("-ge 2"), status=1)


def test_testdata_warns_of_files_from_another_set(tmp_path):
    words = ["testdata", "--generator", "echo", "--reference", "cat", "--count", 1, "--force"]
    (tmp_path / "notes.txt").touch()
    for _ in range(2):
        assert "warning" not in run(*words, "--output", tmp_path).stderr
    errors = run(*words, "--seed", 5, "--output", tmp_path).stderr
    assert "2 files not of this set: 01-seed-0.in, 01-seed-0.out\n" in errors
    assert len(list(tmp_path.iterdir())) == 5


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("seq 200 | sed s/^100$/7/", ["> 100\n", "  99\n> 7\n", "line 100", "'100', got '7'"]),
        ("seq 99", ["> 100\n", "expected '100', got the end"]),
    ],
)
def test_the_first_difference_in_a_long_output_is_marked(script, words):
    own = ["--generator", "echo", "--reference", "seq 200"]
    report = answer("stress", *own, "--", "sh", "-c", script, status=1)
    assert all(each in report for each in words) and "  150\n" not in report
