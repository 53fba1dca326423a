"""For each game of `scripts/bench rules`, the memoised script that a student would write.

It prints the answer and the microseconds. Small starts are asked first, so that recursion stays shallow.
"""
import sys
import time
from functools import cache
from math import gcd, isqrt


def mex(values: set[int]) -> int:
    least = 0
    while least in values:
        least += 1
    return least


@cache
def few(n: int) -> int:
    return mex({few(n - k) for k in (1, 3, 4) if k <= n})


@cache
def squares(n: int) -> int:
    return mex({squares(n - k * k) for k in range(1, isqrt(n) + 1)})


@cache
def divisors(n: int) -> int:
    small = [d for d in range(1, isqrt(n) + 1) if n % d == 0]
    return mex({divisors(n - d) for d in small + [n // d for d in small] if d < n})


@cache
def coprime(n: int) -> int:
    return mex({coprime(n - k) for k in range(1, n + 1) if gcd(n, k) == 1})


@cache
def grundy(n: int) -> int:
    return mex({grundy(i) ^ grundy(n - i) for i in range(1, (n + 1) // 2)})


@cache
def wythoff(a: int, b: int) -> int:
    straight = {wythoff(i, b) for i in range(a)} | {wythoff(a, i) for i in range(b)}
    return mex(straight | {wythoff(a - k, b - k) for k in range(1, min(a, b) + 1)})


@cache
def kayles(rows: tuple[int, ...]) -> int:
    """The moves left under misère."""
    lengths = [
        1 + kayles(tuple(sorted(filter(None, rows[:at] + rows[at + 1 :] + (part, kept - part)))))
        for at, row in enumerate(rows)
        if at == 0 or rows[at - 1] != row
        for kept in (row - 1, row - 2)
        for part in range(kept // 2 + 1)
    ]
    return min((length for length in lengths if length % 2 == 0), default=max(lengths, default=0))


game, size, began = sys.argv[1], int(sys.argv[2]), time.perf_counter()
if game == "kayles":
    answer = kayles((size,))
elif game == "wythoff":
    answer = wythoff(size, size)
else:
    answer = list(map(globals()[game], range(size + 1)))[-1]
print(answer, round((time.perf_counter() - began) * 1e6))
