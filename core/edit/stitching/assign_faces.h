#pragma once

// Decides, after stitching, which sector each face belongs to. A face is an area bounded by lines (see faces.h). After
// stitching, each sector's outline is still closed, although it may overlap another or cross itself. Its winding number
// at a point (how often the outline goes around the point) therefore shows whether it covers a face. One of the
// covering sectors is assigned to every side of the face, which leaves all sectors closed again. This works only for
// well-formed sectors (see `SectorOutlines::isWellFormed`); the others are called malformed.

#include "core/edit/stitching/faces.h"
#include "core/edit/stitching/stitcher.h"

namespace wadwright {

/// Records how an edit has moved the outlines of sectors.
class OutlineChanges {
public:
    /// Call this before a line moves. A new line has no old position.
    void recordOldPosition(const Map& map, LinedefId line) { add(map, line, -1); }
    /// Call this after a line has been moved or added.
    void recordNewPosition(const Map& map, LinedefId line) { add(map, line, 1); }

    /// Marks a line that moved rigidly, together with all the lines connected to it and the whole of its sectors.
    void markRigid(LinedefId line) { m_rigidLines.insert(line); }
    [[nodiscard]] bool isRigid(LinedefId line) const { return m_rigidLines.contains(line); }

    [[nodiscard]] const Box2& bounds() const { return m_bounds; }
    /// Returns those of `vertices` that a sector has started or stopped covering.
    [[nodiscard]] std::vector<VertexId> verticesWithNewCoverage(const Map& map, std::vector<VertexId> vertices) const;

private:
    struct MovedEdge {
        Edge edge;
        SectorId sector;
        /// This is -1 for the edge's old position, and 1 for its new one.
        int sign = 0;
    };

    void add(const Map& map, LinedefId line, int sign);

    std::vector<MovedEdge> m_movedEdges;
    Box2 m_bounds;
    std::set<LinedefId> m_rigidLines;
};

/// Records the chosen sectors in `assignment`. Call it after `Stitcher::mergeOverlaps`. The sides of malformed sectors
/// are left unchanged.
void assignSectors(SectorAssignment& assignment, Stitcher& stitcher, const OutlineChanges& outlineChanges,
                   FaceFinder& faces);

/// Splits lines, merges overlapping lines and assigns sectors. Call it after adding the moved or pasted elements to the
/// stitcher.
[[nodiscard]] Result<> stitchAndAssignSectors(SectorAssignment& assignment, Stitcher& stitcher,
                                              const OutlineChanges& outlineChanges);

} // namespace wadwright
