"""Builds the cinderling, a slim two-legged monster with horns and wings."""

from .animation import Clip, Model, Pose, both, through, wave
from .mesh import SIDES, Mesh, Ring

_SKIN, _DARK, _BELLY, _BONE, _EYE, _PITCH = "dc4434", "8c2438", "ffa860", "f8ecd0", "fff060", "341828"


def _body(m: Mesh) -> None:
    m.joint("hips", "", (0, 25, 0))
    m.joint("chest", "hips", (0, 31, 0))
    m.joint("head", "chest", (0, 41, 1))
    m.joint("tail", "hips", (0, 25, -3))
    m.joint("tip", "tail", (3, 19, -14))
    m.tube(
        8,
        Ring((0, 22, 0), 2.5, 2.2, "hips", _DARK),
        Ring((0, 26, 0), 5.2, 3.8, "hips", _SKIN),
        Ring((0, 30, 0), 3.8, 3, "hips+chest"),
        Ring((0, 36, 0.6), 7, 4.8, "chest"),
        Ring((0, 39, 0.6), 6.6, 3.8),
        Ring((0, 41, 1), 2.2, 2.2, "chest+head"),
        Ring((0, 44, 2), 2, 2, "head"),
    )
    belly = Ring((0, 26, 2.8), 1.5, 1, "hips", _BELLY), Ring((0, 30, 2), 2.3, 1.4, "hips+chest")
    m.tube(6, *belly, Ring((0, 35.5, 4), 4.2, 1.9, "chest"), Ring((0, 38.5, 3.2), 2.6, 1.2))
    m.tube(
        6,
        Ring((0, 46.5, -3), 3, 2.8, "head", _SKIN),
        Ring((0, 46.5, 0.5), 6, 5.2),
        Ring((0, 46, 5.5), 5.6, 4.8),
        Ring((0, 44.2, 9), 3, 2),
    )
    m.gem((0, 43, 8.2), (3, 1, 1), "head", _PITCH)
    m.tube(
        5,
        Ring((0, 25, -2), 2, 2, "hips", _SKIN),
        Ring((1, 20, -8), 1.5, 1.5, "tail"),
        Ring((3, 19, -14), 1.2, 1.2, "tail+tip"),
        Ring((6, 23, -19), 0.8, 0.8, "tip", _BELLY),
        Ring((7, 25, -20), 2.6, 1),
        Ring((9, 31, -21), 0, 0),
    )


def _face(m: Mesh, s: int) -> None:
    m.gem((s * 2.6, 47, 7.3), (1.7, 1.3, 1), "head", _EYE)
    m.gem((s * 2.4, 46.9, 8.1), (0.45, 1, 0.5), "head", _PITCH)
    m.spike((s * 5, 49.6, 6), (s * 0.2, 47.4, 8.6), 1.2, "head", _DARK)
    m.spike((s * 1.7, 43.6, 9), (s * 1.7, 41, 9.2), 0.8, "head", _BONE)
    m.spike((s * 5, 46, 2), (s * 12, 48, 0), 2.2, "head", _SKIN)
    horn = Ring((s * 3.2, 49, 3), 2, 2, "head", _BONE), Ring((s * 6.6, 52, 2.5), 1.7, 1.7)
    m.tube(5, *horn, Ring((s * 7, 54.5, 3), 1.1, 1.1), Ring((s * 5, 57, 4.5), 0, 0))


def _limbs(m: Mesh, side: str, s: int) -> None:
    arm, hand, thigh, shin, foot, wing = (n + side for n in ("arm", "hand", "thigh", "shin", "foot", "wing"))
    m.joint(arm, "chest", (s * 7, 38, 0.5))
    m.joint(hand, arm, (s * 11, 30, -0.5))
    m.joint(thigh, "hips", (s * 3.5, 24, 0))
    m.joint(shin, thigh, (s * 5.5, 15, 4))
    m.joint(foot, shin, (s * 5.5, 7, -2))
    m.joint(wing, "chest", (s * 2, 37, -3))
    m.tube(
        5,
        Ring((s * 6, 39.5, 0.5), 2, 2, f"chest+{arm}", _SKIN),
        Ring((s * 8.4, 36.5, 0.3), 2.7, 2.7, arm),
        Ring((s * 11, 30, -0.5), 1.5, 1.5, f"{arm}+{hand}"),
        Ring((s * 11.8, 27, 2), 2.2, 2.2, hand, _DARK),
        Ring((s * 12, 24, 5), 1.4, 1.4),
        Ring((s * 12, 22.5, 6.5), 2.5, 1.6),
    )
    for spread in (-1.7, 0, 1.7):
        m.spike((s * 12 + spread, 22.8, 6.4), (s * 12 + spread * 1.5, 18, 8.5), 0.9, hand, _BONE)
    m.tube(
        6,
        Ring((s * 3, 26, -0.5), 2.4, 2.6, f"hips+{thigh}", _DARK),
        Ring((s * 4.6, 21, 1.8), 3.3, 3.7, thigh),
        Ring((s * 5.5, 15, 4), 2.1, 2.2, f"{thigh}+{shin}", _SKIN),
        Ring((s * 5.5, 7.5, -2), 1.4, 1.6, f"{shin}+{foot}"),
        Ring((s * 5.5, 3.4, 0), 1.6, 1.7, foot),
    )
    m.tube(6, Ring((s * 5.5, 0, 1), 2.8, 3.6, foot, _PITCH), Ring((s * 5.5, 3.8, 1), 1.9, 2.8))
    wrist = (s * 13, 46, -6)
    m.spike((s * 2, 37, -3), wrist, 1.4, wing, _DARK)
    rim = (22, 40, -7), (17, 38.5, -6.5), (18, 31, -7), (12, 34, -5.5), (8, 29, -5), (2, 37, -3)
    m.sheet([wrist, *((s * x, y, z) for x, y, z in rim)], wing, "f08040")
    for x, y, z in rim[0:3:2]:
        m.spike(wrist, (s * x, y, z), 1, wing, _DARK)


def _idle(t: float) -> Pose:
    dip = 1 + wave(2 * t)
    legs = both(thigh=(-6 * dip, 0, 0), shin=(12 * dip, 0, 0), foot=(-6 * dip, 0, 0))
    arms = both(arm=(-6, 0, 6 + 5 * wave(2 * t, 0.15)), hand=(-16 - 12 * wave(2 * t, 0.25), 0, 0))
    return {
        **legs,
        **arms,
        **both(wing=(0, 14 + 16 * wave(2 * t, 0.1), 6 * wave(2 * t))),
        "chest": (3 * dip, 7 * wave(t, 0.1), 0),
        "head": (-3 * dip, 22 * wave(t), 6 * wave(t, 0.2)),
        "tail": (0, 28 * wave(t), 0),
        "tip": (0, 34 * wave(t, 0.2), 0),
    }


def _walk(t: float) -> Pose:
    pose: Pose = {"hips": (4, -7 * wave(t), 0), "chest": (9, 16 * wave(t), 0), "head": (-11, -9 * wave(t), 0)}
    pose |= {"tail": (10, 22 * wave(t, 0.2), 0), "tip": (0, 26 * wave(t, 0.4), 0)}
    for side, s in SIDES:
        lift = max(0, s * wave(t, -0.25))
        pose[f"thigh{side}"] = (-30 * s * wave(t) - 16 * lift, 0, 0)
        pose[f"shin{side}"] = (42 * lift, 0, 0)
        pose[f"foot{side}"] = (16 * s * wave(t) - 22 * lift, 0, 0)
        pose[f"arm{side}"] = (30 * s * wave(t), 0, 0)
        pose[f"hand{side}"] = (-22 + 14 * s * wave(t), 0, 0)
    return pose | both(wing=(0, 24 + 12 * wave(2 * t), 0))


def cinderling() -> Model:
    m = Mesh()
    _body(m)
    for side, s in SIDES:
        _face(m, s)
        _limbs(m, side, s)
    wind: Pose = {"chest": (-14, -32, 0), "head": (8, 26, 0), "armR": (-150, 0, -30), "handR": (-40, 0, 0)}
    slash: Pose = {"chest": (26, 30, 0), "head": (-20, -24, 0), "armR": (-65, 0, 0), "handR": (25, 0, 0)}
    wind |= both(wing=(0, -10, 22))
    slash |= {"armL": (40, 0, 15), "tail": (30, 0, 0)} | both(wing=(0, 45, 0))
    hit: Pose = {"chest": (-24, 0, 0), "head": (-28, 0, 0)} | both(arm=(-50, 0, 55), wing=(0, 0, 20))
    lying: Pose = {"hips": (-88, 0, 0), "head": (0, 45, 0), "tail": (-25, -75, 0), "tip": (-20, 0, 0)}
    lying |= both(arm=(0, 0, 55), hand=(35, 0, 10), thigh=(12, 0, 14), shin=(-10, 0, 0), wing=(0, -20, 0))
    clips = {
        "idle": Clip(2.4, _idle),
        "walk": Clip(0.8, _walk),
        "attack": Clip(0.8, through((0.38, wind), (0.58, slash), (1, {}))),
        "death": Clip(
            0.9, through((0.25, hit), (0.75, lying), (0.87, lying | {"chest": (10, 0, 0)}), (1, lying))
        ),
    }
    return Model("cinderling", [3004, 9, 65, 3001, 84, 66, 64, 72], m, clips)
