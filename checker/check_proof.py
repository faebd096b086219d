#!/usr/bin/env python3
"""Checks a setpiece proof of a count, trusting nothing in it, and prints the count.

usage: check_proof.py INPUT PROOF [dominoes | cover]

INPUT is a plain grid of pips, or an exact-cover problem in Knuth's format or as rows of 0 and 1.
The last word says which, for a text that could be either. The exit status is 1 if the proof does
not hold, and 2 if a file cannot be read. docs/proofs.md gives the rules.

Items and options are numbered from 1. The literal +k says that option k is chosen, and -k that it
is dead. An option maps each of its items to a colour, or to 0 for none.
"""

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

Bounds = dict[int, tuple[int, int]]
Options = dict[int, dict[int, int]]
Holds = list[list[tuple[int, int]]]  # for each option of a part: its binding items, with colours
Steps = Iterator[list[str]]


def require(holds: object, reason: str) -> None:
    if not holds:
        raise ValueError(reason)


def integer(word: str) -> int:
    require(re.fullmatch("-?[0-9]{1,18}", word), f"{word[:40]!r} is no integer of up to 18 digits")
    return int(word)


def read_grid(text: str) -> tuple[Bounds, Options]:
    """The items are the cells and the dominoes, and an option is a place for a domino."""
    if "\n" not in text.strip():
        text = text.replace("/", "\n")
    require(not re.search(r"(^|[,\t]) *[,\t]|[,\t] *$", text, re.M), "write an empty cell as #")
    lines = [words for line in text.split("\n") if (words := line.replace(",", " ").split())]
    while lines and re.match(r"[^\W\d]{2}", lines[0][0]):  # a title
        del lines[0]
    is_packed = all(len(words) == 1 for words in lines[1:] or lines)
    rows = [list(words[0]) if is_packed and len(words) == 1 else words for words in lines]
    if len(rows) > 1 and len(lines[0]) <= 2 and len(rows[0]) != len(rows[1]):  # a header
        del rows[0]
    require(len({len(row) for row in rows}) == 1, "this is no grid of rows of one length")
    pips = {
        (r, c): integer(word)
        for r, row in enumerate(rows)
        for c, word in enumerate(row)
        if word not in ("#", ".", "-1")
    }
    rank = {pip: k for k, pip in enumerate(sorted(set(pips.values())))}
    size = round(len(pips) ** 0.5)
    require(0 < len(rank) <= size and size * (size + 1) == len(pips), "the pips fit no domino set")
    cell = {place: k for k, place in enumerate(pips, 1)}
    options: Options = {}
    for r, c in pips:
        for other in ((r, c + 1), (r + 1, c)):
            if other in pips:
                low, high = sorted((rank[pips[r, c]], rank[pips[other]]))
                domino = len(pips) + high * (high + 1) // 2 + low + 1
                options[len(options) + 1] = {cell[r, c]: 0, cell[other]: 0, domino: 0}
    return dict.fromkeys(range(1, len(pips) * 3 // 2 + 1), (1, 1)), options


def read_dlx(text: str) -> tuple[Bounds, Options]:
    """An option with no primary item is given no items at all."""
    lines = [re.findall("[^ \t\v\f\x1a\xa0\u3000\u200b\ufeff]+", line) for line in text.split("\n")]
    head, *rest = [words for words in lines if words and words[0][0] != "|"] or [[]]
    primary, _, secondary = " ".join(head).partition(" |")
    named = [word.rpartition("|")[::2] for word in primary.split(" ")]
    primaries = len(named)
    named += [("0:1", word) for word in secondary.split(" ") if word]
    number = {name: k for k, (_, name) in enumerate(named, 1) if not re.search("^$|[:|]", name)}
    require(len(number) == len(named), "an item's name is bad, or is there twice")
    bounds: Bounds = {}
    for times, name in named:
        least, colon, most = (times or "1").partition(":")
        bounds[number[name]] = (integer(least or "0"), integer(most if colon else least))
    require(all(0 <= least <= most > 0 for least, most in bounds.values()), "bad bounds")
    options: Options = {}
    colours = {"": 0}
    for words in rest:
        members = {}
        for name, _, colour in (word.partition(":") for word in words):
            require(name in number and number[name] not in members, f"bad item {name!r}")
            require(number[name] > primaries or not colour, f"{name!r} takes no colour")
            members[number[name]] = colours.setdefault(colour, len(colours))
        options[len(options) + 1] = members if min(members) <= primaries else {}
    # Nearly any word can name an item, so other forms can pass for items that no option holds.
    held = {item for members in options.values() for item in members}
    for _, name in named[:primaries]:
        is_foreign = re.search(r"^(//|/\*|#|%|;|--|<$)" if options else r"\W", name)
        require(number[name] in held or not is_foreign, f"{name[:40]!r} is not in Knuth's format")
    return bounds, options


def read_matrix(text: str) -> tuple[Bounds, Options]:
    """The items are the columns, and the options are the rows."""
    lines = [line.strip(" ") for line in text.split("\n") if line.strip()]
    gap = re.sub("[01].*", "", lines[0][1:] if lines else "")
    is_row = re.compile(f"[01]({re.escape(gap)}[01])*").fullmatch
    require(re.fullmatch(r" *[,;\t]? *", gap) and all(map(is_row, lines)), "this is no 0/1 matrix")
    rows = [re.findall("[01]", line) for line in lines]
    require(len({len(row) for row in rows}) == 1, "this is no matrix of rows of one length")
    ones = [{item: 0 for item, cell in enumerate(row, 1) if cell == "1"} for row in rows]
    return dict.fromkeys(range(1, len(rows[0]) + 1), (1, 1)), dict(enumerate(ones, 1))


def read_input(text: str, asked: str | None) -> tuple[str, Bounds, Options]:
    """The text or the user decides what the problem is, and never the proof."""
    readings, faults = [], []
    for kind, read in (("dominoes", read_grid), ("cover", read_dlx), ("cover", read_matrix)):
        try:
            if asked in (None, kind):
                readings.append((kind, *read(text)))
        except ValueError as fault:
            faults.append(f"as {read.__name__.removeprefix('read_')}, {fault}")
    require(readings, "; ".join(faults) or "the last word must be dominoes or cover")
    kinds = [kind for kind, _, _ in readings]
    if kinds[0] == "dominoes" and re.fullmatch(r"[^\w]*([01][^\w]*){2,6}", text):
        return readings[0]  # every grid of double-1 is a matrix too
    require(len(set(kinds)) == 1, "this reads as both dominoes and cover: add the word for one")
    require(len(kinds) == 1, "this could be a 0/1 matrix: end its line of items with ' |' if not")
    return readings[0]


class State:
    """What is decided; and how many more holders each item needs, has room for, and has open."""

    def __init__(self, bounds: Bounds, options: Options, version: int) -> None:
        self.version = version  # of the proof's format
        self.options = options
        self.holders: dict[int, list[int]] = {item: [] for item in bounds}
        for option, members in options.items():
            for item in members:
                self.holders[item].append(option)
        self.need = {item: least for item, (least, _) in bounds.items()}
        self.room = {item: most for item, (_, most) in bounds.items()}
        self.open = {item: len(holders) for item, holders in self.holders.items()}
        self.fate = [0] * (len(options) + 1)  # each option's literal, or 0 while it is open
        self.trail: list[int] = []
        self.watches: dict[int, list[list[int]]] = defaultdict(list)  # lemmas, by two literals each
        self.kept: dict[object, int] = {}  # the counts of parts

    def still_open(self, options: Iterable[int]) -> list[int]:
        return [option for option in options if not self.fate[option]]

    def start(self) -> bool:
        forced = [-option for option, members in self.options.items() if not members]
        for item, need in self.need.items():
            forced += self.holders[item] if self.open[item] == need else []
        return all(self.open[i] >= need for i, need in self.need.items()) and self.assume(forced)

    def assume(self, literals: Iterable[int]) -> bool:
        """Decides these, and all that follows. False at a contradiction, which must be undone."""
        queue, is_possible = list(literals), True
        for literal in queue:
            option = abs(literal)
            if self.fate[option] == literal:
                continue
            if self.fate[option] or not is_possible:
                return False
            self.fate[option] = literal
            self.trail.append(literal)
            for item, colour in self.options[option].items():
                self.open[item] -= 1
                if literal > 0:
                    self.need[item] -= 1
                    self.room[item] -= 1
                    if self.room[item] == 0:
                        rivals = self.still_open(self.holders[item])
                        queue += [-r for r in rivals if not 0 < colour == self.options[r][item]]
                elif self.open[item] < self.need[item]:
                    is_possible = False
                elif self.open[item] == self.need[item]:
                    queue += self.still_open(self.holders[item])
            if literal in self.watches:
                self.follow_lemmas(literal, queue)
        return is_possible

    def follow_lemmas(self, literal: int, queue: list[int]) -> None:
        """A lemma waits on its first two literals. Once all but one hold, that one cannot."""
        for lemma in self.watches.pop(literal):
            other = lemma[0] + lemma[1] - literal
            if self.fate[abs(other)] != -other:
                for at in range(2, len(lemma)):
                    if self.fate[abs(lemma[at])] != lemma[at]:
                        lemma[0], lemma[1], lemma[at] = other, lemma[at], literal
                        self.watches[lemma[1]].append(lemma)
                        break
                else:
                    queue.append(-other)
            if literal in lemma[:2]:
                self.watches[literal].append(lemma)

    def forbid(self, literals: list[int]) -> bool:
        """From now on these do not all hold."""
        if any(self.fate[abs(literal)] == -literal for literal in literals):
            return True
        lemma = [literal for literal in literals if not self.fate[abs(literal)]]
        if len(lemma) < 2:
            return len(lemma) == 1 and self.assume([-lemma[0]])
        self.watches[lemma[0]].append(lemma)
        self.watches[lemma[1]].append(lemma)
        return True

    def undo_to(self, decided: int) -> None:
        while len(self.trail) > decided:
            literal = self.trail.pop()
            self.fate[abs(literal)] = 0
            for item in self.options[abs(literal)]:
                self.open[item] += 1
                if literal > 0:
                    self.need[item] += 1
                    self.room[item] += 1

    def is_binding(self, item: int) -> bool:
        """Whether some set of its open holders would break its bounds, or clash on its colour."""
        if self.need[item] > 0 or self.open[item] <= max(self.room[item], 1):
            return self.need[item] > 0
        colours = {self.options[option][item] for option in self.still_open(self.holders[item])}
        return len(colours) > 1 or 0 in colours

    def part_with(self, first: int) -> tuple[set[int], set[int]]:
        """The open options that binding items join to this one, and those items."""
        part, items, queue = {first}, set(), [first]
        for option in queue:
            for item in self.options[option]:
                if item not in items and self.is_binding(item):
                    items.add(item)
                    queue += [o for o in self.still_open(self.holders[item]) if o not in part]
                    part.update(self.still_open(self.holders[item]))
        return part, items


def search(holds: Holds, need: dict[int, int], room: dict[int, int]) -> int:
    """Counts a part by backtracking, on bit sets of its options."""
    holders: dict[int, int] = defaultdict(int)
    sharers: dict[tuple[int, int], int] = defaultdict(int)
    for bit, members in enumerate(holds):
        for item, colour in members:
            holders[item] |= 1 << bit
            sharers[item, colour] |= (colour > 0) << bit

    def count(live: int, needed: list[int]) -> int:
        total, choices = 1, live
        if needed:
            spare = [(live & holders[item]).bit_count() - need[item] for item in needed]
            tightest = holders[needed[spare.index(fewest := min(spare))]]
            total, choices = 0, live & tightest if fewest >= 0 else 0
        while choices:  # Each solution is counted under the first of the choices that it has.
            first = choices & -choices
            choices, live = choices ^ first, live ^ first
            rest, members = live, holds[first.bit_length() - 1]
            for item, colour in members:
                need[item], room[item] = need[item] - 1, room[item] - 1
                if room[item] == 0:
                    rest ^= rest & (holders[item] ^ sharers[item, colour])
            total += count(rest, [item for item in needed if need[item] > 0])
            for item, _ in members:
                need[item], room[item] = need[item] + 1, room[item] + 1
        return total

    return count(2 ** len(holds) - 1, [item for item in need if need[item] > 0])


def sweep(holds: Holds, need: dict[int, int], room: dict[int, int]) -> int:
    """Counts a part a group of options at a time. A key has a field for each item in play: 0, or
    its number of holders, or 1 + their colour. Partial solutions with one key are merged."""
    rank = {item: k for k, item in enumerate(need)}
    groups = defaultdict(list)  # no solution has two options of a group
    for k, members in enumerate(holds):
        places = [(not need[item] == room[item] == 1, rank[item]) for item, _ in members]
        is_alone, pivot = min(places, default=(True, 0))
        groups[pivot, k if is_alone else -1].append(members)
    holders = Counter(item for members in holds for item, _ in members)
    width = max([1, *(room[i] + colour for members in holds for i, colour in members)]).bit_length()
    ones, to_come, counts = 2**width - 1, holders.copy(), {0: 1}
    shift: dict[int, int] = {}
    spare: list[int] = []
    for _, group in sorted(groups.items()):
        to_come.subtract(touched := [item for members in group for item, _ in members])
        for item in set(touched).difference(shift):
            shift[item] = spare.pop() if spare else width * len(shift)
        rows, kept = list(counts.items()), -1
        for members in group:
            plain = sum(1 << shift[i] for i, colour in members if room[i] == 1 and not colour)
            moved = [(key + plain, n) for key, n in counts.items() if not key & plain * ones]
            for item, colour in members:
                at, fits = shift[item], (0, colour + 1)
                if colour:
                    moved = [(k | fits[1] << at, n) for k, n in moved if k >> at & ones in fits]
                elif 1 < room[item] == holders[item]:  # past its need, all numbers are alike
                    moved = [(k + ((k >> at & ones < need[item]) << at), n) for k, n in moved]
                elif room[item] > 1:
                    moved = [(k + (1 << at), n) for k, n in moved if k >> at & ones < room[item]]
            rows += moved
        for item in {item for item in touched if not to_come[item]}:
            spare.append(at := shift.pop(item))
            rows = [(key, n) for key, n in rows if key >> at & ones >= need[item]]
            kept &= ~(ones << at)
        counts = defaultdict(int)
        for key, n in rows:
            counts[key & kept] += n
    return sum(counts.values())


def count_block(state: State, steps: Steps, block: set[int], is_possible: bool) -> int:
    """Follows steps to their `end`. The count so far is total + product * (what is open)."""
    total, product, has_long_lemma = 0, int(is_possible), False
    while (step := next(steps)) != ["end"]:
        (rule, *words), decided = step, len(state.trail)
        require(rule == "lemma" or not has_long_lemma, "only lemmas may follow a long lemma")
        require(rule in ("lemma", "case") or product, "this block has nothing left to count")
        named = block if product else state.options.keys()
        if rule == "lemma":
            literals = [integer(word) for word in words]
            require(
                len({abs(k) for k in literals if abs(k) in named}) == len(words),
                "bad or repeated options",
            )
            has_long_lemma |= len(literals) > 1
            if product and state.assume(literals):
                require(not state.still_open(block), "neither a contradiction nor a solution")
                total += product
            state.undo_to(decided)
            product *= product > 0 and state.forbid(literals)
        elif rule == "case":
            require(len(words) == 1 and (option := integer(words[0])) in named, "bad option")
            inner, is_viable = set(state.still_open(block)), product > 0 and state.assume([option])
            total += product * count_block(state, steps, inner, is_viable)
            state.undo_to(decided)
            product *= product > 0 and state.assume([-option])
        elif rule == "weights":
            heavy = too_heavy(state, state.still_open(block), [integer(word) for word in words])
            product *= state.assume(-option for option in heavy)
        elif rule in ("inequality", "congruence") and state.version >= 2:
            refute(state, state.still_open(block), rule, [integer(word) for word in words])
            product = 0
        else:
            product *= count_part(state, steps, block, step)
            state.undo_to(decided)
    require(not product or not state.still_open(block), "options of this block are left open")
    state.watches.clear()
    return total + product


def too_heavy(state: State, options: list[int], weights: list[int]) -> list[int]:
    """No option weighs less than 0, so none in a solution outweighs the whole solution."""
    needed = sorted({item for o in options for item in state.options[o] if state.need[item] > 0})
    require(len(weights) == len(needed), f"there are {len(needed)} needed items")
    weight = dict(zip(needed, weights, strict=True))
    most = sum(max(w * state.need[item], w * state.room[item]) for item, w in weight.items())
    heft = {o: sum([weight.get(item, 0) for item in state.options[o]]) for o in options}
    require(min(heft.values(), default=0) >= 0, "an option weighs less than 0")
    return [option for option in options if heft[option] > most]


def refute(state: State, options: list[int], rule: str, numbers: list[int]) -> None:
    """A solution's weight by its options cannot be its weight by the items' bounds."""
    modulus = numbers.pop(0) if rule == "congruence" and numbers else 0
    weight = dict(zip(numbers[::2], numbers[1::2], strict=False))
    held = {item for option in options for item in state.options[option]}
    require(2 * len(held.intersection(weight)) == len(numbers), "bad or repeated items")
    least = {item: max(state.need[item], 0) for item in weight}
    most = {item: min(max(state.room[item], 0), state.open[item]) for item in weight}
    total = sum(max(w * least[item], w * most[item]) for item, w in weight.items())
    hefts = [sum(weight.get(i, 0) for i, c in state.options[o].items() if not c) for o in options]
    if rule == "inequality":
        require(sum(min(heft, 0) for heft in hefts) > total, "the lightest options are in bounds")
    else:
        require(modulus > 1 and least == most, "bad modulus, or an item that is not exact")
        require(not any(heft % modulus for heft in hefts), "an option weighs no multiple of it")
        require(total % modulus, "the items weigh a multiple of it")


def count_part(state: State, steps: Steps, block: set[int], step: list[str]) -> int:
    """Takes a part out of the block, and counts it in one of four ways."""
    require(len(words := step[1:] if step[0] == "keep" else step) >= 4, "there is no such rule")
    rule, first, size, claim, *hints = words
    require(integer(first) in block and not state.fate[int(first)], "the option is not open here")
    part, items = state.part_with(int(first))
    require(len(part) == integer(size), f"the part has {len(part)} options")
    require({*map(integer, hints)} <= items, "an item does not bind this part")
    block -= part
    need = {item: max(state.need[item], 0) for item in [*map(int, hints), *sorted(items)]}
    room = {item: min(state.room[item], state.open[item]) for item in items}
    key = (frozenset(part), frozenset(need.items()), frozenset(room.items()))
    if rule in ("search", "sweep"):
        holds = [[(i, c) for i, c in state.options[o].items() if i in items] for o in sorted(part)]
        count = (search if rule == "search" else sweep)(holds, need, room)
    else:
        require(rule in ("part", "same") and not hints, "there is no such rule")
        require(rule == "part" or key in state.kept, "no such part was kept")
        count = count_block(state, steps, part, True) if rule == "part" else state.kept[key]
    require(str(count) == claim, f"the count is {count}")
    if step[0] == "keep":
        state.kept[key] = count
    return count


def main(input_path: str, proof_path: str, asked: str | None = None) -> int:
    place, status = proof_path, 2

    def read_steps() -> Steps:
        nonlocal place
        with open(proof_path, encoding="utf-8-sig", errors="replace") as proof:
            for number, line in enumerate(proof, 1):
                if words := re.findall("[^ \t\n]+", line):
                    place = f"{proof_path}: line {number}: {words[0][:40]!r}"
                    yield words

    try:
        steps = read_steps()
        title = re.fullmatch("setpiece proof ([12])", " ".join(next(steps, [])))
        version = int(title[1]) if title else 0
        require(version, "this is no proof of version 1 or 2")
        status = 1
        heading = " ".join(next(steps)) + "\n" + " ".join(next(steps))
        require(
            re.fullmatch(r"problem (dominoes|cover) \S+ \S+\ncount \S+", heading), "bad heading"
        )
        _, claimed, *sizes, _, claim = heading.split()
        place, status = input_path, 2
        text = Path(input_path).read_text("utf-8-sig", "surrogateescape")
        kind, bounds, options = read_input(text, asked)
        state, status = State(bounds, options, version), 1
        is_converted = kind == "cover" and text.startswith("c0 ")  # by `dominoes convert --to dlx`
        require(claimed == kind or is_converted, f"read as {kind}, but the proof is for {claimed}")
        require([*map(integer, sizes)] == [len(bounds), len(options)], "not the proof's problem")
        count = count_block(state, steps, set(options), state.start())
        require(str(count) == claim, f"the count is {count}")
        require(not next(steps, []), "a step follows the last end")
    except (ValueError, OSError, StopIteration) as fault:
        print(f"{place}: {str(fault) or 'the proof stops too soon'}", file=sys.stderr)
        return status
    print(f"{input_path} was read as {kind}", file=sys.stderr)
    print(count)
    return 0


if __name__ == "__main__":
    sys.setrecursionlimit(10**9)
    sys.set_int_max_str_digits(0)
    if len(sys.argv) not in (3, 4):
        print(__doc__, file=sys.stderr)
        sys.exit(2)
    sys.exit(main(*sys.argv[1:]))
