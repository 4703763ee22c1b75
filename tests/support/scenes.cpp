#include "tests/support/scenes.h"

#include "core/geometry/visibility/visibility.h"
#include "tests/support/files.h"
#include "tests/support/wad_builder.h"

#include <cstring>

namespace wadwright::test {
namespace {

std::unique_ptr<Scene> withStandIns(std::unique_ptr<Scene> scene) {
    scene->setStandIns(true);
    return scene;
}

} // namespace

std::unique_ptr<Scene> sceneOf(const Map& map, Strategy strategy) {
    return withStandIns(unwrap(Scene::open({.files = {testIwad().addMap(map).write("scene.wad")}}, strategy)));
}

std::unique_ptr<Scene> freedoomScene(const QString& iwad, const std::string& map) {
    static std::map<QString, std::shared_ptr<const Project>> projects;
    if (!projects.contains(iwad))
        projects[iwad] = unwrap(openProject({.files = {freedoomIwad(iwad)}}));
    return withStandIns(unwrap(Scene::load(projects[iwad], map, Strategy::Merged)));
}

DoorMap::DoorMap()
    : west(builder.box({0, 0}, {256, 128})), door(builder.box({256, 0}, {272, 128}, {.ceiling = 0})),
      east(builder.box({272, 0}, {528, 128}, {.floorTexture = "EAST"})),
      doorLine(builder.lineBetween({256, 0}, {256, 128})) {
    builder.map.linedefs[doorLine].special = 1;
    builder.thing(1, {64, 64});
}

Camera randomCamera(const Scene& scene, std::mt19937& random) {
    const auto unit = [&] { return static_cast<double>(random()) / std::mt19937::max(); };
    while (true) {
        const SectorId id{static_cast<std::uint32_t>(random() % scene.map().sectors.size())};
        const Sector& sector = scene.map().sectors[id];
        const Box2& bounds = scene.level().geometry().shape(id).bounds;
        if (bounds.empty())
            continue;
        const Camera camera{{glm::mix(bounds.low, bounds.high, glm::dvec2{unit(), unit()}),
                             glm::mix(sector.floorHeight, sector.ceilingHeight, unit())},
                            static_cast<float>(360 * unit()),
                            static_cast<float>(90 * std::pow(2 * unit() - 1, 3))};
        if (isInside(scene.map(), scene.level().geometry(), camera))
            return camera;
    }
}

std::vector<DrawnTriangle> drawnTriangles(const Batcher& batcher) {
    std::vector<DrawnTriangle> triangles;
    for (const Batch& batch : batcher.batches()) {
        const auto indices = batcher.indices().buffer().read(batch.indices);
        for (std::size_t i = 0; i < indices.size(); i += 3) {
            if (indices[i] == indices[i + 1] && indices[i] == indices[i + 2])
                continue;
            DrawnTriangle& triangle = triangles.emplace_back();
            for (std::size_t corner = 0; corner < 3; ++corner) {
                if (!batch.vertices.contains(indices[i + corner]))
                    throw std::out_of_range("an index lies outside its batch's vertex span");
                std::memcpy(&triangle[corner * sizeof(LevelVertex)],
                            &batcher.vertices().buffer()[batch.baseVertex + indices[i + corner]], sizeof(LevelVertex));
            }
        }
    }
    std::ranges::sort(triangles,
                      [](const auto& a, const auto& b) { return std::memcmp(a.data(), b.data(), a.size()) < 0; });
    return triangles;
}

} // namespace wadwright::test
