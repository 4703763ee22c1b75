#pragma once

// Stitching joins drawn, moved or pasted lines to the lines that they touch. The method is iterated snap rounding: each
// intersection becomes a vertex at a position that the format can store, every line that passes very near that vertex
// (see `stitchTolerance`) is split there, and the resulting pieces are checked again. Rounding therefore never leaves
// two lines crossing. Afterwards, assign_faces.h decides which sector each side faces.

#include "core/edit/index/sector_outlines.h"
#include "core/edit/stitching/linked_splits.h"
#include "core/edit/stitching/sector_assignment.h"

#include <deque>
#include <set>

namespace wadwright {

/// Describes what the current edit did to a line.
enum class LineMotion {
    Unmoved,    ///< The line did not move, although it may have been split.
    NewOrMoved, ///< The line is new, or moved together with all the lines connected to it.
    Deformed,   ///< The line is part of a shape that changed, and may now cross itself or be inside out.
};

/// To stitch an edit, mark its vertices and lines, call `weldAndSplit`, and then call `mergeOverlaps`.
class Stitcher {
public:
    /// A sector and sidedef that a side could end up with. When overlapping lines are merged, the remaining line gets
    /// one candidate per side from each of them.
    struct SideCandidate {
        SectorOrVoid sector;
        std::optional<DetachedSidedef> sidedefCopy;
        LineMotion motion = LineMotion::Unmoved;
    };

    struct LineState {
        LineMotion motion = LineMotion::Unmoved;
        /// True if the line kept its exact position relative to the other rigid lines and vertices, even after
        /// rounding. Rigid elements cannot newly cross each other, so they are not tested against each other. `motion`
        /// differs: it says whether the line's whole connected shape moved.
        bool rigid = false;
        bool isInNewPlace = false; ///< This is true if the line lies where no line was before the edit.
    };

    explicit Stitcher(SectorAssignment& assignment) : m_assignment(assignment), m_edit(assignment.edit()) {}

    /// Returns the vertex at the point, and adds one if there is none.
    VertexId vertexAt(glm::dvec2 point);
    /// Marks a vertex as needing to be stitched. See `LineState::rigid`.
    void markVertexForStitching(VertexId vertex, bool rigid);
    /// Marks a line as needing to be stitched.
    void markLineForStitching(LinedefId line, LineMotion motion, bool rigid);

    /// Welds vertices and splits lines, until any two lines either meet only at their ends or overlap completely. If it
    /// splits one end of a portal or of a line-to-line teleport, it also splits the other.
    [[nodiscard]] Result<> weldAndSplit();
    /// Merges each set of completely overlapping lines into one line.
    void mergeOverlaps();

    /// Returns a cache of each sector's earlier state: whether it was well formed before its lines were deformed, and
    /// its edges before overlapping lines were merged.
    [[nodiscard]] SectorOutlines& outlines() { return m_outlines; }
    /// Returns every line that stitching has touched or created. Some may have been deleted since.
    [[nodiscard]] const std::map<LinedefId, LineState>& lines() const { return m_lines; }
    [[nodiscard]] LineMotion motionOf(LinedefId line) const { return stateOf(line).motion; }
    /// Returns the side's own sector and sidedef, followed by those of the sides that were merged into it.
    [[nodiscard]] std::vector<SideCandidate> candidatesFor(LineSide side) const;
    /// Returns the other lines that connect the same two positions.
    [[nodiscard]] std::vector<LinedefId> overlappingLines(LinedefId line) const;

private:
    [[nodiscard]] LineState stateOf(LinedefId line) const;
    [[nodiscard]] glm::dvec2 positionOf(VertexId vertex) const { return m_edit.map().vertices[vertex].position; }
    [[nodiscard]] std::optional<VertexId> vertexNear(glm::dvec2 point) const;
    /// Merges the vertex into another vertex at the same position, if there is one.
    void weld(VertexId vertex);
    void splitLinesThrough(VertexId vertex, double tolerance);
    void splitAtIntersections(LinedefId line);
    LinedefId splitAt(LinedefId line, VertexId atVertex);
    /// Returns false if the point rounds to one of the line's ends.
    bool splitAtPoint(LinedefId line, glm::dvec2 point);
    void swapIds(LinedefId a, LinedefId b);
    void merge(LinedefId kept, LinedefId dropped);

    SectorAssignment& m_assignment;
    Transaction& m_edit;
    SectorOutlines m_outlines{m_edit.index()};
    LinkedSplits m_linkedSplits{m_edit};
    std::map<LinedefId, LineState> m_lines;
    std::map<VertexId, bool> m_markedVertices; ///< The value is true if the vertex is rigid.
    std::deque<VertexId> m_pendingVertices;
    std::set<LinedefId> m_pendingLines;
    std::map<LineSide, std::vector<SideCandidate>> m_mergedSides;
    /// Counts the splits of very short lines, in order to stop stitching that would never end.
    int m_veryShortSplitCount = 0;
};

} // namespace wadwright
