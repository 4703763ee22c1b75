#pragma once

// Decides, after stitching, which sector each face around the stitched lines belongs to. At that point the sector
// outlines are still closed, although they may overlap or fold over, so their winding numbers show which sectors cover
// a face. One of those sectors is chosen and assigned to every side of the face, which leaves all sectors closed again.

#include "core/edit/stitching/faces.h"
#include "core/edit/stitching/stitcher.h"

namespace wadwright {

/// Records how an edit has moved the outlines of sectors.
class OutlineChanges {
public:
    /// Call the first before a line moves and the second afterwards. A new line needs only the second.
    void recordOldPosition(const Map& map, LinedefId line) { add(map, line, -1); }
    void recordNewPosition(const Map& map, LinedefId line) { add(map, line, 1); }

    /// Marks a line that moved rigidly, together with all the lines connected to it and the whole of its sectors.
    void markRigid(LinedefId line) { m_rigid.insert(line); }
    [[nodiscard]] bool isRigid(LinedefId line) const { return m_rigid.contains(line); }

    [[nodiscard]] const Box2& bounds() const { return m_bounds; }
    /// Returns those of `vertices` that a sector has started or stopped covering.
    [[nodiscard]] std::vector<VertexId> verticesWithNewCoverage(const Map& map, std::vector<VertexId> vertices) const;

private:
    struct Border {
        Edge edge;
        SectorId sector;
        int sign = 0;
    };

    void add(const Map& map, LinedefId line, int sign);

    std::vector<Border> m_borders;
    Box2 m_bounds;
    std::set<LinedefId> m_rigid;
};

/// Records the chosen sectors in `assignment`. Call it after `Stitcher::mergeOverlaps`. The sides of irregular sectors
/// are left unchanged.
void assignSectors(SectorAssignment& assignment, Stitcher& stitcher, const OutlineChanges& outlineChanges,
                   Faces& faces);

/// Splits lines, merges overlapping lines and assigns sectors. Call it after adding the moved or pasted elements to the
/// stitcher.
[[nodiscard]] Result<> stitchAndAssignSectors(SectorAssignment& assignment, Stitcher& stitcher,
                                              const OutlineChanges& outlineChanges);

} // namespace wadwright
