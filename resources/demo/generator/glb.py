"""Writes a model as binary glTF 2.0."""

import json
import struct
from collections.abc import Sequence

from .animation import Model, sample
from .mesh import Face, Mesh
from .numeric import chance
from .vectors import Vec

MAP_UNITS = 32  # The number of map units in one glTF unit.

Json = dict[str, object]

_TYPES = {1: "SCALAR", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
_COMPONENTS = {"B": 5121, "H": 5123, "f": 5126}
_VERTICES, _INDICES = 34962, 34963


def _round_to_float32(value: float) -> float:
    """Rounds to a value that float32 holds exactly. The result is never -0."""
    return round(value * 0x100000) / 0x100000


def _scaled(at: Vec) -> list[float]:
    return [_round_to_float32(value / MAP_UNITS) for value in at.triple()]


class _Buffer:
    def __init__(self) -> None:
        self.data = b""
        self.views: list[Json] = []
        self.accessors: list[Json] = []

    def add(self, rows: Sequence[Sequence[float]], code: str = "f", target: int = 0) -> int:
        """Appends the rows to the buffer and returns the index of their accessor."""
        if code == "f":
            rows = [[_round_to_float32(value) for value in row] for row in rows]
        data = b"".join(struct.pack(f"<{len(row)}{code}", *row) for row in rows)
        view: Json = {"buffer": 0, "byteOffset": len(self.data), "byteLength": len(data)}
        self.accessors.append(
            {
                "bufferView": len(self.views),
                "componentType": _COMPONENTS[code],
                "count": len(rows),
                "type": _TYPES[len(rows[0])],
                "min": [min(column) for column in zip(*rows, strict=True)],
                "max": [max(column) for column in zip(*rows, strict=True)],
            }
        )
        self.views.append(view | {"target": target} if target else view)
        self.data += data + bytes(-len(data) % 4)
        return len(self.accessors) - 1


def _colour(face: Face, number: int) -> list[float]:
    """Returns a linear colour. It varies for each pair of faces, so that facets show in flat lighting."""
    brightness = 0.9 + 0.1 * chance(number // 2)
    srgb = [byte / 255 for byte in bytes.fromhex(face.colour)]
    linear = [c / 12.92 if c <= 0.04045 else round(((c + 0.055) / 1.055) ** 2.4, 6) for c in srgb]
    return [*(c * brightness for c in linear), 1]


def _primitive(mesh: Mesh, buffer: _Buffer) -> Json:
    corners = [corner for face in mesh.faces for corner in face.corners]
    colours = [_colour(face, i) for i, face in enumerate(mesh.faces)]
    attributes = {
        "POSITION": buffer.add([_scaled(corner.at) for corner in corners], "f", _VERTICES),
        "NORMAL": buffer.add([f.normal.triple() for f in mesh.faces for _ in range(3)], "f", _VERTICES),
        "COLOR_0": buffer.add([colour for colour in colours for _ in range(3)], "f", _VERTICES),
    }
    if mesh.joints:
        names = list(mesh.joints)
        bones = [[names.index(name) for name in corner.bone.split("+")] for corner in corners]
        weights = [[1 / len(b) if i < len(b) else 0 for i in range(4)] for b in bones]
        attributes["JOINTS_0"] = buffer.add([b + [0] * (4 - len(b)) for b in bones], "B", _VERTICES)
        attributes["WEIGHTS_0"] = buffer.add(weights, "f", _VERTICES)
    indices = buffer.add([[i] for i in range(len(corners))], "H", _INDICES)
    return {"attributes": attributes, "indices": indices, "material": 0}


def _animation(model: Model, name: str, buffer: _Buffer) -> Json:
    keys = sample(model.mesh, model.clips[name])
    times = buffer.add([[key.time] for key in keys])
    tracks = [(0, "translation", buffer.add([_scaled(key.root) for key in keys]))]
    for node, joint in enumerate(model.mesh.joints):
        turns = [key.turns[joint] for key in keys]
        tracks.append((node, "rotation", buffer.add([[*q.v.triple(), q.w] for q in turns])))
    return {
        "name": name,
        "samplers": [{"input": times, "output": output} for _, _, output in tracks],
        "channels": [{"sampler": i, "target": {"node": t[0], "path": t[1]}} for i, t in enumerate(tracks)],
    }


def _rig(model: Model, buffer: _Buffer) -> Json:
    """Returns the parts of the document that differ for a skinned model. The joints are the first nodes."""
    joints = model.mesh.joints
    nodes: list[Json] = []
    for name, joint in joints.items():
        origin = joints[joint.parent].at if joint.parent else Vec()
        nodes.append({"name": name, "translation": _scaled(joint.at - origin)})
        if children := [i for i, other in enumerate(joints.values()) if other.parent == name]:
            nodes[-1]["children"] = children
    binds = [[1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, *_scaled(joint.at * -1), 1] for joint in joints.values()]
    return {
        "scenes": [{"nodes": [0, len(joints)]}],
        "nodes": [*nodes, {"name": model.name, "mesh": 0, "skin": 0}],
        "skins": [
            {"joints": list(range(len(joints))), "skeleton": 0, "inverseBindMatrices": buffer.add(binds)}
        ],
        "animations": [_animation(model, name, buffer) for name in model.clips],
    }


def glb(model: Model) -> bytes:
    buffer = _Buffer()
    document: Json = {
        "asset": {"version": "2.0", "generator": "Wadwright demo generator"},
        "scene": 0,
        "scenes": [{"nodes": [0]}],
        "nodes": [{"name": model.name, "mesh": 0}],
        "meshes": [{"name": model.name, "primitives": [_primitive(model.mesh, buffer)]}],
        "materials": [{"name": model.name, "pbrMetallicRoughness": {"metallicFactor": 0}}],
    }
    if model.mesh.joints:
        document |= _rig(model, buffer)
    document["accessors"] = buffer.accessors
    document["bufferViews"] = buffer.views
    document["buffers"] = [{"byteLength": len(buffer.data)}]
    text = json.dumps(document, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text
    chunks += struct.pack("<I4s", len(buffer.data), b"BIN") + buffer.data
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks
