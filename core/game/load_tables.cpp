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
            .fullBright = entry.flag("fullBright")};
}

AnimationRule readAnimation(TableEntry& entry) {
    return {.isFlat = entry.choice<bool>("kind", {{"flat", true}, {"wall", false}}),
            .first = entry.text("first"),
            .last = entry.text("last"),
            .ticsPerFrame = entry.integer("tics")};
}

template <class Value>
void addOnce(std::map<int, Value>& table, int number, const Value& value, TableEntry& entry) {
    if (!table.emplace(number, value).second)
        entry.reject(formatted("{} is listed twice", number));
}

} // namespace

Result<GameTables> loadDoomTables() {
    GameTables tables;
    const auto addThing = [&](TableEntry& entry) {
        const ThingType thing = readThing(entry);
        addOnce(tables.things, thing.type, thing, entry);
    };
    const auto addAnimation = [&](TableEntry& entry) { tables.animations.push_back(readAnimation(entry)); };
    const auto addSpecial = [&](TableEntry& entry) {
        const LineSpecial special = readLineSpecial(entry);
        addOnce(tables.lineSpecials, special.number, special, entry);
    };
    return readTableFile(":/games/doom_things.json", "wadwright-things", addThing)
        .and_then([&] { return readTableFile(":/games/doom_animations.json", "wadwright-animations", addAnimation); })
        .and_then([&] { return readTableFile(":/games/doom_lines.json", "wadwright-lines", addSpecial); })
        .transform([&] { return std::move(tables); });
}

} // namespace wadwright
