"""Defines the types that describe the level. It consists of polygons, and later ones cover earlier ones."""

from dataclasses import dataclass
from typing import NamedTuple

Point = tuple[int, int]
Segment = tuple[Point, Point]

SKY_FLAT = "F_SKY1"


@dataclass(frozen=True)
class Style:
    """The properties of a sector, and the textures of its walls."""

    floor: int
    ceiling: int
    floor_flat: str
    ceiling_flat: str
    light: int
    wall: str
    datum: int = 0  # The height to which the `wall` texture is aligned.
    riser: str = ""  # The lower texture of the step up to this floor. If empty, the neighbour's wall.
    lintel: str = ""  # The upper texture of the step down to this ceiling, with the same default.
    special: int = 0
    tag: int = 0
    door: int = 0  # If the sector is a door, the special of the linedefs that open it.


@dataclass(frozen=True)
class Mark:
    """Sets the middle texture, special or tag of one linedef. The front side is on the segment's right."""

    segment: Segment
    middle: str = ""
    special: int = 0
    tag: int = 0


@dataclass(frozen=True, eq=False)
class Area:
    """A polygon. With a texture name in place of a style, it is a solid pillar."""

    outline: list[Point]
    style: Style | str
    marks: tuple[Mark, ...] = ()

    def edges(self) -> list[Segment]:
        """Returns the edges clockwise, so that the inside is on the right, like a linedef's front side."""
        edges = list(zip(self.outline, self.outline[1:] + self.outline[:1], strict=True))
        if sum(a[0] * b[1] - a[1] * b[0] for a, b in edges) > 0:
            return [(b, a) for a, b in reversed(edges)]
        return edges

    def contains(self, x: float, y: float) -> bool:
        crossings = sum(
            (a[1] > y) != (b[1] > y) and x < a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1])
            for a, b in self.edges()
        )
        return crossings % 2 == 1


class Thing(NamedTuple):
    x: int
    y: int
    angle: int
    kind: int


def box(x0: int, y0: int, x1: int, y1: int) -> list[Point]:
    return [(x0, y0), (x0, y1), (x1, y1), (x1, y0)]


def octagon(centre: Point, half_width: int, half_depth: int, cut: int) -> list[Point]:
    w, d = half_width, half_depth
    half = [(-w, cut - d), (-w, d - cut), (cut - w, d), (w - cut, d)]
    return [(centre[0] + side * x, centre[1] + side * y) for side in (1, -1) for x, y in half]


def mirrored(outline: list[Point], side: int) -> list[Point]:
    return [(side * x, y) for x, y in outline]
