#pragma once

// These helpers build small test scenes, open Freedoom's maps, and read back what a scene draws.

#include "core/scene/scene.h"
#include "tests/support/map_builder.h"

#include <random>

namespace wadwright::test {

/// Returns the value of a Result, or throws its error, which Qt Test reports.
template <class T>
[[nodiscard]] T unwrap(Result<T> result) {
    if (!result)
        throw std::runtime_error(result.error().message);
    return *std::move(result);
}

/// Writes the map into a copy of `testIwad()`, and opens that file as a scene.
[[nodiscard]] std::unique_ptr<Scene> sceneOf(const Map& map, Strategy strategy = Strategy::Merged);
[[nodiscard]] std::unique_ptr<Scene> freedoomScene(const QString& iwad, const std::string& map);

/// Builds rooms from x = 0 to 256 and from 272 to 528, both from y = 0 to 128, with a closed door between them. Player
/// 1 stands at (64, 64) and faces the door.
struct DoorMap {
    DoorMap();

    MapBuilder builder;
    SectorId west;
    SectorId door;
    SectorId east;
    LinedefId doorLine;
};

/// Returns a camera at a random position inside the level, looking in a random direction.
[[nodiscard]] Camera randomCamera(const Scene& scene, std::mt19937& random);

/// drawnTriangles() reads the triangles from the buffers using only each batch's offsets and counts, as a draw call
/// would. It sorts them and leaves out degenerate ones.
using DrawnTriangle = std::array<std::byte, 3 * sizeof(LevelVertex)>;
[[nodiscard]] std::vector<DrawnTriangle> drawnTriangles(const Batcher& batcher);

} // namespace wadwright::test
