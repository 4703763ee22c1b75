#pragma once

#include "core/base/box.h"
#include "core/geometry/sectors/triangulate.h"
#include "core/map/topology.h"

namespace wadwright {

/// The triangulated 2D shape of a sector.
struct SectorShape {
    FlatMesh mesh;
    /// The area outside `mesh` that the sector's self-referencing lines enclose. The game draws the surrounding
    /// sector's flats there.
    FlatMesh selfRefMesh;
    Box2 bounds;
    bool closed = true; ///< True if as many of the sector's sides end at each vertex as start there.
    /// True if the sector is closed and `mesh` is exactly the area that its lines enclose, so no line crosses another
    /// or faces the wrong way.
    bool isValid = true;
    bool isTooComplex = false; ///< True if triangulation would take minutes. The sector then has no mesh.

    /// A well-formed shape is valid and not self-referencing. It covers exactly the points inside its outline, so an
    /// edit can only change it near the edited sides.
    [[nodiscard]] bool isWellFormed() const { return isValid && selfRefMesh.indices.empty(); }
};

/// Triangulates a sector from its sides. Gaps in an unclosed outline are bridged with the shortest edges.
[[nodiscard]] SectorShape shapeOf(std::span<const Side> sides);

/// The vertices where an unclosed outline stops, and those where it resumes. A vertex is listed once for each unmatched
/// edge.
struct Gaps {
    std::vector<glm::dvec2> ends;
    std::vector<glm::dvec2> starts;
};

[[nodiscard]] Gaps gapsOf(std::span<const Edge> edges);

} // namespace wadwright
