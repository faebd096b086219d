"""The code blocks of the README and the manual."""

import re
import textwrap
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = [*sorted(ROOT.glob("README*.md")), *sorted(ROOT.glob("docs/*.md"))]
FENCE = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.DOTALL | re.MULTILINE)


def blocks(page, language):
    found = FENCE.findall(page.read_text(encoding="utf-8"))
    return [textwrap.dedent(code) for marked, code in found if marked == language]


def columns(block):
    """A console block may show two terminals side by side."""
    second = re.match(r"\$ .*?  +(?=\$ )", block)
    if not second:
        return [block]
    sides = slice(second.end()), slice(second.end(), None)
    return ["\n".join(line[side] for line in block.splitlines()) for side in sides]


def commands(page):
    """Each command of the page's console blocks, with the output that is shown below it."""
    for block in blocks(page, "console"):
        for column in columns(block):
            for entry in re.split(r"^\$ ", column, flags=re.MULTILINE)[1:]:
                command, shown = re.fullmatch(r"((?:.*\\\n)*.*)\n?((?s:.*))", entry).groups()
                yield command.strip(), shown
    for block in blocks(page, "sh"):
        yield block, ""
