// Builds the rooms of docs/tutorial.md with the demo level's textures, but without the lift and locked door specials.
const walls = new Map();

function room(west, south, east, north, sector = {}, wall = "ASHLAR") {
    map.draw([[west, south], [west, north], [east, north], [east, south]]);
    const created = map.sectorAt((west + east) / 2, (south + north) / 2);
    const defaults = { texturefloor: "TILES", textureceiling: "COFFER", heightfloor: 0, heightceiling: 128, lightlevel: 176 };
    Object.assign(created, defaults, sector);
    walls.set(created, wall);
    return created;
}

const upstairs = { heightfloor: 96, heightceiling: 224 };
room(-768, -448, -512, -192);
room(-480, -448, -96, -64);
room(-480, 128, -96, 384, upstairs);
room(32, -64, 480, 448, { texturefloor: "GRASS", textureceiling: "F_SKY1", heightceiling: 288, lightlevel: 208 }, "GARDEN");
room(96, -448, 416, -96, { texturefloor: "COBBLES", lightlevel: 128 }, "CISTERN");
room(608, -416, 768, -160, { lightlevel: 240 });
room(-96, 192, 32, 320, upstairs, "BRICK");
for (let step = 0; step < 6; ++step)
    room(-352, -64 + 32 * step, -224, -32 + 32 * step, { heightfloor: 16 * step + 16, heightceiling: 224 });
for (let square = 0; square < 3; ++square)
    room(416 + 64 * square, -320, 480 + 64 * square, -256, { lightlevel: 156 + 28 * square });
const doors = [room(-512, -384, -480, -256), room(192, -96, 320, -64)];
map.makeDoor(doors);
for (const door of doors)
    door.textureceiling = "PLATE";

for (const line of map.linedefs)
    for (const side of [line.front, line.back].filter(Boolean))
        for (const part of line.back ? ["texturetop", "texturebottom"] : ["texturemiddle"])
            side[part] = line.special ? "DOORSUN" : walls.get(side.sector);
map.lineAt(768, -288).special = 11;

map.addThing({ type: 1, x: 432, y: 0, angle: 135 });
for (const [type, x, y] of [[2001, -400, -320], [3001, -192, -160], [3001, 224, 352], [3001, 160, -384], [5, -288, 288], [2012, 96, 384]])
    map.addThing({ type, x, y, angle: 315 });
