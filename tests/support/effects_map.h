#pragma once

#include "tests/support/scenes.h"

namespace wadwright::test {

/// Builds a row of three rooms that runs east from the origin. Each is 128 square and 128 high, and the middle one has
/// tag 1. A separate control sector reaches from height 32 to 48, and has light 96, the flats EAST and SOUTH, and the
/// wall texture ROWS.
struct EffectsMap {
    explicit EffectsMap(MapFormat format = MapFormat::Udmf);

    /// Gives the control line a special, with tag 1 if the format is Doom's.
    Linedef& control(int special, const std::array<int, 5>& args = {});
    [[nodiscard]] Sector& operator[](SectorId sector) { return map.sectors[sector]; }
    /// Returns a scene of the map that uses the resources of `testIwad()`.
    [[nodiscard]] std::unique_ptr<Scene> scene() const;

    MapBuilder builder;
    Map& map = builder.map;
    SectorId west;
    SectorId middle;
    SectorId east;
    SectorId box;
    LinedefId doorway; ///< Its front is in the west room, and its back in the middle one.
    LinedefId controlLine;
};

/// Returns a grid of rooms with random effects of every kind, such as slopes, 3D floors and transfers.
[[nodiscard]] Map randomEffectsMap(std::mt19937& random);
/// Changes or removes the effect of one random element, and returns which element changed.
ChangeSet changeRandomEffect(Map& map, std::mt19937& random);

} // namespace wadwright::test
