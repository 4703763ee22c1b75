#include "core/geometry/visibility/picking.h"

#include "core/geometry/sectors/sector_planes.h"

namespace wadwright {
namespace {

/// Intersects a ray with a triangle whose corners are relative to the ray's origin. The test is watertight: two
/// triangles that share an edge get exactly opposite values for it, so no ray passes between them.
std::optional<float> hitFrontFace(glm::dvec3 direction, glm::dvec3 a, glm::dvec3 b, glm::dvec3 c) {
    const glm::dvec3 normal = glm::cross(b - a, c - a);
    const double facing = glm::dot(normal, direction);
    const auto inside = [&](glm::dvec3 from, glm::dvec3 to) { return glm::dot(glm::cross(from, to), direction) <= 0; };
    if (facing >= 0 || glm::dot(normal, a) >= 0 || !inside(a, b) || !inside(b, c) || !inside(c, a))
        return std::nullopt;
    return static_cast<float>(glm::dot(normal, a) / facing);
}

} // namespace

std::optional<SurfaceHit> pickSurface(const Map& map, const SectorGeometry& geometry, const Batcher& batcher,
                                      const Ray& ray, std::span<const Blend> blends) {
    std::optional<SurfaceHit> nearest;
    const auto testSurface = [&](const Placement& placed) {
        if (!std::ranges::contains(blends, placed.material.blend))
            return;
        const auto indices = batcher.indices().read(placed.batch, placed.indices);
        const auto corner = [&](std::size_t i) {
            const LevelVertex& vertex = batcher.vertices().buffer()[batcher.vertices().base(placed.batch) + indices[i]];
            return glm::dvec3(vertex.position) - glm::dvec3(ray.origin);
        };
        for (std::size_t i = 0; i + 2 < indices.size(); i += 3) {
            const auto distance = hitFrontFace(ray.direction, corner(i), corner(i + 1), corner(i + 2));
            if (distance && (!nearest || *distance < nearest->distance))
                nearest = {SurfaceRef::of(placed.id), SectorId{placed.sector}, placed.material.blend, *distance};
        }
    };
    for (const SectorId sector : map.sectors.ids()) {
        const Box3 box = boxAround(map, geometry, sector);
        const auto entry = ray.hit({box.low - 1.0F, box.high + 1.0F});
        if (entry && (!nearest || *entry < nearest->distance))
            batcher.forEachSurfaceIn(sector.index, testSurface);
    }
    return nearest;
}

} // namespace wadwright
