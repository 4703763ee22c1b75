"""A canvas stores each pixel as a palette ramp and a shade, so that lighting can be added after painting."""

import struct
from collections.abc import Iterator
from itertools import groupby

from .numeric import chance, length, noise
from .palette import Ramp

Box = tuple[int, int, int, int]  # left, top, width, height


class Canvas:
    """Coordinates wrap around, so the result tiles seamlessly. Unpainted pixels are transparent."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self._pixels: dict[tuple[int, int], tuple[Ramp, float]] = {}

    def points(self, box: Box | None = None) -> Iterator[tuple[int, int]]:
        left, top, width, height = box or (0, 0, self.width, self.height)
        return ((x, y) for y in range(top, top + height) for x in range(left, left + width))

    def put(self, x: int, y: int, ramp: Ramp, shade: float) -> None:
        self._pixels[x % self.width, y % self.height] = ramp, shade

    def light(self, x: int, y: int, amount: float) -> None:
        if pixel := self._pixels.get((x % self.width, y % self.height)):
            self.put(x, y, pixel[0], pixel[1] + amount)

    def noise(self, x: float, y: float, cell: tuple[int, int], seed: int) -> float:
        return noise(x, y, cell, (self.width, self.height), seed)

    def fill(self, box: Box, ramp: Ramp, shade: float) -> None:
        for x, y in self.points(box):
            self.put(x, y, ramp, shade)

    def bevel(self, box: Box, ramp: Ramp, shade: float, relief: float = 2) -> None:
        """Draws a raised rectangle that is lit from the top left. A negative relief makes it recessed."""
        left, top, width, height = box
        for x, y in self.points(box):
            edge = (y == top) + 0.6 * (x == left) - (y == top + height - 1) - 0.6 * (x == left + width - 1)
            self.put(x, y, ramp, shade + relief * edge)

    def shadow(self, top: int, depth: int) -> None:
        """Draws the shadow that a ledge casts on the rows below it."""
        for x, y in self.points((0, top, self.width, depth)):
            self.light(x, y, -4 * (top + depth - y) / depth)

    def dome(self, centre: tuple[float, float], radius: float, ramp: Ramp, shade: float) -> None:
        reach = int(radius) + 2
        for x, y in self.points((int(centre[0]) - reach, int(centre[1]) - reach, 2 * reach, 2 * reach)):
            dx, dy = (x + 0.5 - centre[0]) / radius, (y + 0.5 - centre[1]) / radius
            if length(dx, dy) <= 1:
                self.put(x, y, ramp, shade + 3 - 4.5 * length(dx + 0.35, dy + 0.45))

    def weather(self, seed: int, amount: float = 1) -> "Canvas":
        for x, y in self.points():
            grain = chance(x, y, seed)
            stain = 1.1 * self.noise(x, y, (16, 8), seed) + 0.8 * self.noise(x, y, (4, 2), seed + 1)
            self.light(x, y, amount * (stain + 0.4 * (grain - 0.5) - 1.4 * (grain < 0.015)))
        return self

    def outline(self) -> "Canvas":
        """Darkens the silhouette, so that a sprite stands out against any wall."""
        for x, y in list(self._pixels):
            if any(p not in self._pixels for p in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))):
                self.light(x, y, -4)
        return self

    def _index(self, x: int, y: int) -> int:
        ramp, shade = self._pixels[x, y]
        return ramp.index(shade)

    def flat(self) -> bytes:
        return bytes(self._index(x, y) for x, y in self.points())

    def picture(self, left: int = 0, top: int = 0) -> bytes:
        """Encodes the canvas in Doom's patch format, with the given offsets."""
        starts, body = b"", b""
        for x in range(self.width):
            starts += struct.pack("<i", 8 + 4 * self.width + len(body))
            column = [(y, (x, y) in self._pixels) for y in range(self.height)]
            for opaque, run in groupby(column, key=lambda row: row[1]):
                if opaque:
                    rows = [y for y, _ in run]
                    post = [self._index(x, y) for y in rows]
                    body += bytes([rows[0], len(post), post[0], *post, post[-1]])
            body += b"\xff"
        return struct.pack("<4h", self.width, self.height, left, top) + starts + body
