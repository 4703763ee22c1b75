#pragma once

// Joins lines that were drawn, moved or pasted to those that they meet, by iterated snap rounding: a crossing becomes a
// vertex that the format can hold, every line that passes within reach of it is bent through it, and the bent pieces
// are looked at again. Rounding therefore never leaves a crossing behind.

#include "core/edit/remodelling.h"
#include "core/edit/sector_outlines.h"

#include <deque>
#include <set>

namespace wadwright {

enum class Shift {
    Still,   ///< At most split.
    Carried, ///< New here, with everything that it is joined to.
    Bent,    ///< Part of a shape that has changed, and may have folded over.
};

class Stitcher {
public:
    /// What a side said before its line was merged into another.
    struct Claim {
        Space space;
        std::optional<Facing> facing;
        Shift shift = Shift::Still;
    };

    struct Line {
        Shift shift = Shift::Still;
        bool rigid = false; ///< Rigid lines and vertices lie to one another as they did, and are not compared.
        bool dirty = false; ///< It does not lie where a line lay before.
    };

    explicit Stitcher(Remodelling& remodelling) : m_remodelling(remodelling), m_edit(remodelling.edit()) {}

    /// The vertex at the point, which is added if there is none.
    VertexId vertexAt(glm::dvec2 point);
    void takeVertex(VertexId vertex, bool rigid);
    void takeLine(LinedefId line, Shift shift, bool rigid);

    /// Welds vertices and splits lines, until lines meet only at their ends or lie on one another entirely.
    [[nodiscard]] Result<> split();
    /// Makes one line of those that lie on one another.
    void mergeOverlaps();

    /// Knows whether a sector was regular before its lines were bent, and its edges before any were merged away.
    [[nodiscard]] SectorOutlines& outlines() { return m_outlines; }
    /// Those that were taken, split or merged into, with their pieces. Some may be gone.
    [[nodiscard]] const std::map<LinedefId, Line>& lines() const { return m_lines; }
    [[nodiscard]] Shift shiftOf(LinedefId line) const { return stateOf(line).shift; }
    /// The side's own, and those of the sides that were merged into it.
    [[nodiscard]] std::vector<Claim> claimsOn(LineSide side) const;
    /// The other lines between the same two places.
    [[nodiscard]] std::vector<LinedefId> twinsOf(LinedefId line) const;

private:
    [[nodiscard]] Line stateOf(LinedefId line) const;
    [[nodiscard]] glm::dvec2 placeOf(VertexId vertex) const { return m_edit.map().vertices[vertex].position; }
    [[nodiscard]] std::optional<VertexId> vertexNear(glm::dvec2 point) const;
    void weld(VertexId vertex);
    void splitLinesThrough(VertexId vertex, double reach);
    void splitWhereMet(LinedefId line);
    LinedefId cut(LinedefId line, VertexId at);
    void merge(LinedefId kept, LinedefId dropped);

    Remodelling& m_remodelling;
    Transaction& m_edit;
    SectorOutlines m_outlines{m_edit.index()};
    std::map<LinedefId, Line> m_lines;
    std::map<VertexId, bool> m_taken; ///< Whether each is rigid.
    std::deque<VertexId> m_verticesToDo;
    std::set<LinedefId> m_linesToDo;
    std::map<LineSide, std::vector<Claim>> m_merged;
    int m_tinyCuts = 0;
};

} // namespace wadwright
