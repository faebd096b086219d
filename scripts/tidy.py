"""Runs clang-tidy on every C++ file of a build.

Most of clang-tidy's time goes on the standard headers, so the sources of one folder are checked
as one translation unit. Files that define main stand alone.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def parsing_flags(command: str) -> list[str]:
    words = shlex.split(command)
    return [
        word
        for before, word in zip(words, words[1:], strict=False)
        if word.startswith(("-I", "-D", "-std", "-isystem")) or before == "-isystem"
    ]


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    sources: dict[Path, list[Path]] = defaultdict(list)
    flags: dict[Path, list[str]] = defaultdict(list)
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source = Path(entry["file"])
        if source.is_relative_to(build):  # CMake's own joining of a folder
            source = Path(re.findall(r'#include "(.*)"', source.read_text())[0])
            sources[source.parent] = sorted(source.parent.glob("*.cpp"))
        is_alone = re.search(r"^(int main|void fuzz)\(", source.read_text(), re.MULTILINE)
        unit = source if is_alone else source.parent
        sources[unit].append(source)
        flags[unit] = max(flags[unit], parsing_flags(entry["command"]), key=len)

    def check(unit: Path) -> bool:
        joined = build / "tidy" / ("-".join(unit.relative_to(ROOT).parts) + ".cpp")
        joined.parent.mkdir(exist_ok=True)
        joined.write_text(
            "".join(f'#include "{source}"\n' for source in sorted(set(sources[unit])))
        )
        config = f"--config-file={ROOT / '.clang-tidy'}"
        command = ["clang-tidy-19", "--quiet", config, str(joined), "--", *flags[unit]]
        result = subprocess.run(
            command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, check=False
        )
        sys.stdout.buffer.write(result.stdout + (result.stderr if result.returncode else b""))
        return result.returncode == 0

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return 0 if all(list(pool.map(check, sources))) else 1


if __name__ == "__main__":
    sys.exit(main())
