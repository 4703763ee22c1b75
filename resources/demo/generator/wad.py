"""Assembles demo.wad."""

import struct

from .canvas import Canvas
from .flats import flats
from .level import areas, things
from .linework import map_lumps
from .palette import colormap, playpal
from .sprites import sprites
from .walls import TEXTURES, WIDTHS, patches


def _texture_lumps(art: dict[str, Canvas]) -> dict[str, bytes]:
    names = list(art)
    starts, body = b"", b""
    for name, placements in TEXTURES.items():
        starts += struct.pack("<i", 4 + 4 * len(TEXTURES) + len(body))
        base = art[placements[0][0]]
        width = WIDTHS.get(name, base.width)
        body += struct.pack("<8s4x2h4xh", name.encode(), width, base.height, len(placements))
        body += b"".join(struct.pack("<5h", x, y, names.index(patch), 1, 0) for patch, x, y in placements)
    return {
        "TEXTURE1": struct.pack("<i", len(TEXTURES)) + starts + body,
        "PNAMES": struct.pack("<i", len(names)) + b"".join(struct.pack("8s", n.encode()) for n in names),
    }


def _between(marker: str, lumps: dict[str, bytes]) -> dict[str, bytes]:
    return {f"{marker}_START": b"", **lumps, f"{marker}_END": b""}


def demo_wad() -> bytes:
    art = patches()
    lumps = {
        "PLAYPAL": playpal(),
        "COLORMAP": colormap(),
        "MAP01": b"",
        **map_lumps(areas(), things()),
        **_texture_lumps(art),
        **_between("S", sprites()),
        **_between("P", {name: c.picture() for name, c in art.items()}),
        **_between("F", {name: c.flat() for name, c in flats().items()}),
    }
    directory, body = b"", b""
    for name, data in lumps.items():
        directory += struct.pack("<ii8s", 12 + len(body), len(data), name.encode())
        body += data + bytes(-len(data) % 4)
    return struct.pack("<4sii", b"IWAD", len(lumps), 12 + len(body)) + body + directory
