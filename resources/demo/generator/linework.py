"""Turns areas into the lumps of a Doom-format map, splitting shared edges and aligning textures."""

import struct
from itertools import pairwise

from .numeric import length
from .plan import SKY_FLAT, Area, Mark, Point, Segment, Style, Thing

_BLOCKING, _TWO_SIDED, _UPPER_UNPEGGED, _LOWER_UNPEGGED = 1, 4, 8, 16
_ALL_SKILLS = 7
_TEXTURE_HEIGHT = 128
_WIDEST_TEXTURE = 256
_NO_SIDE = 0xFFFF


def _distance(a: Point, b: Point) -> float:
    return length(b[0] - a[0], b[1] - a[1])


def _split_edge(edge: Segment, points: set[Point]) -> list[Segment]:
    a, b = edge
    stops = sorted(
        p
        for p in points
        if (p[0] - a[0]) * (b[1] - a[1]) == (p[1] - a[1]) * (b[0] - a[0]) and min(a, b) <= p <= max(a, b)
    )
    return list(pairwise(stops if a < b else reversed(stops)))


def _offsets(areas: list[Area], marks: dict[Segment, Mark]) -> dict[Segment, int]:
    """Returns each directed segment's texture x offset: its distance along the first outline that has it."""
    points = {p for area in areas for p in area.outline} | {p for segment in marks for p in segment}
    inward: dict[Segment, int] = {}
    outward: dict[Segment, int] = {}
    for area in areas:
        distance = 0
        for a, b in (piece for edge in area.edges() for piece in _split_edge(edge, points)):
            inward.setdefault((a, b), distance)
            distance += round(_distance(a, b))
            outward.setdefault((b, a), -distance)
    return outward | inward


def _area_right_of(areas: list[Area], a: Point, b: Point) -> Area | None:
    epsilon = 0.25 / _distance(a, b)
    x, y = (a[0] + b[0]) / 2 + (b[1] - a[1]) * epsilon, (a[1] + b[1]) / 2 - (b[0] - a[0]) * epsilon
    return next((area for area in reversed(areas) if area.contains(x, y)), None)


def _is_opening(own: Style, other: Style) -> bool:
    """Returns whether the wall texture of `own` continues as the upper texture above `other`."""
    open_air = own.ceiling_flat == other.ceiling_flat == SKY_FLAT
    return other.ceiling < own.ceiling and not other.lintel and not open_air


def _side(own: Style, other: Style | str | None, offset: int, middle: str) -> bytes:
    """Encodes a sidedef, without its sector number."""
    upper = lower = ""
    y_offset = own.datum - own.ceiling
    if isinstance(other, Style):
        if _is_opening(own, other):
            upper = own.wall
        else:
            upper, y_offset = other.lintel if other.ceiling < own.ceiling else "", 0
        if other.floor > own.floor:
            lower = other.riser or own.wall
    elif not middle:
        middle = other or own.wall
        y_offset = 0 if other or own.door else y_offset
    names = ((name or "-").encode() for name in (upper, lower, middle))
    return struct.pack("<2h8s8s8s", offset % _WIDEST_TEXTURE, y_offset % _TEXTURE_HEIGHT, *names)


def _flags(front: Style, back: Style | str | None, mark: Mark) -> int:
    if not isinstance(back, Style):
        return _BLOCKING | (_LOWER_UNPEGGED if front.door else 0)
    flags = _TWO_SIDED | (_BLOCKING if mark.middle else 0)
    for own, other in ((front, back), (back, front)):
        if _is_opening(own, other):
            flags |= _UPPER_UNPEGGED
            if other.floor > own.floor and not other.riser:
                flags |= _LOWER_UNPEGGED
    return flags


def _sector(s: Style) -> bytes:
    flats = s.floor_flat.encode(), s.ceiling_flat.encode()
    return struct.pack("<2h8s8s3h", s.floor, s.ceiling, *flats, s.light, s.special, s.tag)


def map_lumps(areas: list[Area], things: list[Thing]) -> dict[str, bytes]:
    marks = {mark.segment: mark for area in areas for mark in area.marks}
    offsets = _offsets(areas, marks)
    sectors = [area for area in areas if isinstance(area.style, Style)]
    vertices: dict[Point, int] = {}
    lines: list[bytes] = []
    sides: list[bytes] = []
    done: set[Segment] = set()
    # A linedef gets the first direction that has a valid front side. Marked segments come first, so that
    # they keep their direction.
    for a, b in [*marks, *sorted(offsets)]:
        front, back = _area_right_of(areas, a, b), _area_right_of(areas, b, a)
        if (a, b) in done or front is None or front is back or not isinstance(front.style, Style):
            continue
        behind = back.style if back else None
        if front.style.door and isinstance(behind, Style):
            continue  # A door's linedefs must face outwards, because they are used from the front.
        done |= {(a, b), (b, a)}
        mark = marks.get((a, b), Mark((a, b)))
        door = behind.door if isinstance(behind, Style) else 0
        starts_at_zero = door or (a, b) in marks
        side_numbers = [len(sides), _NO_SIDE]
        side = _side(front.style, behind, 0 if starts_at_zero else offsets[a, b], mark.middle)
        sides.append(side + struct.pack("<H", sectors.index(front)))
        if back and isinstance(behind, Style):
            side_numbers[1] = len(sides)
            side = _side(behind, front.style, 0 if starts_at_zero else offsets[b, a], mark.middle)
            sides.append(side + struct.pack("<H", sectors.index(back)))
        ends = [vertices.setdefault(p, len(vertices)) for p in (a, b)]
        flags = _flags(front.style, behind, mark)
        lines.append(struct.pack("<7H", *ends, flags, door or mark.special, mark.tag, *side_numbers))
    return {
        "THINGS": b"".join(struct.pack("<5h", *thing, _ALL_SKILLS) for thing in things),
        "LINEDEFS": b"".join(lines),
        "SIDEDEFS": b"".join(sides),
        "VERTEXES": b"".join(struct.pack("<2h", *p) for p in vertices),
        "SECTORS": b"".join(_sector(area.style) for area in areas if isinstance(area.style, Style)),
    }
