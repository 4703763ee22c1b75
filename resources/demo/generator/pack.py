"""Assembles the mesh pack."""

import json

from .cinderling import cinderling
from .glb import MAP_UNITS, Json, glb
from .gnasher import gnasher
from .props import barrel, brazier, lamp, pillar
from .warden import warden


def pack_files() -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    entries: list[Json] = []
    for model in (cinderling(), gnasher(), warden(), barrel(), lamp(), pillar(), brazier()):
        file = f"{model.name}.glb"
        files[file] = glb(model)
        entries.append({"name": model.name, "file": file, "things": model.things, "scale": MAP_UNITS})
        if model.clips:
            entries[-1]["clips"] = {name: name for name in model.clips}
    manifest = {"format": "wadwright-pack", "version": 1, "models": entries}
    return files | {"pack.json": (json.dumps(manifest, indent=2) + "\n").encode()}
