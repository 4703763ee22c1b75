#pragma once

#include "core/check/check_context.h"

namespace wadwright {

/// Finds the sides that a player can ever see. That excludes control sectors, and monster closets that are connected to
/// the level only by a sound tunnel or a joined sector. In a map without a player start, all sides count as visible.
class VisibleSides {
public:
    /// `heightsVary` is indexed by sector. The lines of the sectors that it flags count as open.
    VisibleSides(const CheckContext& context, const std::vector<bool>& heightsVary);

    [[nodiscard]] bool contains(const Side& side) const {
        return m_areAllVisible || m_isAreaVisible[m_areas[indexOfSide({side.line, side.isBack})]];
    }

private:
    /// One connected piece of a sector, including the outlines of its holes. It is identified by the index of one of
    /// its sides.
    using Area = std::uint32_t;

    [[nodiscard]] static std::uint32_t indexOfSide(LineSide side) {
        return 2 * side.line.index + (side.isBack ? 1 : 0);
    }
    Area areaOf(LineSide side);
    void join(LineSide a, LineSide b) { m_areas[areaOf(a)] = areaOf(b); }
    void findAreas(SectorId sector);
    [[nodiscard]] std::vector<Area> startAreas();
    void floodFill(std::vector<Area> areasToVisit, const std::vector<bool>& heightsVary);

    const CheckContext& m_context;
    /// The area of each side. While the areas are being found, this is a union-find forest.
    std::vector<Area> m_areas;
    std::vector<bool> m_isAreaVisible;
    bool m_areAllVisible = true;
};

} // namespace wadwright
