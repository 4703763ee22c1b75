#pragma once

#include "core/check/check_map.h"
#include "core/edit/special_presets.h"
#include "core/map/things.h"
#include "tests/support/map_builder.h"

#include <QString>

namespace wadwright::test {

/// Two rooms of 256 by 256, the east one with a higher floor, with a start and an exit. Nothing is wrong with it.
struct Hall : MapBuilder {
    explicit Hall(MapFormat format = MapFormat::Doom) {
        map.format = format;
        if (format == MapFormat::Udmf)
            map.fields = {{"namespace", std::string("zdoom")}};
        box({0, 0}, {256, 256});
        box({256, 0}, {512, 256}, {.floor = 16});
        add(1, {64, 64});
        Document document(map);
        armLine(document, lineBetween({0, 0}, {0, 256}), exitPreset(map, Game::Doom, LineSpecial::Trigger::Switch))
            .value();
        map = document.map();
    }

    ThingId add(int type, glm::dvec2 at) { return map.things.add(thingOfType(type, at)); }
    Linedef& border() { return line({256, 0}, {256, 256}); }
    Linedef& north() { return line({0, 256}, {256, 256}); }
    Sidedef& northWall() { return front({0, 256}, {256, 256}); }
    /// A Doom-format special, or in the other formats the action special.
    void arm(Linedef& armed, std::pair<int, int> doomAndAction, int tag, int lock = 0) {
        const bool isDoom = map.format == MapFormat::Doom;
        armed.special = isDoom ? doomAndAction.first : doomAndAction.second;
        (isDoom ? armed.tag : armed.args[0]) = tag;
        armed.args[3] = isDoom ? 0 : lock;
        if (map.format == MapFormat::Udmf)
            armed.fields = {{"playeruse", true}};
    }
};

/// With the wall WALL and the flats FLOOR, CEIL and FWATER1. Without a port, that of an empty map of this format.
[[nodiscard]] Rules rulesOf(const Map& map, std::optional<Port> port = {}, Game game = Game::Doom);

/// As "stuck-thing thing 1; no-exit lump 0".
[[nodiscard]] QString found(const std::vector<Problem>& problems);
[[nodiscard]] QString found(const Map& map, std::optional<Port> port = {});
/// The messages of one check's problems, each after its severity, a line each.
[[nodiscard]] QString said(const std::vector<Problem>& problems, Check check);
[[nodiscard]] QString said(const Map& map, Check check, std::optional<Port> port = {}, Game game = Game::Doom);

} // namespace wadwright::test
