# Wrong: stops at any line with a 0 in it, and not only at "0 0".
def colour(lengths):
    ways = [1] + [0] * 64
    for length in sorted(lengths):
        ways = [1] + [ways[k] + ways[k - 1] * max(0, length - k + 1) for k in range(1, 65)]
    return ways


while True:
    n, k = map(int, input().split())
    if n == 0 or k == 0:
        break
    light, dark = (colour(n - abs(d) for d in range(1 - n, n) if d % 2 == odd) for odd in (0, 1))
    print(sum(light[i] * dark[k - i] for i in range(k + 1)))
