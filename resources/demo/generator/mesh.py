"""Builds low-polygon meshes from tubes. Lengths are in map units; y is up and +z is forward."""

from dataclasses import dataclass, field
from typing import NamedTuple

from .numeric import chance, cos, sin
from .vectors import Triple, Vec

SIDES = (("L", 1), ("R", -1))


class Ring(NamedTuple):
    """A cross-section of a tube. An empty bone or colour repeats that of the previous ring."""

    centre: Triple
    width: float  # The radius along x, or along z if the tube itself runs along x.
    depth: float  # The radius along the other axis.
    bone: str = ""  # "a+b" gives two joints equal weights.
    colour: str = ""  # The sRGB hex colour of the faces between this ring and the next.


class Corner(NamedTuple):
    at: Vec
    bone: str


class Face(NamedTuple):
    corners: tuple[Corner, Corner, Corner]
    normal: Vec
    colour: str


class Joint(NamedTuple):
    parent: str
    at: Vec


@dataclass
class Mesh:
    faces: list[Face] = field(default_factory=list)
    # The root joint is first, and parents come before their children.
    joints: dict[str, Joint] = field(default_factory=dict)

    def joint(self, name: str, parent: str, at: Triple) -> None:
        self.joints[name] = Joint(parent, Vec(*at))

    def _face(self, a: Corner, b: Corner, c: Corner, colour: str) -> None:
        normal = (b.at - a.at).cross(c.at - a.at)
        if normal.size() > 1e-6:
            self.faces.append(Face((a, b, c), normal.unit(), colour))

    def sheet(self, corners: list[Triple], bone: str, colour: str) -> None:
        """Adds a two-sided triangle fan."""
        hub, *rim = (Corner(Vec(*at), bone) for at in corners)
        for i in range(len(rim) - 1):
            self._face(hub, rim[i], rim[i + 1], colour)
            self._face(hub, rim[i + 1], rim[i], colour)

    def tube(self, sides: int, *rings: Ring, rough: float = 0) -> None:
        """Adds a closed tube. `rough` varies the radius randomly by that fraction, to look like rock."""
        centres = [Vec(*ring.centre) for ring in rings]
        axis = (centres[-1] - centres[0]).unit()
        guide = Vec(x=1) if abs(axis.x) < 0.8 else Vec(z=1)
        loops: list[list[Corner]] = []
        colours: list[str] = []
        bone = ""
        for i, ring in enumerate(rings):
            tangent = centres[min(i + 1, len(rings) - 1)] - centres[max(i - 1, 0)]
            tangent = tangent.unit() if tangent.size() else axis
            v = tangent.cross(guide).unit()
            u = v.cross(tangent)
            bone = ring.bone or bone
            colours.append(ring.colour or colours[-1])
            loops.append([])
            for k in range(sides):
                angle = 90 + 360 * (k + 0.5) / sides
                radial = u * (ring.width * cos(angle)) + v * (ring.depth * sin(angle))
                jitter = 1 + 2 * rough * (chance(i, k, len(self.faces)) - 0.5)
                loops[i].append(Corner(centres[i] + radial * jitter, bone))
        for near, far, colour in zip(loops, loops[1:], colours, strict=False):
            for k in range(sides):
                self._face(near[k - 1], near[k], far[k], colour)
                self._face(near[k - 1], far[k], far[k - 1], colour)
        for k in range(2, sides):
            self._face(loops[0][0], loops[0][k], loops[0][k - 1], colours[0])
            self._face(loops[-1][0], loops[-1][k - 1], loops[-1][k], colours[-1])

    def spike(self, base: Triple, tip: Triple, radius: float, bone: str, colour: str) -> None:
        self.tube(4, Ring(base, radius, radius, bone, colour), Ring(tip, 0, 0))

    def gem(self, centre: Triple, radii: Triple, bone: str, colour: str) -> None:
        """Adds a low dome that faces forward, such as an eye."""
        x, y, z = centre
        back = Ring((x, y, z - radii[2]), radii[0], radii[1], bone, colour)
        self.tube(6, back, Ring(centre, radii[0], radii[1]), Ring((x, y, z + radii[2]), 0, 0))

    def rock(self, centre: Triple, radii: Triple, bone: str, colour: str, top: str = "") -> None:
        x, y, z = centre
        layers = ((-1, 0.55, colour), (-0.35, 1, colour), (0.45, 0.95, top), (1, 0.5, top))
        rings = (Ring((x, y + up * radii[1], z), k * radii[0], k * radii[2], bone, c) for up, k, c in layers)
        self.tube(6, *rings, rough=0.1)

    def lathe(self, sides: int, *profile: tuple[float, float, str]) -> None:
        """Adds a vertical solid of revolution. Each profile row is (height, radius, colour)."""
        self.tube(sides, *(Ring((0, y, 0), radius, radius, "", colour) for y, radius, colour in profile))
