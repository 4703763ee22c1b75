#include "core/game/load_tables.h"

#include "core/game/read_line_special.h"
#include "core/game/table_file.h"

namespace wadwright {
namespace {

ThingType readThing(TableEntry& entry) {
    using enum ThingCategory;
    return {.type = entry.integer("type"),
            .name = entry.text("name"),
            .category = entry.choice<ThingCategory>("category", {{"player", Player},
                                                                 {"monster", Monster},
                                                                 {"weapon", Weapon},
                                                                 {"ammo", Ammo},
                                                                 {"health", Health},
                                                                 {"powerup", Powerup},
                                                                 {"key", Key},
                                                                 {"obstacle", Obstacle},
                                                                 {"light", Light},
                                                                 {"decoration", Decoration},
                                                                 {"marker", Marker}}),
            .sprite = entry.text("sprite", ""),
            .radius = static_cast<float>(entry.number("radius")),
            .height = static_cast<float>(entry.number("height")),
            .hangs = entry.flag("hangs"),
            .fullBright = entry.flag("fullBright"),
            .port = entry.port(),
            .doom2Only = entry.flag("doom2Only")};
}

AnimationRule readAnimation(TableEntry& entry) {
    return {.isFlat = entry.choice<bool>("kind", {{"flat", true}, {"wall", false}}),
            .first = entry.text("first"),
            .last = entry.text("last"),
            .ticsPerFrame = entry.integer("tics")};
}

SectorSpecial readSectorSpecial(TableEntry& entry) {
    return {.number = entry.integer("number"), .name = entry.text("name"), .onlyAlone = entry.flag("onlyAlone")};
}

SectorBits readSectorBits(TableEntry& entry) {
    return {.group = entry.text("group"),
            .mask = entry.integer("mask"),
            .value = entry.integer("value"),
            .name = entry.text("name"),
            .port = entry.port()};
}

DefaultTextures readDefaultTextures(TableEntry& entry) {
    return {.game = entry.text("game"),
            .episodic = entry.flag("episodic"),
            .wall = entry.text("wall"),
            .floor = entry.text("floor"),
            .ceiling = entry.text("ceiling"),
            .door = entry.text("door"),
            .doorTrack = entry.text("doorTrack"),
            .doorFlat = entry.text("doorFlat")};
}

using AddEntry = std::function<void(TableEntry&)>;

template <class Value>
AddEntry into(std::vector<Value>& table, Value (*read)(TableEntry&)) {
    return [&table, read](TableEntry& entry) { table.push_back(read(entry)); };
}

template <class Value>
AddEntry into(std::map<int, Value>& table, Value (*read)(TableEntry&), int Value::* number) {
    return [&table, read, number](TableEntry& entry) {
        const Value value = read(entry);
        if (!table.emplace(value.*number, value).second)
            entry.reject(formatted("{} is listed twice", value.*number));
    };
}

AddEntry into(std::vector<FlagType>& table) {
    return [&table](TableEntry& entry) {
        table.push_back({.place = static_cast<int>(table.size()),
                         .bit = entry.integer("bit"),
                         .udmf = entry.text("udmf"),
                         .title = entry.text("title"),
                         .port = entry.port(),
                         .inverted = entry.flag("inverted")});
    };
}

} // namespace

Result<GameTables> loadDoomTables() {
    GameTables tables;
    const std::tuple<const char*, std::string_view, AddEntry> files[] = {
        {"doom_things", "wadwright-things", into(tables.things, readThing, &ThingType::type)},
        {"doom_animations", "wadwright-animations", into(tables.animations, readAnimation)},
        {"doom_lines", "wadwright-lines", into(tables.lineSpecials, readLineSpecial, &LineSpecial::number)},
        {"doom_sectors", "wadwright-sectors", into(tables.sectorSpecials, readSectorSpecial, &SectorSpecial::number)},
        {"doom_sector_bits", "wadwright-sector-bits", into(tables.sectorBits, readSectorBits)},
        {"doom_line_flags", "wadwright-flags", into(tables.lineFlags)},
        {"doom_thing_flags", "wadwright-flags", into(tables.thingFlags)},
        {"default_textures", "wadwright-default-textures", into(tables.defaultTextures, readDefaultTextures)}};
    for (const auto& [name, format, add] : files)
        if (const auto read = readTableFile(QString(":/games/%1.json").arg(name), format, add); !read)
            return std::unexpected(read.error());
    return tables;
}

} // namespace wadwright
