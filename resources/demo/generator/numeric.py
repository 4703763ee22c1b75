"""Noise and trigonometry that do not depend on the platform's random numbers or maths library."""

import math
from functools import cache


def sin(degrees: float) -> float:
    # The result is rounded because maths libraries differ in the last bit.
    return round(math.sin(math.radians(degrees)), 9)


def cos(degrees: float) -> float:
    return sin(degrees + 90)


def length(x: float, y: float, z: float = 0) -> float:
    # Unlike hypot, sqrt is exactly specified by IEEE 754.
    return math.sqrt(x * x + y * y + z * z)


def mix(a: float, b: float, t: float) -> float:
    return a + (b - a) * t


def ease(t: float) -> float:
    t = min(1.0, max(0.0, t))
    return t * t * (3 - 2 * t)


@cache
def chance(x: int, y: int = 0, seed: int = 0) -> float:
    """Returns a repeatable pseudo-random number in [0, 1), by hashing the arguments."""
    h = x * 0x3D4F1A97 + y * 0x6B2E95C3 + seed * 0x52C7E3B5 + 0x1F83
    for _ in range(2):
        h &= 0xFFFFFFFF
        h = (h ^ h >> 15) * 0x9A5C3E6D
    return (h >> 8 & 0xFFFFFF) / 0x1000000


def noise(x: float, y: float, cell: tuple[int, int], period: tuple[int, int], seed: int) -> float:
    """Returns tiling value noise in [-0.5, 0.5). `cell` and `period` are in pixels."""
    columns, rows = period[0] // cell[0], period[1] // cell[1]
    i, j = math.floor(x / cell[0]), math.floor(y / cell[1])
    u, v = ease(x / cell[0] - i), ease(y / cell[1] - j)
    a, b, c, d = (chance((i + di) % columns, (j + dj) % rows, seed) for dj in (0, 1) for di in (0, 1))
    return mix(mix(a, b, u), mix(c, d, u), v) - 0.5
