#include "tests/support/effects_map.h"

namespace wadwright::test {

EffectsMap::EffectsMap(MapFormat format)
    : west(builder.box({0, 0}, {128, 128})), middle(builder.box({128, 0}, {256, 128}, {.tag = 1})),
      east(builder.box({256, 0}, {384, 128})), box(builder.box({0, 512}, {64, 576},
                                                               {.floor = 32,
                                                                .ceiling = 48,
                                                                .light = 96,
                                                                .floorTexture = "EAST",
                                                                .ceilingTexture = "SOUTH",
                                                                .wallTexture = "ROWS"})),
      doorway(builder.lineBetween({128, 0}, {128, 128})), controlLine(builder.lineBetween({0, 512}, {0, 576})) {
    map.format = format;
    if (format == MapFormat::Udmf)
        map.fields = {{"namespace", std::string("zdoom")}};
}

Linedef& EffectsMap::control(int special, const std::array<int, 5>& args) {
    Linedef& line = map.linedefs[controlLine];
    line.special = special;
    line.args = args;
    line.tag = map.format == MapFormat::Doom ? 1 : 0;
    return line;
}

std::unique_ptr<Scene> EffectsMap::scene() const {
    static const auto project = sceneOf(DoorMap().builder.map)->project();
    return std::make_unique<Scene>(project, map, Strategy::Merged);
}

Map randomEffectsMap(std::mt19937& random) {
    MapBuilder builder;
    builder.map.format = MapFormat::Udmf;
    builder.map.fields = {{"namespace", std::string("zdoom")}};
    for (int i = 0; i < 12; ++i) {
        const glm::dvec2 low = glm::dvec2(i % 4, i / 4) * 128.0;
        const Room room{.floor = 16.0 * (i % 3),
                        .ceiling = 160.0 - 24 * (i % 4),
                        .light = 255 - 12 * i,
                        .tag = i % 4,
                        .floorTexture = i % 2 == 0 ? "EAST" : "SOUTH",
                        .ceilingTexture = i < 3 ? "F_SKY1" : "CEIL",
                        .wallTexture = i % 2 == 0 ? "ROWS" : "COLUMNS"};
        if (i % 5 == 0) {
            builder.polygon({low, low + glm::dvec2(0, 128), low + 128.0}, room);
            builder.polygon({low, low + 128.0, low + glm::dvec2(128, 0)}, room);
        } else {
            builder.box(low, low + 128.0, room);
        }
        builder.thing(i % 2 == 0 ? 3001 : 2012, low + glm::dvec2(24, 40));
    }
    for (int i = 0; i < 4; ++i) {
        const glm::dvec2 low(128 * i, 512);
        builder.box(low, low + 64.0,
                    {.floor = 36.0 + 17 * i, .ceiling = 50.0 + 17 * i, .light = 128, .wallTexture = "BARS"});
        Linedef& line = builder.line(low, low + glm::dvec2(0, 64));
        line.special = 160;
        line.args = {i, 1 + i % 2, 0, i == 1 ? 128 : 255};
    }
    for (int change = 0; change < 40; ++change)
        changeRandomEffect(builder.map, random);
    return builder.map;
}

ChangeSet changeRandomEffect(Map& map, std::mt19937& random) {
    const auto randomBelow = [&](int limit) { return static_cast<int>(random() % static_cast<unsigned>(limit)); };
    const auto randomId = [&]<class Element>(const Elements<Element>& elements) {
        Id<Element> id{static_cast<std::uint32_t>(random() % elements.idLimit())};
        while (!elements.contains(id))
            id.index = (id.index + 1) % elements.idLimit();
        return id;
    };
    ChangeSet changes;
    switch (randomBelow(7)) {
    case 0:
    case 1: {
        constexpr std::array specials{0, 0, 118, 160, 181, 181, 190, 208, 209, 210, 211};
        Linedef& line = map.linedefs[changes.linedefs.emplace_back(randomId(map.linedefs))];
        line.special = specials[random() % specials.size()];
        line.tag = randomBelow(4);
        line.args = {randomBelow(4),
                     line.special == 190   ? 255
                     : line.special == 208 ? 128
                                           : randomBelow(8),
                     randomBelow(4), 85 * randomBelow(4), randomBelow(12)};
        break;
    }
    case 2: {
        Sector& sector = map.sectors[changes.sectors.emplace_back(randomId(map.sectors))];
        const std::array<Fields, 4> choices{
            {{},
             {{"moreids", std::string("2 3")}},
             {{"lightcolor", std::int64_t{0xFF8040}}, {"rotationfloor", 30.0}},
             {{"floorplane_a", 0.0}, {"floorplane_b", -0.125}, {"floorplane_c", 1.0}, {"floorplane_d", 8.0}}}};
        sector.fields = choices[random() % choices.size()];
        break;
    }
    case 3: map.sectors[changes.sectors.emplace_back(randomId(map.sectors))].floorHeight += randomBelow(33) - 16; break;
    case 4: {
        Fields fields;
        if (randomBelow(2) == 0)
            fields.push_back({"zfloor", 8.0 * randomBelow(6)});
        map.vertices[changes.vertices.emplace_back(randomId(map.vertices))].fields = fields;
        break;
    }
    case 5:
        map.sidedefs[changes.sidedefs.emplace_back(randomId(map.sidedefs))].middleTexture =
            map.names.intern(randomBelow(2) == 0 ? "BARS" : "COLUMNS");
        break;
    default: {
        constexpr std::array types{2012, 1504, 9038, 9500, 9502, 9510};
        const Thing thing{.position = {64 * randomBelow(8) + 20, 64 * randomBelow(6) + 30},
                          .height = 8,
                          .type = types[random() % types.size()]};
        const ThingId id = changes.things.emplace_back(
            randomBelow(2) == 0 || map.things.size() == 0 ? map.things.add(thing) : randomId(map.things));
        map.things[id] = thing;
        map.things[id].args = {thing.type == 9502 ? 80 : randomBelow(4)};
    }
    }
    return changes;
}

} // namespace wadwright::test
