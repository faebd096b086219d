"""The examples in the docs run as they are written, and print what the page shows."""

import ast
import contextlib
import os
import re
import shutil
import subprocess
import sys

import pytest
from pages import PAGES, ROOT, blocks, commands

BUILD = ROOT / "build" / "release"
NOT_RUN = re.compile(
    r"""^(\./dev\ (?!run)|pip\ |cmake\ |sudo\ |git\ |cd\ |\(cd\ build)  # it builds or installs
    | \bmine\.cpp\b      # it needs the reader's own programs
    | \bcensus\.py\b     # it takes minutes, and test_census.py runs a small one
    """,
    re.VERBOSE,
)


def runnable_commands(page):
    return [(command, shown) for command, shown in commands(page) if not NOT_RUN.search(command)]


def is_submission(code):
    return "input()" in code


def python_examples(page):
    return [code for code in blocks(page, "python") if not is_submission(code)]


def for_pages_with(examples):
    pages = [page for page in PAGES if examples(page)]
    assert pages
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


def comparable(output):
    """The lines, without the times and the memory, which differ from run to run."""
    output = re.sub(r"[\d.]+ (s|ms|MiB)\b", r"some \1", output)
    return [line.rstrip() for line in output.rstrip().splitlines()]


@pytest.fixture
def clone(tmp_path, page):
    """A folder that looks like a built clone, with the files that the page calls the reader's."""
    for name in ("build", "checker", "examples"):
        (tmp_path / name).symlink_to(ROOT / name)
    shutil.copy(ROOT / "examples" / "double-3.txt", tmp_path / "board.txt")
    for code in filter(is_submission, blocks(page, "python")):
        (tmp_path / "mine.py").write_text(code, encoding="utf-8")
    return tmp_path


@for_pages_with(runnable_commands)
def test_commands(page, clone):
    path = [str(BUILD), os.path.dirname(sys.executable), os.environ["PATH"]]
    environment = {**os.environ, "PATH": os.pathsep.join(path)}
    for command, shown in runnable_commands(page):
        result = subprocess.run(
            ["bash", "-ec", command.replace("./dev run", "setpiece")],
            cwd=clone,
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            timeout=120,
            check=False,
        )
        if shown.strip():
            # A page may leave out the notes on standard error.
            printed = (result.stdout, result.stdout + result.stderr, result.stderr + result.stdout)
            assert comparable(shown) in map(comparable, printed), f"{command}\n{printed[1]}"
        else:
            assert result.returncode == 0, f"{command}\n{result.stderr}"


def promised_value(comment):
    """The value that a comment ends with, as in `# 6` or `# a matrix: [0, 1]`, if any."""
    text = comment.partition("#")[2].rpartition(": ")[2].strip()
    with contextlib.suppress(SyntaxError, ValueError):
        return str(ast.literal_eval(text))
    return None


@for_pages_with(python_examples)
def test_python(page, clone, monkeypatch, capsys):
    monkeypatch.chdir(clone)
    names = {}
    for code in python_examples(page):
        for statement in ast.parse(code).body:
            source = ast.unparse(statement)
            capsys.readouterr()
            value = (eval if isinstance(statement, ast.Expr) else exec)(source, names)
            comment = code.encode().splitlines()[statement.end_lineno - 1][
                statement.end_col_offset :
            ]
            promised = promised_value(comment.decode())
            if promised is not None and isinstance(statement, ast.Expr):
                assert (capsys.readouterr().out.strip() or str(value)) == promised, source


def as_program(examples):
    """A page's fragments follow each other in one main, each within the scope of the last."""
    body = "".join(f"{{\n{code}" for code in examples) + "}" * len(examples)
    headers = "".join(re.findall(r"^#include .*\n", body, re.MULTILINE))
    body = re.sub(r"^#include .*\n", "", body, flags=re.MULTILINE)
    return f"#include <iostream>\n#include <setpiece/setpiece.hpp>\n{headers}int main() {body}\n"


@for_pages_with(lambda page: blocks(page, "cpp"))
def test_cpp(page, clone):
    installed = clone / "include"
    shutil.copytree(ROOT / "include", installed)
    programs = [code for code in blocks(page, "cpp") if "int main" in code]
    if fragments := [code for code in blocks(page, "cpp") if code not in programs]:
        programs.append(as_program(fragments))
    for program in programs:
        (clone / "main.cpp").write_text(program, encoding="utf-8")
        library = BUILD / "src" / "libsetpiece.a"
        subprocess.check_call(["g++", "-std=c++20", "-Iinclude", "main.cpp", library], cwd=clone)
        printed = subprocess.check_output([clone / "a.out"], cwd=clone, timeout=120)
        assert printed or "cout" not in program
