"""tidy.py BUILD [PATTERN] runs clang-tidy on each unit of a build, or on those that match.

Most of its time goes on the standard headers. The build's joined units parse them less often, and
version 22 does not run its checks on them, which makes it five times as fast as version 19.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

CONFIG = Path(__file__).resolve().parents[1] / ".clang-tidy"


def check(source: str, command: str) -> bool:
    words = shlex.split(command)
    flags = [
        word
        for before, word in zip(words, words[1:], strict=False)
        if word.startswith(("-I", "-D", "-std", "-isystem")) or before == "-isystem"
    ]
    if "mingw32" in words[0]:
        flags.append("--target=x86_64-w64-mingw32")
    tidy = ["clang-tidy-22", "--quiet", f"--config-file={CONFIG}", source, "--", *flags]
    result = subprocess.run(tidy, capture_output=True, check=False)
    sys.stdout.buffer.write(result.stdout + (result.stderr if result.returncode else b""))
    return result.returncode == 0


def main() -> int:
    entries = json.loads(Path(sys.argv[1], "compile_commands.json").read_text())
    pattern = sys.argv[2] if len(sys.argv) > 2 else ""
    commands = {
        entry["file"]: entry["command"]
        for entry in entries
        if re.search(pattern, os.path.relpath(entry["file"], entry["directory"]))
        and "cmake_pch" not in entry["file"]
    }
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return 0 if all(list(pool.map(check, commands, commands.values()))) else 1


if __name__ == "__main__":
    sys.exit(main())
