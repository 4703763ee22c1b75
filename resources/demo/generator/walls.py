"""Draws the wall patches, and defines the textures that are composed of them."""

from .canvas import Canvas
from .motifs import frieze, ivy, ledge, masonry, planks, strap, sun
from .numeric import chance, length
from .palette import BLUE, CHALK, CLAY, FIRE, GOLD, IRON, MOSS, RED, SAND, SLATE, TEAL, WOOD, Ramp
from .sky import sky

Placement = tuple[str, int, int]  # patch, x, y


def _ashlar() -> Canvas:
    return masonry((128, 128), (32, 16), SAND, 10.6, 1)


def _garden() -> Canvas:
    c = masonry((256, 128), (32, 16), SAND, 10, 2)
    ledge(c, 0, 8)
    c.shadow(8, 4)
    frieze(c, 16)
    ledge(c, 112, 16, SLATE, 9)
    ivy(c, 5)
    return c


def _cistern() -> Canvas:
    c = masonry((128, 128), (32, 16), SLATE, 10, 3)
    for x, y in c.points():
        growth = c.noise(x, y, (32, 32), 4) + 0.5 * c.noise(x, y, (4, 8), 5) + 0.2 * (y % 16 < 3)
        if growth > 0.33:
            c.put(x, y, MOSS, 4 + 5 * growth + 2 * chance(x, y) - 2 * (y % 16 == 15))
    return c


def _band() -> Canvas:
    c = Canvas(128, 16)
    frieze(c, 0)
    return c


def _column() -> Canvas:
    c = Canvas(64, 128)
    for x, y in c.points():
        c.put(x, y, CHALK, (13, 12, 9, 10, 11, 12, 12, 13)[x % 8] - 1.5 * (y % 32 == 31))
    c.weather(6, 0.7)
    for top, height, ramp in ((0, 6, CHALK), (6, 3, GOLD), (9, 7, TEAL), (16, 3, GOLD), (113, 5, CHALK)):
        c.bevel((-1, top, 66, height), ramp, 7 if ramp is TEAL else 11.5)
    c.shadow(19, 3)
    ledge(c, 118, 10, CLAY, 9)
    return c


def _cornice() -> Canvas:
    """Only the lowest 80 rows show on the portico."""
    c = _ashlar()
    for x, y in c.points((0, 48, 128, 20)):
        c.put(x, y, CLAY, (5, 9, 11, 12, 11, 10, 9, 7)[x % 8] - 3 * (y % 10 == 7))
    ledge(c, 68, 6)
    c.fill((0, 74, 128, 6), SAND, 5)
    for x in range(2, 128, 8):
        c.bevel((x, 74, 5, 6), CHALK, 11)
    c.shadow(80, 4)
    frieze(c, 100)
    ledge(c, 116, 12)
    return c


def _gable() -> Canvas:
    c = _cornice()
    c.bevel((0, 0, 128, 116), CHALK, 11.5)
    c.bevel((10, 20, 108, 90), GOLD, 10, -3)
    for x, y in c.points((13, 23, 102, 84)):
        c.put(x, y, TEAL, 7.5 - length(x - 64, y - 65) / 20 + 1.4 * chance(x // 4, y // 4) - (y < 26) * 2)
    sun(c, (64, 65), 40)
    for x, y in c.points((0, 0, 128, 10)):
        c.put(x, y, CLAY, (5, 9, 11, 12, 11, 10, 9, 7)[x % 8] - 3 * (y == 9))
    c.shadow(10, 4)
    return c.weather(7, 0.6)


def _step() -> Canvas:
    c = Canvas(64, 128)
    for top in range(0, 128, 16):
        ledge(c, top + 4, 12, SAND, 9)
        ledge(c, top, 4, CHALK, 12)
        c.shadow(top + 4, 3)
    return c.weather(8)


def _door(width: int, trim: Ramp) -> Canvas:
    """Only the lowest 96 rows show in a doorway."""
    c = Canvas(width, 128)
    planks(c, (0, 0, width, 128), 8, 9.5)
    for top in (40, 112):
        strap(c, top)
    for x in (0, width - 4):
        c.bevel((x, 0, 4, 128), trim, 9)
    c.fill((width // 2 - 1, 0, 2, 128), WOOD, 2)
    c.dome((width / 2, 80), width / 8 + 12, trim, 7)
    sun(c, (width // 2, 80), width // 8 + 10)
    return c


def _track() -> Canvas:
    c = Canvas(16, 128)
    c.bevel((0, -1, 16, 130), IRON, 6)
    for y in range(0, 128, 4):
        c.bevel((5, y, 6, 4), GOLD, 6)
    return c


def _lift() -> Canvas:
    c = Canvas(64, 128)
    for top in range(0, 128, 32):
        c.bevel((0, top, 64, 32), IRON, 8)
        for x, y in c.points((12, 12, 40, 16)):
            if (y - int(abs(x - 31.5)) // 2) % 8 < 4:
                c.put(x, top + y, GOLD, 11)
        strap(c, top)
    return c.weather(9)


def _shelves() -> Canvas:
    c = Canvas(128, 128)
    planks(c, (0, 0, 128, 128), 16, 8)
    for top in (8, 32, 56, 80):
        c.fill((0, top, 128, 20), WOOD, 1)
        for x in range(0, 128, 4):
            if chance(x, top, 1) < 0.88:
                height = 12 + int(7 * chance(x, top, 2))
                ramp = (RED, TEAL, CLAY, SAND, MOSS, SLATE)[int(6 * chance(x // 8, top, 3))]
                c.bevel((x, top + 20 - height, 4, height), ramp, 6 + 2 * chance(x, top, 4))
                c.fill((x + 1, top + 23 - height, 2, 1), GOLD, 12)
        c.shadow(top, 5)
        c.bevel((0, top + 20, 128, 4), WOOD, 10)
    for x in (-4, 60):
        c.bevel((x, 0, 8, 128), WOOD, 9)
    ledge(c, 0, 8, WOOD, 10)
    ledge(c, 120, 8, WOOD, 7)
    return c


def _bars() -> Canvas:
    c = Canvas(64, 64)
    for x, y in c.points():
        if x % 16 in (7, 8, 9):
            c.put(x, y, IRON, 15 - x % 16)
    for top in (0, 19, 42, 61):
        c.bevel((0, top, 64, 3), IRON, 5)
    for x in range(8, 64, 16):
        for middle in (20.5, 43.5):
            c.dome((x + 0.5, middle), 2.6, GOLD, 11)
    return c


def _banner() -> Canvas:
    c = Canvas(40, 88)
    for x, y in c.points((3, 3, 34, 85)):
        margin = min(17 - abs(x - 19.5), 88 - y - abs(x - 19.5) * 0.8)
        if margin > 0:
            fold = 2.5 * c.noise(x, y, (4, 44), 10)
            c.put(x, y, GOLD if 2 < margin <= 4 else RED, (11 if 2 < margin <= 4 else 8) + fold)
    c.bevel((0, 0, 40, 4), GOLD, 9)
    sun(c, (20, 36), 12)
    return c


def _lantern() -> Canvas:
    c = Canvas(24, 56)
    c.bevel((0, 0, 24, 56), IRON, 5)
    for x, y in c.points((3, 3, 18, 50)):
        lead = (x + y) % 12 == 5 or (x - y) % 12 == 6
        c.put(x, y, FIRE, 15 - length((x - 11.5) / 2.4, (y - 28) / 5) - 5 * lead)
    return c


def _switch(*, on: bool) -> Canvas:
    c = Canvas(32, 40)
    c.bevel((0, 0, 32, 40), GOLD, 9, 3)
    c.bevel((3, 3, 26, 34), IRON, 5, -2)
    c.bevel((13, 14, 6, 20), IRON, 1, -2)
    c.bevel((8, 28 if on else 15, 16, 5), CHALK, 12, 3)
    c.dome((16, 9), 4, MOSS if on else RED, 13)
    return c


def patches() -> dict[str, Canvas]:
    return {
        "WASHLAR": _ashlar(),
        "WBAND": _band(),
        "WBANNER": _banner(),
        "WBARS": _bars(),
        "WBRICK": masonry((128, 128), (16, 8), CLAY, 8.5, 11),
        "WCISTERN": _cistern(),
        "WCOLUMN": _column(),
        "WCORNICE": _cornice(),
        "WDOOR": _door(128, TEAL),
        "WDOORBLU": _door(64, BLUE),
        "WDOORSML": _door(64, CLAY),
        "WGABLE": _gable(),
        "WGARDEN": _garden(),
        "WLANTERN": _lantern(),
        "WLIFT": _lift(),
        "WPLINTH": masonry((128, 32), (32, 16), SLATE, 9, 12),
        "WSHELVES": _shelves(),
        "WSKY": sky(),
        "WSTEP": _step(),
        "WSWOFF": _switch(on=False),
        "WSWON": _switch(on=True),
        "WTRACK": _track(),
    }


# A texture is as large as its first patch, unless it is listed in WIDTHS.
WIDTHS = dict.fromkeys(("BANNER", "BANNERBR", "LANTERN", "LANTRNBR", "SW1STONE", "SW2STONE"), 64)
_TRIM = [("WBAND", 0, 16), ("WPLINTH", 0, 96)]
TEXTURES: dict[str, list[Placement]] = {
    # Engines take texture 0 to mean "none" and never draw it.
    "AANULL": [("WTRACK", 0, 0)],
    "ASHLAR": [("WASHLAR", 0, 0)],
    "BANNER": [("WASHLAR", 0, 0), *_TRIM, ("WBANNER", 12, 6)],
    "BANNERBR": [("WBRICK", 0, 0), *_TRIM, ("WBANNER", 12, 6)],
    "BARS": [("WBARS", 0, 0)],
    "BRICK": [("WBRICK", 0, 0)],
    "BRICKHAL": [("WBRICK", 0, 0), *_TRIM],
    "CISTERN": [("WCISTERN", 0, 0)],
    "COLUMN": [("WCOLUMN", 0, 0)],
    "CORNICE": [("WCORNICE", 0, 0)],
    "DOORBLUE": [("WDOORBLU", 0, 0)],
    "DOORSUN": [("WDOOR", 0, 0)],
    "DOORTRAK": [("WTRACK", 0, 0)],
    "DOORWOOD": [("WDOORSML", 0, 0)],
    "GABLE": [("WGABLE", 0, 0)],
    "GARDEN": [("WGARDEN", 0, 0)],
    "LANTERN": [("WASHLAR", 0, 0), *_TRIM, ("WLANTERN", 20, 36)],
    "LANTRNBR": [("WBRICK", 0, 0), *_TRIM, ("WLANTERN", 20, 36)],
    "LIFT": [("WLIFT", 0, 0)],
    "SHELVES": [("WSHELVES", 0, 0)],
    # Some engines refuse to start without all three skies.
    **{f"SKY{number}": [("WSKY", 0, 0)] for number in (1, 2, 3)},
    "STEP": [("WSTEP", 0, 0)],
    "SW1STONE": [("WASHLAR", 0, 0), *_TRIM, ("WSWOFF", 16, 52)],
    "SW2STONE": [("WASHLAR", 0, 0), *_TRIM, ("WSWON", 16, 52)],
    "TEMPLE": [("WASHLAR", 0, 0), *_TRIM],
}
