#pragma once

#include "core/scene/scene.h"
#include "tests/support/map_builder.h"

#include <random>

namespace wadwright::test {

/// The value of a Result. Throws its error, which Qt Test reports.
template <class T>
[[nodiscard]] T must(Result<T> result) {
    if (!result)
        throw std::runtime_error(result.error().message);
    return *std::move(result);
}

/// The map over `testIwad()`, by way of a file.
[[nodiscard]] std::unique_ptr<Scene> sceneOf(const Map& map, Strategy strategy = Strategy::Merged);
[[nodiscard]] std::unique_ptr<Scene> freeScene(const QString& iwad, const std::string& map);

/// Rooms from x = 0 to 256 and from 272 to 528, both from y = 0 to 128, with a shut door between them. Player 1
/// stands at (64, 64) and faces it.
struct DoorMap {
    DoorMap();

    MapBuilder builder;
    SectorId west;
    SectorId door;
    SectorId east;
    LinedefId doorLine;
};

/// Somewhere inside the level, looking anywhere.
[[nodiscard]] Camera randomCamera(const Scene& scene, std::mt19937& random);

/// What the batches' own numbers draw out of the buffers, sorted and without degenerate indices.
using DrawnTriangle = std::array<std::byte, 3 * sizeof(LevelVertex)>;
[[nodiscard]] std::vector<DrawnTriangle> drawnTriangles(const Batcher& batcher);

} // namespace wadwright::test
