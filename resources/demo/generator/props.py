"""Builds the props, which are the models without animation."""

from .animation import Model
from .mesh import Mesh, Ring
from .numeric import cos, sin

_WOOD, _IRON, _GOLD, _TEAL, _MARBLE = "a8703c", "484c5c", "e8b444", "2c9c9c", "e8dcc4"


def barrel() -> Model:
    m = Mesh()
    lower = (
        (0, 8.5, _WOOD),
        (4, 9.7, _IRON),
        (4, 10.3, ""),
        (7, 11, ""),
        (7, 10.4, _WOOD),
        (13, 11.4, "b83834"),
    )
    upper = (20, 11.4, _WOOD), (26, 10.4, _IRON), (26, 11, ""), (29, 10.3, ""), (29, 9.7, _WOOD)
    m.lathe(12, *lower, *upper, (33, 8.5, "cc9858"), (33.1, 7.2, "9ce040"), (33.2, 0, ""))
    m.rock((2, 33.4, 1), (2.2, 1.4, 2.2), "", "d0f880")
    m.rock((-3, 33.2, -2), (1.4, 1, 1.4), "", "d0f880")
    return Model("barrel", [2035], m, {})


def lamp() -> Model:
    m = Mesh()
    foot = (0, 8, _IRON), (2, 8, ""), (5, 3.5, _GOLD), (7, 3.5, _IRON), (9, 1.7, ""), (23, 1.4, _GOLD)
    glass = (25, 3, _IRON), (28, 5, "ffc858"), (32, 6, "fff4b8"), (39, 7, _TEAL)
    m.lathe(6, *foot, *glass, (39.1, 10, ""), (42, 4.5, ""), (44.5, 1.2, _GOLD), (46, 2, ""), (48, 0, ""))
    for angle in range(0, 360, 60):
        x, z = cos(angle), sin(angle)
        m.tube(3, Ring((5 * x, 28, 5 * z), 0.7, 0.7, "", _IRON), Ring((7.2 * x, 39, 7.2 * z), 0.7, 0.7))
    return Model("lamp", [2028, 85, 86], m, {})


def pillar() -> Model:
    m = Mesh()
    m.lathe(4, (0, 18, "b4623c"), (5, 18, ""), (7, 15.5, ""))
    base = (7, 11, _MARBLE), (10, 11, ""), (12, 8.5, "")
    m.lathe(
        10, *base, (35, 7.5, _GOLD), (36.5, 8.3, _TEAL), (41, 8.3, _GOLD), (42.5, 8.3, _MARBLE), (46, 11, "")
    )
    m.lathe(4, (46, 16, _MARBLE), (50, 16.5, ""))
    m.lathe(8, (50, 4, _GOLD), (52, 2, _TEAL), (55, 5.5, ""), (59, 5.5, ""), (62.5, 2, _GOLD), (65, 0, ""))
    return Model("pillar", [30, 32, 48], m, {})


def brazier() -> Model:
    m = Mesh()
    m.lathe(
        8, (19, 2, _IRON), (22, 8, ""), (27, 11, _GOLD), (27.1, 12, ""), (29, 12, ""), (29.1, 10, "802010")
    )
    for angle in (90, 210, 330):
        x, z = cos(angle), sin(angle)
        leg = (2, 10, 1.4), (11, 4.5, 1.4), (23, 8, 1.6)
        m.tube(4, *(Ring((r * x, y, r * z), w, w, "", _IRON) for y, r, w in leg))
        m.rock((10 * x, 1.6, 10 * z), (2.6, 1.6, 2.6), "", _GOLD)
    tongues = [(5.5 * cos(a), 5.5 * sin(a), 3.6, 11.0 + a % 7) for a in range(20, 380, 72)]
    for x, z, radius, height in ((0, 0, 6, 24), *tongues):
        m.tube(
            5,
            Ring((x, 29, z), radius * 0.7, radius * 0.7, "", "ffec90"),
            Ring((x * 1.15, 29 + height * 0.27, z * 1.15), radius, radius, "", "ffb030"),
            Ring((x - 1, 29 + height * 0.62, z), radius * 0.55, radius * 0.55, "", "ff6820"),
            Ring((x + 1.2, 29 + height, z), 0, 0),
        )
    return Model("brazier", [44, 45, 46, 55, 56, 57, 70], m, {})
