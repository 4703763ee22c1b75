"""Draws the masonry and ornaments that wall textures and flats share, which gives them one style."""

from .canvas import Box, Canvas
from .numeric import chance, cos, length, sin
from .palette import CHALK, GOLD, IRON, MOSS, TEAL, WOOD, Ramp


def masonry(size: tuple[int, int], block: tuple[int, int], ramp: Ramp, shade: float, seed: int) -> Canvas:
    c = Canvas(*size)
    c.fill((0, 0, *size), ramp, shade - 4)
    width, height = block
    for row in range(c.height // height):
        for column in range(c.width // width):
            x, y = column * width + row % 2 * width // 2, row * height
            c.bevel((x, y, width - 1, height - 1), ramp, shade + 2.2 * (chance(column, row, seed) - 0.5), 1.5)
            for corner in range(4):
                if chance(x + corner, y, seed) < 0.4:
                    c.put(x + corner % 2 * (width - 2), y + corner // 2 * (height - 2), ramp, shade - 3)
            if height >= 16 and chance(x, y, seed + 1) < 0.2:
                _crack(c, x + width // 3, y, height * 2 // 3)
    return c.weather(seed)


def _crack(c: Canvas, x: int, top: int, rows: int) -> None:
    for y in range(top, top + rows):
        x += int(chance(x, y) * 2.6) - 1
        c.light(x, y, -2.5)
        c.light(x + 1, y, 0.8)


def ledge(c: Canvas, top: int, height: int, ramp: Ramp = CHALK, shade: float = 11.5) -> None:
    for x in range(0, c.width, 32):
        c.bevel((x, top, 32, height), ramp, shade + chance(x, top) - 0.5)


def frieze(c: Canvas, top: int) -> None:
    """Draws a band of gold diamonds on glazed tile, 16 pixels high."""
    for x, y in c.points((0, 0, c.width, 16)):
        reach = abs(x % 16 - 7.5) + abs(y - 7.5)
        if y in (0, 1, 14, 15):
            c.put(x, top + y, GOLD, 8 if y % 2 else 12)
        elif 3 < reach < 6:
            c.put(x, top + y, GOLD, 13 if y < 8 else 10)
        else:
            c.put(x, top + y, TEAL, 11 if reach < 3 else 6 - 2 * (y == 2))


def sun(c: Canvas, centre: tuple[int, int], radius: int) -> None:
    """Draws the sun emblem of the temple."""
    rays = [(cos(30 * i), sin(30 * i), radius * (0.8 if i % 2 else 1)) for i in range(12)]
    for x, y in c.points((-radius, -radius, 2 * radius, 2 * radius)):
        for dx, dy, reach in rays:
            along, across = (x + 0.5) * dx + (y + 0.5) * dy, (x + 0.5) * dy - (y + 0.5) * dx
            if along > 0 and abs(across) < (reach - along) * 0.3:
                c.put(centre[0] + x, centre[1] + y, GOLD, 13 if across > 0 else 10)
        if length(x + 0.5, y + 0.5) < radius * 0.5:
            c.put(centre[0] + x, centre[1] + y, GOLD, 6)
    c.dome(centre, radius * 0.42, GOLD, 13.5)


def planks(c: Canvas, box: Box, width: int, shade: float) -> None:
    for x, y in c.points(box):
        board, across = divmod(x - box[0], width)
        grain = 2 * c.noise(x, y, (1, 16), board) + 1.6 * (chance(board, 3) - 0.5)
        c.put(x, y, WOOD, shade + grain + 1.5 * (across == 0) - 4 * (across == width - 1))


def strap(c: Canvas, top: int) -> None:
    """Draws a riveted iron band, 8 pixels high."""
    c.bevel((0, top, c.width, 8), IRON, 6)
    c.shadow(top + 8, 2)
    for x in range(8, c.width, 16):
        c.dome((x, top + 4), 2.2, GOLD, 11)


def ivy(c: Canvas, seed: int) -> None:
    for strand in range(c.width // 5):
        x = strand * 5
        drop = int(8 + 130 * c.noise(x, 0, (32, 32), seed) + 36 * chance(strand, 1, seed))
        for y in range(2, drop, 3):
            leaf = x + int(7 * chance(strand, y, seed)) - 3
            for px, py in c.points((leaf - 1, y + 1, 4, 4)):
                c.light(px, py, -1.3)
            c.dome((leaf, y), 2.4, MOSS, 7.5 + 4 * chance(leaf, y, seed))
