"""Vectors and rotations."""

from dataclasses import dataclass

from .numeric import cos, length, sin

Triple = tuple[float, float, float]


@dataclass(frozen=True, slots=True)
class Vec:
    x: float = 0
    y: float = 0
    z: float = 0

    def __add__(self, o: "Vec") -> "Vec":
        return Vec(self.x + o.x, self.y + o.y, self.z + o.z)

    def __sub__(self, o: "Vec") -> "Vec":
        return Vec(self.x - o.x, self.y - o.y, self.z - o.z)

    def __mul__(self, k: float) -> "Vec":
        return Vec(self.x * k, self.y * k, self.z * k)

    def cross(self, o: "Vec") -> "Vec":
        return Vec(self.y * o.z - self.z * o.y, self.z * o.x - self.x * o.z, self.x * o.y - self.y * o.x)

    def size(self) -> float:
        return length(self.x, self.y, self.z)

    def unit(self) -> "Vec":
        return self * (1 / self.size())

    def triple(self) -> Triple:
        return self.x, self.y, self.z


@dataclass(frozen=True, slots=True)
class Quat:
    v: Vec
    w: float

    def __mul__(self, o: "Quat") -> "Quat":
        dot = self.v.x * o.v.x + self.v.y * o.v.y + self.v.z * o.v.z
        return Quat(o.v * self.w + self.v * o.w + self.v.cross(o.v), self.w * o.w - dot)

    def turn(self, p: Vec) -> Vec:
        twice = self.v.cross(p) * 2
        return p + twice * self.w + self.v.cross(twice)


def rotation(degrees: Triple) -> Quat:
    """Returns the rotation about z, then x, then y."""
    x, y, z = (angle / 2 for angle in degrees)
    return Quat(Vec(y=sin(y)), cos(y)) * Quat(Vec(x=sin(x)), cos(x)) * Quat(Vec(z=sin(z)), cos(z))
