#pragma once

#include "core/check/check_map.h"
#include "core/edit/operations/builders/special_presets.h"
#include "core/map/things.h"
#include "tests/support/map_builder.h"

#include <QString>

namespace wadwright::test {

/// Builds a valid map of two 256 by 256 rooms, with a player start and an exit. The east room has a higher floor.
struct TwoRoomMap : MapBuilder {
    explicit TwoRoomMap(MapFormat format = MapFormat::Doom) {
        map.format = format;
        if (format == MapFormat::Udmf)
            map.fields = {{"namespace", std::string("zdoom")}};
        box({0, 0}, {256, 256});
        box({256, 0}, {512, 256}, {.floor = 16});
        add(1, {64, 64});
        Document document(map);
        setLineSpecial(document, lineBetween({0, 0}, {0, 256}),
                       exitPreset(map, Game::Doom, LineSpecial::Trigger::Switch))
            .value();
        map = document.map();
    }

    ThingId add(int type, glm::dvec2 at) { return map.things.add(thingOfType(type, at)); }
    Linedef& sharedLine() { return line({256, 0}, {256, 256}); }
    Linedef& north() { return line({0, 256}, {256, 256}); }
    Sidedef& northWall() { return front({0, 256}, {256, 256}); }
    /// Gives a line the first special of the pair in the Doom format, and the second (an action special) in the others.
    void setSpecial(Linedef& target, std::pair<int, int> doomAndAction, int tag, int lock = 0) {
        const bool isDoom = map.format == MapFormat::Doom;
        target.special = isDoom ? doomAndAction.first : doomAndAction.second;
        (isDoom ? target.tag : target.args[0]) = tag;
        target.args[3] = isDoom ? 0 : lock;
        if (map.format == MapFormat::Udmf)
            target.fields = {{"playeruse", true}};
    }
};

/// Returns check rules that know the wall texture WALL and the flats FLOOR, CEIL and FWATER1. If no port is given, it
/// uses the port that is guessed for an empty map of the same format.
[[nodiscard]] CheckRules testRules(const Map& map, std::optional<Port> port = {}, Game game = Game::Doom);

/// Lists the problems in the form "stuck-thing thing 1; no-exit lump 0".
[[nodiscard]] QString summarise(const std::vector<Problem>& problems);
[[nodiscard]] QString summarise(const Map& map, std::optional<Port> port = {});
/// Returns the severity and message of each problem that `check` found, one on each line.
[[nodiscard]] QString messagesOf(const std::vector<Problem>& problems, Check check);
[[nodiscard]] QString messagesOf(const Map& map, Check check, std::optional<Port> port = {}, Game game = Game::Doom);

} // namespace wadwright::test
