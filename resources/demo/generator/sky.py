"""Draws an evening sky over mountains. It has no sun, because it repeats four times around the view."""

from .canvas import Canvas
from .numeric import ease
from .palette import CLOUD, HAZE, SKY


def _cloud(c: Canvas, x: int, y: int) -> float:
    density = c.noise(x, y, (64, 16), 21) + 0.5 * c.noise(x + 9, y, (32, 4), 22)
    density += 0.22 * c.noise(x, y, (8, 4), 23)
    # The top rows have no clouds, because renderers stretch them up to the zenith.
    return density - 0.8 * (1 - ease(y / 16)) - 0.7 * ease((y - 46) / 30)


def _ridge(c: Canvas, x: int, seed: int) -> float:
    peaks = 1 - abs(x % 128 - 64) / 32
    return 0.45 * peaks + c.noise(x, 0, (32, 8), seed) + 0.3 * c.noise(x, 0, (8, 8), seed + 1)


def sky() -> Canvas:
    c = Canvas(256, 128)
    for x, y in c.points():
        c.put(x, y, SKY, y * 0.39 + 0.4 * ((x + y) % 2))
        density = _cloud(c, x, y)
        if density > 0.13:
            underside = density - _cloud(c, x, y + 2)
            c.put(x, y, CLOUD, 4 + y / 7 + 13 * underside + 3 * (density - 0.13))
    for layer, (row, height, shade) in enumerate(((76, 15, 10), (87, 10, 7), (97, 6, 4))):
        for x in range(256):
            top = round(row - height * _ridge(c, x + 47 * layer, 30 + 2 * layer))
            for y in range(top, 128):
                slope = x + 47 * layer + (y - top) // 2
                lit = _ridge(c, slope + 2, 30 + 2 * layer) > _ridge(c, slope - 2, 30 + 2 * layer)
                c.put(x, y, HAZE, shade + (1.6 * lit * (1 - ease((y - top) / 16))) + (y == top))
    return c
