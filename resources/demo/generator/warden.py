"""Builds the warden, a large golem of mossy stone with a furnace in its chest."""

from .animation import Clip, Model, Pose, both, through, wave
from .mesh import SIDES, Mesh, Ring

_STONE, _PALE, _DARK, _MOSS, _EMBER, _GOLD = "6c84a8", "98acc4", "3c4664", "74ac40", "ffa828", "e8b444"


def _body(m: Mesh) -> None:
    m.joint("hips", "", (0, 26, 0))
    m.joint("chest", "hips", (0, 34, 0))
    m.joint("head", "chest", (0, 56, 4))
    m.tube(
        8,
        Ring((0, 21, 0), 6, 5, "hips", _STONE),
        Ring((0, 27, 0), 11.5, 8, "hips", _GOLD),
        Ring((0, 30, 0), 11, 7.8, "hips", _DARK),
        Ring((0, 34, 0), 9.5, 7, "hips+chest", _STONE),
        Ring((0, 43, 0), 16, 11, "chest"),
        Ring((0, 53, -1), 18.5, 12, "chest", _MOSS),
        Ring((0, 60, -2), 10, 7),
        rough=0.05,
    )
    m.gem((0, 45, 10.6), (7, 7, 1.4), "chest", _DARK)
    m.gem((0, 45, 11.6), (5, 5, 1.6), "chest", _EMBER)
    m.gem((0, 45, 12.8), (2.4, 2.4, 1.2), "chest", "fff4b0")
    m.rock((0, 61, 6), (7, 7, 6.6), "head", _PALE)
    m.rock((0, 55.6, 8.6), (7, 2.8, 5.4), "head", _STONE)
    m.tube(
        4,
        Ring((-6.6, 64.4, 10.6), 3, 1.8, "head", _DARK),
        Ring((0, 63.4, 11.8), 3, 1.8),
        Ring((6.6, 64.4, 10.6), 3, 1.8),
    )
    for x, top in ((-4, 70), (0, 72), (4, 70)):
        m.spike((x * 0.8, 66, 7), (x * 1.3, top, 7), 2.2, "head", _GOLD)


def _limbs(m: Mesh, side: str, s: int) -> None:
    arm, fore, fist, thigh, shin = (name + side for name in ("arm", "fore", "fist", "thigh", "shin"))
    m.joint(arm, "chest", (s * 18, 52, 0))
    m.joint(fore, arm, (s * 23, 38, -1))
    m.joint(fist, fore, (s * 24, 23, 4))
    m.joint(thigh, "hips", (s * 7, 25, 0))
    m.joint(shin, thigh, (s * 9, 14, 1.5))
    m.gem((s * 3, 61, 11.8), (2, 1.3, 1), "head", "ffe060")
    m.rock((s * 19.5, 54, 0), (9.5, 8, 9.5), arm, _PALE, _MOSS)
    m.spike((s * 20, 59, -1), (s * 24, 70, -3), 3.4, arm, "58e0d0")
    m.spike((s * 23, 58, 1), (s * 29, 64, 2), 2.4, arm, "58e0d0")
    m.tube(
        6,
        Ring((s * 19, 51, 0), 5.5, 5.5, arm, _DARK),
        Ring((s * 23, 38, -1), 4.4, 4.4, f"{arm}+{fore}", _STONE),
        Ring((s * 23.5, 34, 0.4), 7.4, 7.4, fore),
        Ring((s * 24, 26, 3), 6.6, 6.6, fore, _GOLD),
        Ring((s * 24, 23, 4), 6, 6, f"{fore}+{fist}"),
        rough=0.06,
    )
    m.rock((s * 24, 17, 5.5), (7.6, 7, 7.6), fist, _PALE)
    m.rock((s * 18, 18, 9.5), (2.8, 4, 3), fist, _STONE)
    m.tube(
        6,
        Ring((s * 6.5, 26, 0), 5.4, 5.8, f"hips+{thigh}", _DARK),
        Ring((s * 9, 15, 1.5), 4.6, 4.8, f"{thigh}+{shin}", _STONE),
        Ring((s * 9.5, 12, 1.5), 6.4, 6.6, shin),
        Ring((s * 10, 4, 0.5), 5.6, 5.8),
        rough=0.06,
    )
    m.rock((s * 10, 3.2, 3), (7.4, 3.2, 10), shin, _PALE)


def _idle(t: float) -> Pose:
    return {
        **both(arm=(3 * wave(t, 0.2), 0, 4 + 4 * wave(2 * t, 0.1)), fore=(-12 - 9 * wave(2 * t, 0.2), 0, 0)),
        "chest": (3 + 3.5 * wave(2 * t), 7 * wave(t, 0.1), 2 * wave(t)),
        "head": (-3 * wave(2 * t), 20 * wave(t), 0),
    }


def _walk(t: float) -> Pose:
    pose: Pose = {"hips": (0, -6 * wave(t), 3 * wave(t, -0.25)), "chest": (8, 15 * wave(t), 0)}
    pose["head"] = (-6, -9 * wave(t), 0)
    for side, s in SIDES:
        lift = max(0, s * wave(t, -0.25))
        pose[f"thigh{side}"] = (-24 * s * wave(t) - 22 * lift, 0, 0)
        pose[f"shin{side}"] = (36 * lift + 10 * s * wave(t), 0, 0)
        pose[f"arm{side}"] = (22 * s * wave(t) - 6, 0, 4 * s)
        pose[f"fore{side}"] = (-16 + 10 * s * wave(t, 0.1), 0, 0)
    return pose


def warden() -> Model:
    m = Mesh()
    _body(m)
    for side, s in SIDES:
        _limbs(m, side, s)
    raised: Pose = {"chest": (-14, 0, 0), "head": (-10, 0, 0)} | both(arm=(-140, 0, -6), fore=(-40, 0, 0))
    smash: Pose = {"chest": (42, 0, 0), "head": (-28, 0, 0)}
    smash |= both(arm=(-75, 0, -18), fist=(15, 0, 0), thigh=(-28, 0, 0), shin=(30, 0, 0))
    reel: Pose = {"chest": (-18, 12, 0), "head": (-22, 0, 0)} | both(arm=(-30, 0, 30), fore=(-35, 0, 0))
    lying: Pose = {"hips": (-84, 0, 0), "head": (-16, 35, 0)}
    lying |= both(arm=(10, 0, 30), fore=(14, 0, 0), thigh=(0, 0, 14), shin=(-6, 0, 0))
    clips = {
        "idle": Clip(3.2, _idle),
        "walk": Clip(1.2, _walk),
        "attack": Clip(1.0, through((0.42, raised), (0.6, smash), (0.72, smash), (1, {}))),
        "death": Clip(
            0.9, through((0.25, reel), (0.76, lying), (0.88, lying | {"chest": (7, 0, 0)}), (1, lying))
        ),
    }
    return Model("warden", [3003, 69, 67, 16, 7], m, clips)
