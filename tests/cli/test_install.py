"""The product as others install it."""

import shutil
from subprocess import check_output

from conftest import BUILD, ROOT


def test_an_outside_program_builds_against_the_installed_copy(tmp_path):
    prefix, source, build = (tmp_path / name for name in ("prefix", "source", "build"))
    shutil.copytree(ROOT / "tests" / "consumer", source)
    check_output(["cmake", "--install", BUILD, "--prefix", prefix])
    check_output(["cmake", "-GNinja", "-S", source, "-B", build, f"-DCMAKE_PREFIX_PATH={prefix}"])
    check_output(["cmake", "--build", build])
    assert check_output([build / "consumer"]) == b"5 2\n"
    assert check_output([prefix / "bin" / "setpiece", "bishops", "max", "--full", "8x8"]) == b"14\n"
