#include "core/game_tables/load_actors.h"

#include "core/game_tables/table_file.h"

#include <ranges>

namespace wadwright {

Result<std::vector<EngineClass>> loadEngineClasses() {
    std::vector<EngineClass> classes;
    const auto add = [&](TableEntry& entry) {
        classes.push_back({.name = entry.text("name"),
                           .parent = entry.text("parent", ""),
                           .radius = entry.optionalNumber("radius"),
                           .height = entry.optionalNumber("height"),
                           .scaleX = entry.optionalNumber("scaleX"),
                           .scaleY = entry.optionalNumber("scaleY"),
                           .alpha = entry.optionalNumber("alpha"),
                           .speed = entry.optionalNumber("speed"),
                           .renderStyle = entry.text("renderStyle", ""),
                           .flags = entry.texts("flags"),
                           .sprite = entry.text("sprite", ""),
                           .fullBright = entry.flag("fullBright"),
                           .isInEveryGame = entry.flag("everyGame")});
    };
    return readTableFile(":/games/zdoom_classes.json", "wadwright-classes", add).transform([&] {
        return std::move(classes);
    });
}

Result<DehackedTables> loadDehackedTables() {
    DehackedTables tables;
    const auto addThing = [&](TableEntry& entry) {
        tables.things.push_back({entry.integer("type"), entry.integer("frame"), entry.number("radius"),
                                 entry.number("height"), entry.integer("speed"), entry.integer("bits")});
    };
    // An entry holds consecutive frames that have the same sprite.
    const auto addFrames = [&](TableEntry& entry) {
        const int sprite = entry.integer("sprite");
        for (const auto [subnumber, tics, next] :
             std::views::zip(entry.integers("subnumbers"), entry.integers("tics"), entry.integers("next")))
            tables.frames.push_back({sprite, subnumber, tics, next});
    };
    return readTableFile(":/games/dehacked_things.json", "wadwright-dehacked-things", addThing)
        .and_then([&] { return readTableFile(":/games/dehacked_frames.json", "wadwright-dehacked-frames", addFrames); })
        .transform([&] { return std::move(tables); });
}

} // namespace wadwright
