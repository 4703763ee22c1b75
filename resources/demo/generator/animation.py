"""Defines animation clips as functions from time to pose, and samples them into keyframes."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from .mesh import Mesh
from .numeric import ease, mix, sin
from .vectors import Quat, Triple, Vec, rotation

# A pose gives each joint's rotation about x, y and z, in degrees. A positive x rotation tilts a part that
# points up forwards, and a part that hangs down backwards.
Pose = dict[str, Triple]

_REST: Triple = (0, 0, 0)
_INTERVALS = 24


class Clip(NamedTuple):
    seconds: float
    pose: Callable[[float], Pose]  # Its argument runs from 0 to 1 over the clip.


class Key(NamedTuple):
    time: float
    root: Vec
    turns: dict[str, Quat]


@dataclass(frozen=True)
class Model:
    name: str
    things: list[int]
    mesh: Mesh
    clips: dict[str, Clip]


def wave(t: float, lag: float = 0) -> float:
    """Returns a sine wave with one full cycle per clip, so that the clip loops."""
    return sin(360 * (t - lag))


def both(**left: Triple) -> Pose:
    """Returns a pose that applies the rotations to the left limbs and mirrors them for the right ones."""
    right: Pose = {f"{name}R": (x, -y, -z) for name, (x, y, z) in left.items()}
    return {f"{name}L": turn for name, turn in left.items()} | right


def through(*poses: tuple[float, Pose]) -> Callable[[float], Pose]:
    """Interpolates from the rest pose through (time, pose) keyframes. The last time must be 1."""
    keyframes: list[tuple[float, Pose]] = [(0, {}), *poses]

    def pose(t: float) -> Pose:
        i = next(i for i in range(1, len(keyframes)) if t <= keyframes[i][0])
        (start, a), (end, b) = keyframes[i - 1], keyframes[i]
        k = ease((t - start) / (end - start))
        blended = {}
        for name in a | b:
            x, y, z = (mix(p, q, k) for p, q in zip(a.get(name, _REST), b.get(name, _REST), strict=True))
            blended[name] = x, y, z
        return blended

    return pose


def _lowest_y(mesh: Mesh, turns: dict[str, Quat]) -> float:
    placed: dict[str, tuple[Quat, Vec]] = {}
    for name, joint in mesh.joints.items():
        if joint.parent:
            turn, at = placed[joint.parent]
            placed[name] = turn * turns[name], at + turn.turn(joint.at - mesh.joints[joint.parent].at)
        else:
            placed[name] = turns[name], joint.at
    heights = []
    for at, bone in {corner for face in mesh.faces for corner in face.corners}:
        ys = [(placed[n][1] + placed[n][0].turn(at - mesh.joints[n].at)).y for n in bone.split("+")]
        heights.append((ys[0] + ys[-1]) / 2)
    return min(heights)


def sample(mesh: Mesh, clip: Clip) -> list[Key]:
    """Samples a clip into keyframes. The root moves up and down so that the body always touches the floor."""
    root = next(iter(mesh.joints.values())).at
    keys = []
    for i in range(_INTERVALS + 1):
        pose = clip.pose(i / _INTERVALS)
        turns = {name: rotation(pose.get(name, _REST)) for name in mesh.joints}
        keys.append(Key(clip.seconds * i / _INTERVALS, root - Vec(y=_lowest_y(mesh, turns)), turns))
    return keys
