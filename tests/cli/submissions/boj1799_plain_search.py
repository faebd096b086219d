# Right, but far too slow: it does not split the board by colour.
n = int(input())
cells = [(r, c) for r in range(n) for c, cell in enumerate(input().split()) if cell == "1"]


def best(rest):
    return max(
        (
            1 + best([(y, x) for y, x in rest[i + 1 :] if abs(y - r) != abs(x - c)])
            for i, (r, c) in enumerate(rest)
        ),
        default=0,
    )


print(best(cells))
