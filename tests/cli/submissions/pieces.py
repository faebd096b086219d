"""A matching solution of the piece problems, with one slip chosen by its second argument."""

import sys

problem, slip = sys.argv[1:]
sys.setrecursionlimit(20000)
tokens = iter(sys.stdin.read().split())
holder = {}


def most(grid, steps):
    def line(r, c, dr, dc):
        stops = "#0" if slip == "holes-as-walls" else "" if slip == "walls-as-holes" else "#"
        while r >= dr and 0 <= c - dc < len(grid[0]) and grid[r - dr][c - dc] not in stops:
            r, c = r - dr, c - dc
        return r, c

    def place(left, asked):
        for right in sorted(edges[left], key=holder.__contains__):
            if right not in asked:
                asked.add(right)
                if right not in holder or place(holder[right], asked):
                    holder[right] = left
                    return True
        return False

    if slip != "stale-matching":
        holder.clear()
    for r, row in enumerate(grid):
        for c, cell in enumerate(row):
            if cell == "1" and (slip != "light-cells-only" or (r + c) % 2 == 0):
                edges.setdefault(line(r, c, *steps[0]), []).append(line(r, c, *steps[1]))
    lefts = list(edges)
    found = sum(place(left, set()) for left in lefts)
    for left in lefts:
        edges[left] = []
    return found


edges = {}
BISHOP, ROOK = [(1, 1), (1, -1)], [(0, 1), (1, 0)]
n = int(next(tokens))
if problem == "boj1799":
    board = [[next(tokens) for _ in range(n)] for _ in range(n)]
    print(
        2 * n - 2 if slip == "full-formula" and "0" not in sum(board, []) else most(board, BISHOP)
    )
elif problem == "boj2570":
    board = [["1"] * n for _ in range(n)]
    first = 0 if slip == "counts-from-zero" else 1
    for _ in range(int(next(tokens))):
        r, c = int(next(tokens)), int(next(tokens))
        board[r - first][c - first] = "#"
    print(most(board, BISHOP))
elif problem == "boj1760":
    m = int(next(tokens))
    if slip == "sides-exchanged":
        n, m = m, n
    print(most([["10#"[int(next(tokens))] for _ in range(m)] for _ in range(n)], ROOK))
else:
    while n:
        print(most([next(tokens).replace(".", "1").replace("X", "#") for _ in range(n)], ROOK))
        n = int(next(tokens))
