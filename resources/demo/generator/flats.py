"""Draws the flats, which are the floor and ceiling textures."""

from .canvas import Canvas
from .motifs import masonry, planks
from .numeric import chance, cos, length, sin
from .palette import CHALK, CLAY, FIRE, GOLD, IRON, MOSS, SAND, SKY, SLATE, TEAL, WOOD, Ramp

_WHOLE = (0, 0, 64, 64)


def _plain(ramp: Ramp, shade: float) -> Canvas:
    c = Canvas(64, 64)
    c.fill(_WHOLE, ramp, shade)
    return c


def _paving() -> Canvas:
    c = _plain(SAND, 7)
    stones = [(0, 0, 32, 32), (32, 0, 32, 16), (32, 16, 16, 16), (48, 16, 16, 32)]
    stones += [(0, 32, 16, 16), (16, 32, 32, 32), (48, 48, 32, 16)]
    for i, (x, y, width, height) in enumerate(stones):
        c.bevel((x, y, width - 1, height - 1), SAND, 10 + 1.6 * chance(i, 2), 1)
    return c.weather(40, 0.9)


def _tiles() -> Canvas:
    c = masonry((64, 64), (64, 64), CHALK, 11, 41)
    for x, y in c.points():
        distance = abs(x - 31.5) + abs(y - 31.5)
        if distance > 48:
            c.put(x, y, TEAL, 7 if distance > 51 else 4)
        elif 30 < distance < 33:
            c.light(x, y, -2.5)
        elif distance < 9:
            c.put(x, y, CLAY, 9)
    return c.weather(42, 0.5)


def _grass() -> Canvas:
    c = _plain(MOSS, 8.4).weather(43, 1.5)
    for i in range(150):
        x, y = int(64 * chance(i, 1, 44)), int(64 * chance(i, 2, 44))
        for row, amount in enumerate((2, 1, -1.5)):
            c.light(x, y + row, amount)
        if i < 5:
            c.put(x, y, GOLD if i % 2 else CHALK, 14)
    return c


def _water(frame: int) -> Canvas:
    """Draws ripples along the edges of Voronoi cells, whose points move in a circle over four frames."""
    c = Canvas(64, 64)
    points = []
    for i in range(16):
        angle = 90 * frame + 360 * chance(i, 0, 45)
        points.append(
            (
                i % 4 * 16 + 12 * chance(i, 1, 45) + 1.6 * cos(angle),
                i // 4 * 16 + 12 * chance(i, 2, 45) + 1.6 * sin(angle),
            )
        )
    for x, y in c.points():
        near = sorted(length((x - px + 32) % 64 - 32, (y - py + 32) % 64 - 32) for px, py in points)
        c.put(x, y, TEAL, 7.6 + near[0] / 7 + max(0, 2.6 - 1.4 * (near[1] - near[0])))
    return c


def _boards() -> Canvas:
    c = Canvas(64, 64)
    planks(c, _WHOLE, 8, 9)
    for x in range(0, 64, 8):
        c.fill((x, x * 3, 8, 1), WOOD, 5)
    return c


def _coffer() -> Canvas:
    c = _boards()
    c.bevel((6, 6, 52, 52), WOOD, 6, -2)
    c.bevel((10, 10, 44, 44), TEAL, 5, -2)
    c.dome((32, 32), 5, GOLD, 12)
    return c


def _glow() -> Canvas:
    c = _plain(IRON, 4)
    for x, y in c.points():
        if 2 <= x % 16 < 15 and 2 <= y % 16 < 15:
            c.put(x, y, FIRE, 15 - length(x - 32, y - 32) / 8)
    return c


def _plate() -> Canvas:
    c = Canvas(64, 64)
    c.bevel(_WHOLE, GOLD, 9)
    c.bevel((4, 4, 56, 56), IRON, 7, -2)
    for x, y in c.points((0, 0, 6, 6)):
        c.bevel((10 + 8 * x, 10 + 8 * y, 4, 4), IRON, 9)
    return c.weather(46)


def flats() -> dict[str, Canvas]:
    return {
        "BOARDS": _boards(),
        "COBBLES": masonry((64, 64), (16, 16), SLATE, 8, 47),
        "COFFER": _coffer(),
        "GLOW": _glow(),
        "GRASS": _grass(),
        "MARBLE": masonry((64, 64), (32, 32), CHALK, 12, 48),
        "PAVING": _paving(),
        "PLATE": _plate(),
        "TILES": _tiles(),
        # Engines animate every flat between the first and the last, so these stay together.
        **{f"FWATER{frame + 1}": _water(frame) for frame in range(4)},
        "F_SKY1": _plain(SKY, 8),
    }
