"""Rules of docs/developing.md that no compiler enforces."""

import re

from pages import ROOT

FRONT_ENDS = ("cli", "packaging", "print", "python", "web/bridge")
CATALOGUE = ROOT / "src" / "support" / "korean.cpp"
LITERAL = r'"(?:[^"\\\n]|\\.)*"'


def sources(*folders):
    paths = [path for folder in folders for path in (ROOT / folder).rglob("*.[ch]pp")]
    return {path: path.read_text(encoding="utf-8") for path in paths}


def phrases(code):
    """Each string, with adjacent literals joined."""
    runs = re.findall(rf"'\\?.'|//.*|((?:{LITERAL}\s*)+)", code)
    return ["".join(part[1:-1] for part in re.findall(LITERAL, run)) for run in runs if run]


def test_front_ends_include_only_their_own_and_the_installed_headers():
    installed = {f"setpiece/{path.name}" for path in (ROOT / "include/setpiece").glob("*.hpp")}
    for folder in FRONT_ENDS:
        for path, code in sources(folder).items():
            homes = (path.parent, ROOT / folder, ROOT / "cli")
            for header in set(re.findall(r'#include "(.*)"', code)) - installed:
                assert ".." not in header and any((home / header).exists() for home in homes), path


def test_korean_is_in_the_catalogue_alone():
    code = sources("include", "src", *FRONT_ENDS)
    assert [path for path, text in code.items() if re.search("[가-힣]", text)] == [CATALOGUE]


def test_the_catalogue_and_the_code_have_the_same_english():
    code = sources("include", "src", "cli")
    entries = phrases(code.pop(CATALOGUE))[1:]
    korean = dict(zip(entries[::2], entries[1::2], strict=True))
    assert korean.keys() <= {phrase for text in code.values() for phrase in phrases(text)}
    for text in code.values():
        for said in re.findall(rf"(?:\bsay\(|\btranslate\([^,()]+,)\s*((?:{LITERAL}\s*)+)", text):
            assert phrases(said)[0] in korean
