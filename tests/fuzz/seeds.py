"""Writes a seed corpus for each fuzzer, made from the demo level and from the samples in this file."""

import json
import struct
import sys
import zlib
from pathlib import Path

DEMO = Path(__file__).resolve().parents[2] / "resources" / "demo"
Lumps = list[tuple[str, bytes]]

UDMF = b"""namespace = "zdoom"; // a room
user_note = "a \\"quoted\\" word\\n";
thing { x = 32.5; y = 0x20; type = 1; angle = 90; skill1 = true; class1 = true; special = 80; arg0 = 1; }
thing { x = 8; y = 8; height = 1e1; type = 9300; id = 4; friend = true; user_flagbits = 32768; }
vertex { x = 0; y = 0; zfloor = -8.0; } vertex { x = 0; y = 64; } vertex { x = 64; y = 0; }
linedef { v1 = 0; v2 = 1; sidefront = 0; special = 12; arg1 = 16; arg2 = 150; playeruse = true; }
linedef { v1 = 1; v2 = 2; sidefront = 0; sideback = 1; id = 300; midtex3d = true; passuse = true; }
linedef { v1 = 2; v2 = 0; sidefront = 1; special = 160; arg0 = 700; monstercross = true; impact = true; }
/* both sides */ sidedef { sector = 0; texturemiddle = "textures/long name.png"; offsetx = 010; }
sidedef { sector = 0; texturetop = "WALL"; scalex_mid = .5; }
sector { heightceiling = +128; texturefloor = "A"; textureceiling = "B"; special = 1024; id = 700; }
camera { fov = 90; }
"""

ACS_SOURCE = b"""#include "zcommon.acs"
#import "lib.acs"
#define DOOR 7
script DOOR (void) // a comment
{ Print(s: "}", c: '{'); }
script "Open" ENTER { }
"""

ACTORS = [
    b"""const int A = 2; actor Lamp : Key replaces Key 100 { //$Arg0 Mode
//$Arg0Enum { 0 = "Off"; }
Radius 8 +SOLID Tag "$T" var int user_a; States { Spawn: TNT1 A 0 A_Jump(1, 2)
"####" "#" 1 Bright { } Goto Super::Spawn+1 } }
Old { DoomEdNum 101 Sprite ABCD Frames "1:A*" }""",
    b"""version "4.0" #include "a" enum E { A = 1, B } mixin class M { bool user_b; }
class C : Actor { mixin M; Default { Scale (B + 1) / 2.; Monster; }
States { Spawn: ABCD AB 1; Loop; } void f() {} }
extend class C { const K = C.K; }
DoomEdNums { 1 = C, 2, + 3 = "$Player1Start" 5 = none }""",
    b'ClearLocks Lock 1 Doom { Any { Key } Key Message "m" Mapcolor 1 2 3 }',
    b'[enu default] $ifgame(doom) T = "a" "\\c[b]c"; U = "$$T";',
    b'default,Identifier,Filter,enu\n"a ""b"" c",T,doom,d\n',
    b'IWad { Game = Doom Mapinfo = "mapinfo/mindefaults.txt" Required = a }',
    b'Model Key { Path "m" Model 0 a.md3 SurfaceSkin 0 1 b Scale 1 2 3 Frame AKEY A 0 c BaseFrame }',
]

DEHACKED = b"""Patch File for DeHackEd v3.0
Thing 2 (Name)
ID # = 7
Initial frame = 2
Bits = SOLID+4
#$Editor category = A
Frame 2
Sprite number = 245
Text 10 8
level 1: aMAP01: b
[SPRITES]
245 = ABCD
[STRINGS]
HUSTR_1 = a \\
 b
"""

TEXT_LISTS = [
    b"""; old commands
remap wall A "b/c.png" define D force32bit 8 8
sprite E, 8, 8 { patch F, 0, 0 { blend "ff 80 00", .5; translation "0:9=%[0,0,0]:[2,1,1]", "1:2=@9[1,2,3]" } }
graphic G, 8, 8 { nulltexture sprite H, 0, 0 {
  colormap 1, 0, 0 translation desaturate, 9 blend 1, 2, 3 } }""",
    b"cameratexture A 8 8 hdr fit 4 4 worldpanning\nfiretexture B tics 2 palette 4",
    b"""#include "more.txt"
walltexture optional "A", 64, 128 { xscale 2.0 yscale 0.5 worldpanning offset 1, -2
  patch "B", 0, 0 { flipx flipy rotate 90 useoffsets alpha 0.5 style translucent } graphic C, 8, 8 }
flat D, 64, 64 { patch E, 0, 0 } // the end""",
    b"""flat NUKAGE1 pic 1 tics 8 pic NUKAGE2 rand 4 9 oscillate
texture optional FALL1 range FALL4 tics 8
switch doom 1 SW1A on sound "a/b" pic SW2A tics 0 off pic SW1A tics 0
warp2 flat WATER 1.5 /* no frames */""",
    b"""clusterdef 1 ; Hexen's
map 1 "A name" sky1 SKY2 0 next 2
include "more.txt"
defaultmap { sky1 = "SKY3" }
map MAP02 lookup "HUSTR_2" { sky1 = "SKY1", 0.5 }
map E1M1 { levelname = "Another" skytexture = "SKY4" intertext = "a", "b" }""",
]

MATRIX = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 96, 32, 0, 1]
TRACE = [
    {
        "format": "wadwright-trace",
        "version": 1,
        "bounds": [[-9, -9, -9], [99, 99, 99]],
        "up": "y",
        "map": "E1M1",
    },
    {
        "frame": 3,
        "events": [{"op": "spawn", "id": 7, "model": "lamp", "kind": "skinned", "at": [96, 32, 0]}],
        "count": 2,
        "writes": [{"first": 0, "matrices": [MATRIX, [float("nan"), float("inf"), *MATRIX[2:]]]}],
        "ranges": [{"model": "lamp", "first": 0, "count": 1}],
    },
    {"count": 2, "writes": [{"first": 0, "file": "dump.bin", "offset": 16, "count": 2, "stride": 80}]},
    {"events": [{"op": "move", "id": 7, "at": [1, 2, 3]}, {"op": "kill", "id": 7}], "count": 0},
]
DUMP = {"file": "dump.bin", "offset": 4}
TRACE_2 = [
    {"format": "wadwright-trace", "version": 2, "tolerance": 0.5, "interpolated": True, "culling": False},
    {
        "events": [
            {
                "op": "spawn",
                "id": 7,
                "model": "imp",
                "kind": "skinned",
                "at": [96, 32, 0],
                "scale": [1, 1, 1],
            },
            {"op": "move", "id": 7, "at": [90, 32, 0], "rotation": [0, 0, 1, 0], "source": "a.c:1"},
        ],
        "buffers": [
            {"name": "crowd", "kind": "instance", "count": 4, "layout": "trs", "staged": True},
            {
                "name": "vb",
                "kind": "vertex",
                "count": 9,
                "attributes": [{"name": "uv", "type": "f16", "count": 2}],
            },
            {"name": "ib", "kind": "index", "count": 6, "stride": 2, "restart": 65535},
            {"name": "bones", "kind": "joint", "count": 8, "layout": "mat3x4"},
        ],
        "heap": [
            {"op": "alloc", "buffer": "vb", "id": 1, "first": 0, "count": 3, "label": "imp"},
            {"op": "alloc", "buffer": "bones", "id": 1, "first": 2, "count": 2, "entity": 7},
        ],
        "writes": [
            {"buffer": "crowd", "slots": [1], "matrices": [[96, 32, 0, 0, 0, 0, 1, 1, 1, 1]]},
            {"buffer": "vb", "first": 0, "hex": "003c003c"},
            {"buffer": "ib", "first": 0, "values": [0, 1, 2]},
            {"buffer": "bones", "first": 2, "count": 2, **DUMP},
        ],
        "uploads": [{"buffer": "crowd", "first": 0, "count": 2}],
        "view": MATRIX,
        "ranges": [
            {
                "model": "imp",
                "buffer": "crowd",
                "slots": [1],
                "mesh": "near",
                "parent": MATRIX,
                "vertices": {"buffer": "vb", "first": 0, "count": 3},
                "indices": {"buffer": "ib", "first": 0, "count": 3},
                "joints": {"buffer": "bones", "count": 2, "firsts": [2]},
                "gpu_ms": 0.1,
            },
            {"model": "imp", "buffer": "crowd", "slots": {"count": 2, **DUMP}, "pass": "shadow"},
        ],
    },
    {
        "frame": 200,
        "events": [{"op": "hide", "id": 7}, {"op": "room"}],
        "packed_events": {"bytes": 22, "names": ["imp"], **DUMP},
        "heap": [
            {"op": "move", "buffer": "vb", "id": 1, "first": 4},
            {"op": "free", "buffer": "vb", "id": 1},
            {"op": "fail", "buffer": "vb", "count": 7},
        ],
        "writes": [{"buffer": "crowd", "first": 1, "layout": "translation", "matrices": [[1, 2, 3]]}],
    },
]


def read_wad(data: bytes) -> Lumps:
    count, start = struct.unpack_from("<II", data, 4)
    entries = (struct.unpack_from("<II8s", data, start + 16 * index) for index in range(count))
    return [(name.rstrip(b"\0").decode(), data[at : at + size]) for at, size, name in entries]


def wad(lumps: Lumps) -> bytes:
    data = directory = b""
    for name, contents in lumps:
        directory += struct.pack("<II8s", 12 + len(data), len(contents), name.encode())
        data += contents
    return b"PWAD" + struct.pack("<II", len(lumps), 12 + len(data)) + data + directory


def binary_map(demo: dict[str, bytes], hexen: bool) -> Lumps:
    things, lines = demo["THINGS"][:30], demo["LINEDEFS"][:56]
    if hexen:
        things = struct.pack("<HhhhhHH6B", 4, 32, 32, 8, 90, 1, 0x7E7, 80, 1, 0, 0, 0, 0)
        specials = [
            (12, 0, 16, 150, 0, 0),
            (121, 3, 32, 0, 0, 1),
            (160, 2, 9, 0, 255, 6),
            (208, 1, 99, 0, 8, 0),
        ]
        lines = b"".join(struct.pack("<3H6B2H", 0, 1, 0x601, *special, 0, 0xFFFF) for special in specials)
    return [
        ("THINGS", things),
        ("LINEDEFS", lines),
        ("SIDEDEFS", demo["SIDEDEFS"][:90]),
        ("VERTEXES", demo["VERTEXES"][:32]),
        ("SECTORS", demo["SECTORS"][:52]),
    ]


def framed(lumps: Lumps) -> bytes:
    return struct.pack("<4H", *(len(data) for _, data in lumps[:4])) + b"".join(data for _, data in lumps)


def png() -> bytes:
    chunks = [
        (b"IHDR", struct.pack(">IIBBBBB", 2, 2, 8, 6, 0, 0, 0)),
        (b"grAb", struct.pack(">ii", 1, -2)),
        (b"IDAT", zlib.compress((b"\0" + b"\x80\x40\x20\xff" * 2) * 2)),
        (b"IEND", b""),
    ]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        for kind, data in chunks
    )


def tga() -> bytes:
    header = struct.pack("<3B2HB4H2B", 0, 1, 9, 0, 2, 24, 0, 0, 3, 2, 8, 32)
    return header + bytes([1, 2, 3, 4, 5, 6]) + bytes([0x83, 1, 1, 0, 1])


def compiled_acs() -> list[bytes]:
    def chunks(scripts: bytes) -> bytes:
        parts = [(b"SPTR", scripts), (b"SNAM", struct.pack("<2I", 1, 8) + b"Open\0"), (b"LOAD", b"lib\0")]
        return b"".join(kind + struct.pack("<I", len(data)) + data for kind, data in parts)

    short = chunks(struct.pack("<h6xh6x", 5, -1))
    return [
        b"ACS\0" + struct.pack("<6I", 8, 1, 1001, 0, 0, 0),
        b"ACSE" + struct.pack("<I", 8) + chunks(struct.pack("<h10xh10x", 5, -1)),
        b"ACS\0" + struct.pack("<I", len(short) + 16) + short + struct.pack("<I4s8x", 8, b"ACSe"),
    ]


def keyframe_models() -> list[bytes]:
    surface = struct.pack("<4s64x10I3I24x24x", b"IDP3", 0, 1, 0, 3, 1, 108, 120, 120, 144, 168, 0, 1, 2)
    md3 = struct.pack("<4s68x9I40x16s", b"IDP3", 0, 1, 0, 1, 0, 108, 164, 164, 332, b"a") + surface
    md2 = struct.pack(
        "<4s16I12x6H52x", b"IDP2", 8, 8, 8, 52, 0, 3, 3, 1, 0, 1, 68, 68, 80, 92, 0, 0, 0, 1, 2, 0, 1, 2
    )
    header = (2, 0, 0, 0, 0, 1, 124, 1, 3, 148, 1, 168, 0, 1, 180, 1, 228, 1, 316, 1, 0, 0)
    iqm = struct.pack(
        "<16s22I20x6I5I3I156x", b"INTERQUAKEMODEL", *header, 0, 0, 0, 3, 0, 1, 0, 0, 7, 3, 0, 0, 1, 2
    )
    return [md3, md2, iqm, struct.pack("<2H44x3H10x2H12x", 1, 3, 0, 1, 2, 1, 12)]


def seeds() -> dict[str, list[bytes]]:
    demo = dict(read_wad((DEMO / "demo.wad").read_bytes()))
    doom, hexen = binary_map(demo, False), binary_map(demo, True)
    textual = [("DUST", b""), ("TEXTMAP", UDMF[:200]), ("ZNODES", b"XGLN"), ("ENDMAP", b"")]
    patch = struct.pack("<4h2I", 2, 300, 1, 2, 16, 16) + bytes([254, 1, 0, 7, 0, 9, 2, 0, 1, 2, 0, 255])
    pack = (DEMO / "pack" / "pack.json").read_text(encoding="utf-8")
    turned = {"file": "a.glb", "rotation": [0, 90, 0], "offset": [1, 2, 3.5], "clips": {"idle": ""}}
    trace = "".join(json.dumps(line) + "\n" for line in TRACE)
    return {
        "wad": [
            wad([("MAP01", b""), *doom, ("GL_MAP01", b""), ("GL_VERT", b"gNd2")]),
            wad([("E1M1", b""), *hexen, ("BEHAVIOR", b"ACS\0"), *textual]),
        ],
        "doom_map": [framed(doom)],
        "hexen_map": [framed(hexen)],
        "udmf_map": [UDMF, UDMF.replace(b"zdoom", b"doom").replace(b"\n", b"\r\n")],
        "acs": [*compiled_acs(), ACS_SOURCE],
        "picture": [patch, png(), tga(), bytes(range(256)) * 16, demo["PLAYPAL"][:768]],
        "texture_list": [
            demo["PNAMES"],
            demo["TEXTURE1"],
            struct.pack("<B9s9sI", 1, b"FALL4", b"FALL1", 8) + b"\xff",
            struct.pack("<9s9sH", b"SW1A", b"SW2A", 1) + bytes(20),
            *TEXT_LISTS,
        ],
        "actors": ACTORS,
        "dehacked": [DEHACKED],
        "keyframe_model": keyframe_models(),
        "pack_json": [pack.encode(), json.dumps({**json.loads(pack), "models": [turned]}).encode("utf-16")],
        "trace": [
            trace.encode(),
            trace.replace("\n", "\r\n").encode("utf-8-sig"),
            "".join(json.dumps(line) + "\n" for line in TRACE_2).encode(),
        ],
    }


if __name__ == "__main__":
    for target, inputs in seeds().items():
        folder = Path(sys.argv[1], target)
        folder.mkdir(parents=True, exist_ok=True)
        for number, contents in enumerate(inputs):
            (folder / f"seed-{number}").write_bytes(contents)
