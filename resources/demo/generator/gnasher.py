"""Builds the gnasher, a squat four-legged monster with a huge jaw."""

from .animation import Clip, Model, Pose, both, through, wave
from .mesh import SIDES, Mesh, Ring

_HIDE, _DARK, _CHIN, _BONE, _MOUTH, _SPINE = "9460cc", "5c3c94", "e0b0d8", "fff4dc", "b02848", "48dcc4"


def _body(m: Mesh) -> None:
    m.joint("hips", "", (0, 18, -10))
    m.joint("chest", "hips", (0, 20, -2))
    m.joint("head", "chest", (0, 22, 7))
    m.joint("jaw", "head", (0, 17, 8))
    m.joint("tail", "hips", (0, 19, -18))
    m.tube(
        8,
        Ring((0, 24, -31), 0, 0, "tail", _DARK),
        Ring((0, 20, -25), 2.6, 2.6, "tail", _HIDE),
        Ring((0, 19, -19), 5.5, 5.5, "hips+tail"),
        Ring((0, 19, -13), 9.5, 8.5, "hips", _DARK),
        Ring((0, 20, -9), 10, 9.2, "hips", _HIDE),
        Ring((0, 21, -5), 11.5, 10.5, "hips+chest", _DARK),
        Ring((0, 22, -2), 12.6, 12, "chest", _HIDE),
        Ring((0, 22, 3), 13, 12.5),
        Ring((0, 22, 9), 10, 9, "chest+head"),
    )
    for y, z, size, bone in (
        (32, 3, 10, "chest"),
        (31, -3, 9, "chest"),
        (27, -9, 8, "hips"),
        (24, -16, 6, "hips"),
    ):
        m.spike((0, y, z), (0, y + size, z - 4), size * 0.4, bone, _SPINE)


def _head(m: Mesh) -> None:
    skull = Ring((0, 25, 6), 10, 7, "head", _HIDE), Ring((0, 26.5, 13), 13, 7)
    m.tube(8, *skull, Ring((0, 25.5, 21), 11.5, 4.6), Ring((0, 25, 26), 7.5, 3))
    jaw = Ring((0, 15, 6), 9, 5, "head+jaw", _CHIN), Ring((0, 13, 14), 13.5, 5, "jaw")
    m.tube(8, *jaw, Ring((0, 12.5, 23), 12.5, 4.2), Ring((0, 13.5, 29), 8, 2.6))
    throat = Ring((0, 19, 8), 9, 5, "head+jaw", _MOUTH), Ring((0, 18, 14), 10, 4)
    m.tube(6, *throat, Ring((0, 16, 20), 9, 2, "jaw"), Ring((0, 16, 26), 4, 1))
    for _, s in SIDES:
        m.rock((s * 7, 31.5, 16.5), (4.2, 3.6, 4), "head", _HIDE, _DARK)
        m.gem((s * 7, 31.3, 20), (2.7, 2.2, 1.2), "head", "ffe850")
        m.gem((s * 6.7, 31.2, 21), (0.9, 1.6, 0.6), "head", "201028")
        m.gem((s * 2.6, 26, 26), (1, 0.8, 0.4), "head", "201028")
        m.spike((s * 10, 30, 11), (s * 17, 36, 5), 3, "head", _SPINE)
        m.spike((s * 9.6, 14, 25), (s * 12, 26, 27), 2.4, "jaw", _BONE)
        for x, z in ((2, 28), (5.6, 27.4), (11.4, 19)):
            m.spike((s * x, 15, z), (s * x, 19.6, z + 0.4), 1.5, "jaw", _BONE)
        for x, z in ((3.6, 24.6), (7.6, 22), (10.4, 16)):
            m.spike((s * x, 23.4, z), (s * x, 18.6, z + 0.6), 1.6, "head", _BONE)


def _leg(m: Mesh, name: str, parent: str, x: float, z: float, girth: float) -> None:
    paw, out = f"{name[:-1]}Paw{name[-1]}", x * 1.35
    m.joint(name, parent, (x, 19, z))
    m.joint(paw, name, (out, 10, z - 2))
    m.tube(
        6,
        Ring((x * 0.9, 23, z), girth * 0.7, girth * 0.8, f"{parent}+{name}", _HIDE),
        Ring((x * 1.2, 17, z - 0.5), girth, girth * 1.15, name),
        Ring((out, 10, z - 2), girth * 0.7, girth * 0.75, f"{name}+{paw}", _DARK),
        Ring((out, 4, z), girth * 0.7, girth * 0.75, paw),
        Ring((out, 0, z), girth * 0.95, girth * 1.1),
    )
    for spread in (-2.4, 0, 2.4):
        m.spike(
            (out + spread, 1.6, z + girth * 0.6), (out + spread * 1.3, 0.2, z + girth + 3), 1.4, paw, _BONE
        )


def _idle(t: float) -> Pose:
    return {
        "chest": (1.5 * wave(2 * t), 0, 0),
        "head": (-4 + 4 * wave(2 * t, 0.15), 13 * wave(t), 6 * wave(t, 0.2)),
        "jaw": (7 + 9 * wave(2 * t, 0.3), 0, 0),
        "tail": (0, 30 * wave(3 * t), 0),
    }


def _walk(t: float) -> Pose:
    pose: Pose = {"hips": (0, 5 * wave(t), 3 * wave(t, 0.25)), "chest": (0, -9 * wave(t), 0)}
    pose |= {"head": (4 * wave(2 * t), 4 * wave(t), 0), "jaw": (7 + 7 * wave(2 * t, 0.2), 0, 0)}
    pose["tail"] = (0, 25 * wave(t, 0.2), 0)
    for side, s in SIDES:
        for leg, step in (("fore", s), ("hind", -s)):
            pose[leg + side] = (-27 * step * wave(t), 0, 0)
            pose[f"{leg}Paw{side}"] = (45 * max(0, step * wave(t, -0.25)) + 14 * step * wave(t), 0, 0)
    return pose


def gnasher() -> Model:
    m = Mesh()
    _body(m)
    _head(m)
    for side, s in SIDES:
        _leg(m, f"fore{side}", "chest", s * 11, 2, 5)
        _leg(m, f"hind{side}", "hips", s * 8, -13, 4.2)
    rear: Pose = {"hips": (-16, 0, 0), "head": (-24, 0, 0), "jaw": (48, 0, 0)}
    rear |= both(fore=(-30, 0, 0), forePaw=(40, 0, 0), hind=(16, 0, 0))
    bite: Pose = {"hips": (5, 0, 0), "head": (12, 0, 0), "jaw": (-14, 0, 0), "tail": (30, 0, 0)}
    bite |= both(fore=(-22, 0, 0), hind=(18, 0, 0))
    lying: Pose = {"head": (4, 0, 16), "jaw": (-4, 0, 0), "tail": (-35, 20, 0)}
    lying |= both(fore=(0, -30, 72), forePaw=(0, 0, -10), hind=(0, 40, 70))
    clips = {
        "idle": Clip(2.4, _idle),
        "walk": Clip(0.6, _walk),
        "attack": Clip(0.7, through((0.42, rear), (0.6, bite), (1, {}))),
        "death": Clip(
            0.9, through((0.3, rear), (0.72, lying), (0.85, lying | {"head": (-8, 0, 8)}), (1, lying))
        ),
    }
    return Model("gnasher", [3002, 58, 3006, 3005, 71, 68, 888], m, clips)
