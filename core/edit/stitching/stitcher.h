#pragma once

// Joins drawn, moved or pasted lines to the lines that they touch, using iterated snap rounding. Each intersection
// becomes a vertex at a position that the format can store, every line within the stitch tolerance is routed through
// that vertex, and the resulting pieces are checked again. Rounding therefore never leaves two lines crossing.

#include "core/edit/index/sector_outlines.h"
#include "core/edit/stitching/sector_assignment.h"

#include <deque>
#include <set>

namespace wadwright {

/// Describes what the current edit did to a line.
enum class LineMotion {
    Unmoved,  ///< The line did not move, although it may have been split.
    Moved,    ///< The line is new, or moved together with all the lines connected to it.
    Deformed, ///< The line is part of a shape that changed, and that may have folded over.
};

class Stitcher {
public:
    /// The sector and sidedef that a side had before its line was merged into another line.
    struct Claim {
        SectorOrVoid sector;
        std::optional<DetachedSidedef> detached;
        LineMotion motion = LineMotion::Unmoved;
    };

    struct Line {
        LineMotion motion = LineMotion::Unmoved;
        /// Rigid lines and vertices kept their relative positions, so they are not tested against each other.
        bool rigid = false;
        bool dirty = false; ///< This is true if the line lies where no line was before the edit.
    };

    explicit Stitcher(SectorAssignment& assignment) : m_assignment(assignment), m_edit(assignment.edit()) {}

    /// Returns the vertex at the point, and adds one if there is none.
    VertexId vertexAt(glm::dvec2 point);
    /// These two mark a vertex or a line as needing to be stitched.
    void includeVertex(VertexId vertex, bool rigid);
    void includeLine(LinedefId line, LineMotion motion, bool rigid);

    /// Welds vertices and splits lines, until any two lines either meet only at their ends or overlap completely.
    [[nodiscard]] Result<> split();
    /// Merges each set of completely overlapping lines into one line.
    void mergeOverlaps();

    /// Returns the cache that remembers whether each sector was regular before its lines were deformed, and what its
    /// edges were before any were merged away.
    [[nodiscard]] SectorOutlines& outlines() { return m_outlines; }
    /// Returns the lines that were included, split or merged into, and their pieces. Some may have been deleted since.
    [[nodiscard]] const std::map<LinedefId, Line>& lines() const { return m_lines; }
    [[nodiscard]] LineMotion motionOf(LinedefId line) const { return stateOf(line).motion; }
    /// Returns the side's own claim, followed by the claims of the sides that were merged into it.
    [[nodiscard]] std::vector<Claim> claimsOn(LineSide side) const;
    /// Returns the other lines that connect the same two positions.
    [[nodiscard]] std::vector<LinedefId> overlappingLines(LinedefId line) const;

private:
    [[nodiscard]] Line stateOf(LinedefId line) const;
    [[nodiscard]] glm::dvec2 positionOf(VertexId vertex) const { return m_edit.map().vertices[vertex].position; }
    [[nodiscard]] std::optional<VertexId> vertexNear(glm::dvec2 point) const;
    void weld(VertexId vertex);
    void splitLinesThrough(VertexId vertex, double tolerance);
    void splitAtIntersections(LinedefId line);
    LinedefId splitAt(LinedefId line, VertexId at);
    void merge(LinedefId kept, LinedefId dropped);

    SectorAssignment& m_assignment;
    Transaction& m_edit;
    SectorOutlines m_outlines{m_edit.index()};
    std::map<LinedefId, Line> m_lines;
    std::map<VertexId, bool> m_includedVertices; ///< The value is true if the vertex is rigid.
    std::deque<VertexId> m_verticesToDo;
    std::set<LinedefId> m_linesToDo;
    std::map<LineSide, std::vector<Claim>> m_merged;
    int m_tinySplits = 0;
};

} // namespace wadwright
