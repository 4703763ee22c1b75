"""Builds PLAYPAL and COLORMAP from colour ramps, which run from cool shadows to warm highlights."""

from dataclasses import dataclass
from functools import cache

from .numeric import mix

Rgb = tuple[int, int, int]


@dataclass(frozen=True)
class Ramp:
    first: int
    size: int
    stops: str

    def index(self, shade: float) -> int:
        return self.first + min(self.size - 1, max(0, round(shade)))

    def colours(self) -> list[Rgb]:
        stops = [bytes.fromhex(stop) for stop in self.stops.split()]
        colours = []
        for shade in range(self.size):
            at = shade * (len(stops) - 1) / (self.size - 1)
            i = min(int(at), len(stops) - 2)
            r, g, b = (round(mix(stops[i][c], stops[i + 1][c], at - i)) for c in range(3))
            colours.append((r, g, b))
        return colours


IRON = Ramp(0, 16, "000000 33343c 6f727c c4c8cc")
SAND = Ramp(16, 16, "2a1e20 6e5240 bb9768 f6e2b0")
CHALK = Ramp(32, 16, "2c2628 6f655e bcb09c fff8e6")
SLATE = Ramp(48, 16, "10121e 323c52 657890 b4c6d0")
CLAY = Ramp(64, 16, "261214 682e24 b4623c f0b080")
WOOD = Ramp(80, 16, "140c0c 42281a 7c502c c4945a")
MOSS = Ramp(96, 16, "0c1814 28482a 5c8438 c0d470")
TEAL = Ramp(112, 16, "081824 125460 30a0a0 c8f4e4")
GOLD = Ramp(128, 16, "281808 7c5014 d4a034 fff0a8")
FIRE = Ramp(144, 16, "481008 c04810 ffb040 fffce0")
RED = Ramp(160, 16, "1c0812 66142a c03038 ffa088")
BLUE = Ramp(176, 16, "0a0c28 1c348c 4480e8 d0ecff")
SKY = Ramp(192, 32, "2c4488 4468ac 7c8cc0 d0a0b0 fcbc94 ffe4a8")
CLOUD = Ramp(224, 16, "6c70ac b88cb0 f8b4a0 fff0d0")
HAZE = Ramp(240, 16, "201c3c 48447c 8c70a0 e0a8a8")

_RAMPS = (IRON, SAND, CHALK, SLATE, CLAY, WOOD, MOSS, TEAL, GOLD, FIRE, RED, BLUE, SKY, CLOUD, HAZE)
COLOURS = [colour for ramp in _RAMPS for colour in ramp.colours()]


def playpal() -> bytes:
    """Returns the base palette and its tints: 8 for damage, 4 for pickups and 1 for the radiation suit."""
    tints: list[tuple[Rgb, float]] = [((255, 0, 0), step / 10) for step in range(9)]
    tints += [((240, 200, 90), step / 9) for step in range(1, 5)]
    tints += [((0, 255, 0), 0.12)]
    return bytes(
        round(mix(colour[c], tint[c], amount))
        for tint, amount in tints
        for colour in COLOURS
        for c in range(3)
    )


@cache
def _nearest(red: int, green: int, blue: int) -> int:
    errors = [3 * (r - red) ** 2 + 4 * (g - green) ** 2 + 2 * (b - blue) ** 2 for r, g, b in COLOURS]
    return errors.index(min(errors))


def colormap() -> bytes:
    """Returns 32 light levels, followed by the invulnerability map and an all-black map."""
    lit = [_nearest(r * n // 32, g * n // 32, b * n // 32) for n in range(32, 0, -1) for r, g, b in COLOURS]
    inverse = [IRON.index(15 - (r + g + b) / 51) for r, g, b in COLOURS]
    return bytes(lit + inverse) + bytes(256)
