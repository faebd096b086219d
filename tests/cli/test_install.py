"""The product as others install it."""

import gzip
import os
import pty
import shutil
import subprocess
import sys
from subprocess import check_output

import pytest
from conftest import BUILD, ROOT, skip_or_fail

pytestmark = pytest.mark.native


def test_an_outside_program_builds_against_the_installed_copy(tmp_path):
    prefix, source, build = (tmp_path / name for name in ("prefix", "source", "build"))
    shutil.copytree(ROOT / "tests" / "consumer", source)
    check_output(["cmake", "--install", BUILD, "--prefix", prefix])
    check_output(["cmake", "-GNinja", "-S", source, "-B", build, f"-DCMAKE_PREFIX_PATH={prefix}"])
    check_output(["cmake", "--build", build])
    assert check_output([build / "consumer"]) == b"5 2\n"
    assert check_output([prefix / "bin" / "setpiece", "bishops", "max", "--full", "8x8"]) == b"14\n"


def test_the_debian_package_holds_a_working_tool(tmp_path):
    check_output(["cpack", "--config", BUILD / "CPackConfig.cmake", "-B", tmp_path], cwd=BUILD)
    (package,) = tmp_path.glob("*.deb")
    depends = check_output(["dpkg-deb", "--field", package, "Depends"], text=True)
    assert all(name in depends for name in ("libcairo", "libpango", "libstdc++"))
    check_output(["dpkg-deb", "--extract", package, tmp_path])
    tool, share = tmp_path / "usr" / "bin" / "setpiece", tmp_path / "usr" / "share"
    check_output([tool, "rooks", "solve", "--full", "3x3", "--output", tmp_path / "a.png"])
    assert (tmp_path / "a.png").stat().st_size > 0
    assert b"\\-\\-by\\-size" in gzip.decompress((share / "man/man1/setpiece.1.gz").read_bytes())

    def completions(*words):
        script = 'source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _setpiece'
        script += '; echo "${COMPREPLY[@]}"'
        command = ["bash", "-c", script, share / "bash-completion/completions/setpiece", "setpiece"]
        return check_output([*command, *words], text=True).split()

    assert completions("do") == ["dominoes"]
    assert completions("dominoes", "g") == ["grade", "generate"]
    assert completions("dominoes", "generate", "--gr") == ["--grade"]
    assert completions("dominoes", "generate", "--grade", "e") == ["extreme"]
    assert completions("stress", "uva8") == ["uva861"]
    assert (share / "setpiece" / "check_proof.py").exists()
    assert (share / "fish/vendor_completions.d/setpiece.fish").exists()


@pytest.mark.parametrize("reply", ["y", "n", "", None])
def test_sudo_waits_for_a_yes_at_the_terminal(tmp_path, reply):
    script = """
        set -eu
        source "$0"
        id() { echo 1000; }
        sudo() { echo "sudo $*" >> calls; }
        [[ ! $1 ]] || exec 3<> "$1"  # a session's first terminal becomes its own
        install_packages bash no-such-package
    """
    keyboard, terminal = pty.openpty()
    os.write(keyboard, f"{reply}\n".encode())
    terminal_name = "" if reply is None else os.ttyname(terminal)
    result = subprocess.run(
        ["bash", "-c", script, ROOT / "scripts" / "install.sh", terminal_name],
        input=b"y\n",
        capture_output=True,
        cwd=tmp_path,
        env={**os.environ, "CI": ""},
        start_new_session=True,
        timeout=60,
        check=False,
    )
    os.close(keyboard)
    os.close(terminal)
    if reply == "y":
        assert (tmp_path / "calls").read_text().endswith("recommends no-such-package\n")
    else:
        assert result.returncode == 1 and not (tmp_path / "calls").exists()
        assert b"sudo apt install no-such-package\n" in result.stderr


@pytest.mark.wheel
def test_a_wheel_from_the_git_url_works_with_numpy_2(tmp_path, header_archives):
    python = ROOT / "build" / "conda" / "wheel" / "bin" / "python"
    if not python.exists():
        skip_or_fail("the wheel and NumPy 2 need micromamba")
    clean = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}

    def call(*words, **more):
        return check_output(words, cwd=tmp_path, env={**clean, **more}, text=True)

    offline = ["--no-index", "--no-deps"]
    call(
        python,
        "-m",
        "pip",
        "wheel",
        *offline,
        "--no-build-isolation",
        "-Ccmake.build-type=None",  # unoptimised, which builds in half the time
        *(f"-Ccmake.define.{flag.removeprefix('-D')}" for flag in header_archives),
        f"git+{ROOT.as_uri()}",
        CMAKE_PREFIX_PATH=str(python.parents[1]),
        CMAKE_BUILD_PARALLEL_LEVEL=str(os.cpu_count()),
    )
    (wheel,) = tmp_path.glob("*.whl")
    call(python, "-m", "venv", "env")
    call("env/bin/pip", "install", *offline, wheel)
    assert (
        call("env/bin/python", "-c", "import setpiece; print(setpiece.rooks.max('11/11'))") == "2\n"
    )

    assert call("env/bin/setpiece", "bishops", "max", "--full", "8x8") == "14\n"
    same_bytes = [
        sys.executable,
        "-m",
        "pytest",
        "-m",
        "foreign",
        ROOT / "tests/cli/test_platforms.py",
    ]
    call(*same_bytes, SETPIECE_PROGRAM=str(tmp_path / "env/bin/setpiece"))

    (module,) = tmp_path.glob("env/lib/*/site-packages/setpiece/_core*.so")
    assert (module.parent / "py.typed").exists() and (module.parent / "_core.pyi").exists()
    assert (module.parent / "check_proof.py").exists()
    assert "cairo" not in call("ldd", module)
    assert call(python, "-c", "import numpy; print(numpy.__version__)").startswith("2.")
    shutil.copy(ROOT / "tests" / "python" / "test_module.py", tmp_path)
    call(python, "-m", "pytest", "test_module.py", PYTHONPATH=str(module.parents[1]))
