"""Draws the sprites of the pickups."""

from .canvas import Canvas
from .palette import BLUE, CHALK, GOLD, MOSS, RED, TEAL, WOOD, Ramp


def _flask(radius: int, ramp: Ramp) -> Canvas:
    c = Canvas(2 * radius, 2 * radius + 6)
    c.bevel((radius - 3, 3, 6, 6), CHALK, 13)
    c.bevel((radius - 2, 0, 4, 3), WOOD, 14)
    c.dome((radius, radius + 6), radius, ramp, 12)
    c.fill((radius - 3, radius + 3, 2, 2), CHALK, 15)
    return c.outline()


def _chest() -> Canvas:
    c = Canvas(28, 20)
    c.bevel((9, 0, 10, 4), GOLD, 12)
    c.bevel((0, 3, 28, 17), CHALK, 13)
    for x in (2, 23):
        c.bevel((x, 3, 3, 17), WOOD, 11)
    for middle in (11.5, 16.5):
        c.dome((middle, 9.5), 3, RED, 11)
    for row in range(6):
        c.fill((9 + row, 11 + row, 10 - 2 * row, 1), RED, 9 - row / 3)
    return c.outline()


def _armour() -> Canvas:
    c = Canvas(30, 24)
    for x, y in c.points():
        off_centre = abs(x - 14.5)
        if off_centre < 11 - min(y, 17) / 5 + 0.5 * max(0, y - 19) and y > 4 - off_centre * off_centre / 7:
            c.put(x, y, GOLD if y in (17, 18) else MOSS, 12 - off_centre / 3 - 2 * (x > 14))
    for x in (5, 25):
        c.dome((x, 5), 5, GOLD, 12)
    c.dome((15, 10), 3, TEAL, 13)
    return c.outline()


def _key() -> Canvas:
    c = Canvas(14, 24)
    c.bevel((5, 10, 5, 14), BLUE, 12)
    for top in (15, 20):
        c.bevel((9, top, 5, 3), BLUE, 13)
    c.dome((7, 6.5), 6.5, BLUE, 12)
    c.dome((7, 6.5), 2.6, GOLD, 14)
    return c.outline()


def sprites() -> dict[str, bytes]:
    art = {
        "ARM1A0": _armour(),
        "BKEYA0": _key(),
        "BON1A0": _flask(6, BLUE),
        "MEDIA0": _chest(),
        "STIMA0": _flask(7, RED),
    }
    # Engines cycle through these frames, and abort if one is missing.
    art |= {"ARM1B0": art["ARM1A0"], "BKEYB0": art["BKEYA0"]}
    art |= {f"BON1{frame}0": art["BON1A0"] for frame in "BCD"}
    return {name: c.picture(c.width // 2, c.height) for name, c in sorted(art.items())}
