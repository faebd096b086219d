"""The textbook search for the domino problems, with one slip chosen by its second argument."""

import sys

problem, slip = sys.argv[1:]
digits = [int(digit) for digit in sys.stdin.read() if digit.isdigit()]
width = 7 if problem == "boj1553" else 8
BONES = [(a, b) for a in range(7) for b in range(a, 7)]


def layouts(pips, bones, used):
    if None not in bones:
        yield bones
        return
    cell = bones.index(None)
    may_lie = slip == "row-wrap" or (cell + 1) % width
    for other in (cell + width, cell + 1 if may_lie else 56):
        if other < 56 and bones[other] is None:
            pair = (pips[cell], pips[other])
            key = pair if slip == "ordered-pairs" else tuple(sorted(pair))
            if key not in used:
                bones[cell] = bones[other] = key
                yield from layouts(pips, bones, used | {key})
                bones[cell] = bones[other] = None


for number, start in enumerate(range(0, len(digits), 56), 1):
    pips = digits[start : start + 56]
    found = layouts(pips, [None] * 56, frozenset())
    if problem == "boj1553":
        print(int(any(found)) if slip == "first-layout-only" else sum(1 for _ in found))
        continue
    print(f"Layout #{number}:", *pips, f"Maps resulting from layout #{number} are:")
    count = 0
    for bones in found:
        print(*(BONES.index(bone) + (slip != "bones-from-zero") for bone in bones))
        count += 1
    print(f"There are {count} solution(s) for layout #{number}.")
