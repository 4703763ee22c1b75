"""Defines MAP01, a sun temple. North is +y, and the player start faces north across the courtyard."""

from dataclasses import replace

from .plan import SKY_FLAT, Area, Mark, Style, Thing, box, mirrored, octagon

_DOOR, _BLUE_DOOR, _EXIT, _LIFT_SWITCH, _LIFT_WALK = 1, 26, 11, 62, 88
_GLOW, _FLICKER = 8, 17
_LIFT_TAG = 1

_COURT = Style(0, 304, "PAVING", SKY_FLAT, 224, "ASHLAR", riser="STEP")
_HALL = Style(48, 176, "TILES", "COFFER", 192, "BRICKHAL", datum=48, lintel="BRICK")
_PASSAGE = Style(48, 144, "MARBLE", "MARBLE", 176, "ASHLAR", datum=48, riser="STEP")


def _door(texture: str, special: int) -> Style:
    return replace(_PASSAGE, ceiling=48, ceiling_flat="PLATE", wall="DOORTRAK", lintel=texture, door=special)


def _gatehouse() -> list[Area]:
    room = Style(32, 160, "TILES", "COFFER", 176, "TEMPLE", datum=32)
    arch = replace(_PASSAGE, floor=32, light=192)
    marks = (
        Mark(((32, -224), (-32, -224)), "BANNER"),
        Mark(((-128, -160), (-128, -96)), "LANTERN"),
        Mark(((128, -96), (128, -160)), "LANTERN"),
    )
    return [
        Area(octagon((0, -128), 128, 96, 48), room, marks),
        Area(box(-64, -32, 64, 0), arch, (Mark(((-64, 0), (64, 0))),)),
    ]


def _courtyard() -> list[Area]:
    marble = replace(_COURT, floor_flat="MARBLE")
    # A lower sky lowers the walls under it, which opens the view to the mountains.
    lawn = replace(_COURT, floor=8, ceiling=136, floor_flat="GRASS", wall="GARDEN", datum=8)
    outline = [(128, 0), (128, 96), (192, 96), (192, 512), (256, 512), (256, 704)]
    outline += [(352, 704), (448, 576), (448, 128), (352, 0)]
    found = [
        Area(box(-192, 96, 192, 512), _COURT),
        Area(box(-128, 0, 128, 96), replace(marble, floor=16, ceiling=144, wall="TEMPLE", datum=16)),
        Area(box(-64, 0, 64, 64), replace(marble, floor=32, ceiling=272, wall="GABLE", datum=16)),
        Area(octagon((0, 272), 112, 96, 48), replace(marble, floor=8)),
        Area(octagon((0, 272), 96, 80, 40), replace(_COURT, floor=-8, floor_flat="FWATER1")),
        Area(box(-160, 448, 160, 512), replace(marble, floor=16)),
        Area(box(-128, 480, 128, 512), replace(marble, floor=32)),
    ]
    for side, heights in ((-1, (120, 64)), (1, (80, 120))):
        found.append(Area(mirrored(outline, side), lawn))
        for centre, height in zip(((side * 336, 448), (side * 336, 256)), heights, strict=True):
            stump = replace(lawn, floor=height, floor_flat="MARBLE", riser="COLUMN")
            found.append(Area(octagon(centre, 19, 19, 11), stump))
    return found


def _portico() -> list[Area]:
    terrace = replace(_COURT, floor=48, ceiling=256, floor_flat="TILES", datum=48)
    porch = Style(48, 176, "TILES", "COFFER", 208, "TEMPLE", datum=48, lintel="CORNICE")
    found = [
        Area(box(-256, 512, 256, 704), terrace),
        Area(box(-240, 576, 240, 704), porch),
        Area(box(-64, 512, 64, 568), replace(terrace, ceiling=304)),
        Area(box(-64, 568, 64, 576), replace(porch, lintel="GABLE"), (Mark(((64, 568), (-64, 568))),)),
    ]
    sill = replace(_PASSAGE, floor=80, riser="", light=208)
    for left in (-184, 120):
        bars = Mark(((left, 720), (left + 64, 720)), "BARS")
        found += [
            Area(box(left, 704, left + 64, 720), sill, (bars,)),
            Area(box(left, 720, left + 64, 736), sill),
        ]
    return found + [Area(octagon((x, 600), 19, 19, 11), "COLUMN") for x in (-216, -88, 88, 216)]


def _hall() -> list[Area]:
    outline = [(-256, 736), (-256, 1056), (-160, 1184), (160, 1184), (256, 1056), (256, 736)]
    marks = (
        Mark(((-128, 1184), (-64, 1184)), "BANNERBR"),
        Mark(((64, 1184), (128, 1184)), "BANNERBR"),
        Mark(((-256, 800), (-256, 864)), "LANTRNBR"),
        Mark(((256, 864), (256, 800)), "LANTRNBR"),
    )
    skylight = replace(_HALL, ceiling=224, ceiling_flat="GLOW", light=224)
    return [
        Area(outline, _HALL, marks),
        Area(box(-64, 704, 64, 712), replace(_PASSAGE, light=208)),
        Area(box(-64, 712, 64, 728), _door("DOORSUN", _DOOR)),
        Area(box(-64, 728, 64, 736), _PASSAGE),
        Area(octagon((0, 960), 96, 128, 48), skylight),
        *(Area(octagon((x, y), 19, 19, 11), "COLUMN") for x in (-144, 144) for y in (864, 1056)),
    ]


def _library() -> list[Area]:
    room = Style(16, 144, "BOARDS", "COFFER", 176, "SHELVES", datum=16, riser="STEP")
    outline = [(-320, 832), (-576, 832), (-672, 960), (-576, 1088), (-320, 1088)]
    return [
        Area(outline, room),
        Area(box(-272, 928, -256, 992), _PASSAGE),
        Area(box(-288, 928, -272, 992), _door("DOORWOOD", _DOOR)),
        Area(box(-320, 928, -288, 992), _PASSAGE),
        Area(box(-352, 912, -320, 1008), replace(room, floor=32, floor_flat="MARBLE")),
        Area(
            box(-576, 928, -512, 992), replace(room, floor=32, ceiling_flat="GLOW", light=208, special=_GLOW)
        ),
    ]


def _cistern() -> list[Area]:
    room = Style(-48, 144, "COBBLES", "COBBLES", 176, "CISTERN", datum=16, riser="CISTERN")
    lift = replace(
        room, floor=48, floor_flat="PLATE", ceiling_flat="GLOW", light=192, riser="LIFT", tag=_LIFT_TAG
    )
    marks = (
        Mark(((384, 896), (384, 960)), special=_LIFT_SWITCH, tag=_LIFT_TAG),
        Mark(((320, 960), (320, 896)), special=_LIFT_WALK, tag=_LIFT_TAG),
    )
    return [
        Area(octagon((576, 928), 192, 192, 112), room),
        Area(box(256, 896, 320, 960), _PASSAGE),
        Area(box(320, 896, 384, 960), lift, marks),
        Area(octagon((576, 928), 112, 112, 64), replace(room, floor=-64, floor_flat="FWATER1")),
        Area(octagon((576, 928), 40, 40, 24), replace(room, floor=-40, light=208, special=_FLICKER)),
    ]


def _shrine() -> list[Area]:
    room = Style(48, 176, "MARBLE", "COFFER", 192, "TEMPLE", datum=48, riser="STEP")
    outline = [(-64, 1232), (-160, 1360), (-64, 1488), (64, 1488), (160, 1360), (64, 1232)]
    switch = Mark(((-32, 1488), (32, 1488)), "SW1STONE", _EXIT)
    return [
        Area(outline, room, (switch,)),
        Area(box(-32, 1184, 32, 1200), _PASSAGE),
        Area(box(-32, 1200, 32, 1216), _door("DOORBLUE", _BLUE_DOOR)),
        Area(box(-32, 1216, 32, 1232), _PASSAGE),
        Area(
            box(-32, 1408, 32, 1488),
            replace(room, floor=56, floor_flat="TILES", ceiling_flat="GLOW", light=224),
        ),
    ]


def areas() -> list[Area]:
    return _gatehouse() + _courtyard() + _portico() + _hall() + _library() + _cistern() + _shrine()


def things() -> list[Thing]:
    """Returns the map's things. The table lists (x, y, angle) for each thing type."""
    placed = {
        1: [(0, 44, 90)],
        3001: [
            (-106, 186, 315),
            (64, 402, 250),
            (128, 540, 250),
            (-64, 1000, 270),
            (-480, 880, 0),
            (690, 1040, 225),
        ],
        3002: [(128, 204, 205), (-310, 580, 315), (726, 880, 180)],
        3003: [(-60, 400, 280), (64, 1040, 270), (0, 1350, 270)],
        44: [(-96, 1400, 270)],
        46: [(96, 1400, 270)],
        55: [(-144, 468, 270), (144, 468, 270)],
        56: [(576, 780, 90), (576, 1076, 270)],
        2028: [(-216, 368, 0), (216, 368, 180), (-360, 872, 0), (-360, 1048, 0)],
        30: [(-216, 484, 270), (216, 484, 270), (-72, -184, 90), (72, -184, 90)],
        2035: [(270, 352, 0), (296, 372, 90), (-272, 352, 45), (-220, 772, 0), (220, 772, 0)],
        2011: [(-400, 352, 0), (-440, 1056, 0)],
        2012: [(400, 352, 0), (730, 960, 0)],
        2014: [(-40, 496, 0), (0, 496, 0), (40, 496, 0), (0, 860, 0), (0, 910, 0)],
        2018: [(-544, 960, 0)],
        5: [(576, 928, 0)],
    }
    return [Thing(*place, kind) for kind, places in placed.items() for place in places]
