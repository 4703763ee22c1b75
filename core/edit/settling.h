#pragma once

// Decides, after stitching, which sector each face around the stitched lines is. Sectors' outlines are still closed
// then, though they may overlap and fold, so their winding numbers tell which of them cover a face. All sides that look
// into the face get the winner, which closes the sectors again.

#include "core/edit/faces.h"
#include "core/edit/stitcher.h"

namespace wadwright {

/// How the outlines of sectors have changed.
class Sweep {
public:
    /// Call before the line moves and after. A new line needs only the second.
    void leave(const Map& map, LinedefId line) { add(map, line, -1); }
    void arrive(const Map& map, LinedefId line) { add(map, line, 1); }

    /// For lines that have moved rigidly, along with all that they are joined to and the whole of their sectors.
    void keep(LinedefId line) { m_kept.insert(line); }
    [[nodiscard]] bool isKept(LinedefId line) const { return m_kept.contains(line); }

    [[nodiscard]] const Box2& bounds() const { return m_bounds; }
    /// Those of the vertices that a sector has come to cover, or has ceased to.
    [[nodiscard]] std::vector<VertexId> overrun(const Map& map, std::vector<VertexId> vertices) const;

private:
    struct Border {
        Edge edge;
        SectorId sector;
        int sign = 0;
    };

    void add(const Map& map, LinedefId line, int sign);

    std::vector<Border> m_borders;
    Box2 m_bounds;
    std::set<LinedefId> m_kept;
};

/// Assigns sectors in `remodelling`, after `Stitcher::mergeOverlaps`. Sides of irregular sectors are left as they are.
void settleSectors(Remodelling& remodelling, Stitcher& stitcher, const Sweep& sweep, Faces& faces);

/// All that is left to do once the stitcher has taken what was moved or pasted.
[[nodiscard]] Result<> stitchAndSettle(Remodelling& remodelling, Stitcher& stitcher, const Sweep& sweep);

} // namespace wadwright
