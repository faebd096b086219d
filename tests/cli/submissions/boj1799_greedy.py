# Wrong: takes every safe cell as it comes.
n = int(input())
diagonals, antidiagonals = set(), set()
for r in range(n):
    for c, cell in enumerate(input().split()):
        if cell == "1" and r - c not in diagonals and r + c not in antidiagonals:
            diagonals.add(r - c)
            antidiagonals.add(r + c)
print(len(diagonals))
