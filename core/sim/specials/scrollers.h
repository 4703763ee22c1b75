#pragma once

#include "core/game/game_tables.h"
#include "core/map/topology.h"

#include <set>
#include <span>

namespace wadwright {

/// Runs scrolling walls and flats. Each surface indexes a table of texture offsets, so scrolling changes no vertices.
/// Surfaces that scroll the same way share a slot. Slot 0 is for surfaces that do not scroll.
class Scrollers {
public:
    Scrollers(const Map& map, const GameTables& tables);

    /// Returns whether moving the linedef, or changing its sidedefs, may change what scrolls or how fast.
    [[nodiscard]] bool dependsOn(const Map& map, LinedefId line) const;
    /// Reads the map's specials again, and returns the sidedefs and sectors whose slots changed.
    ChangeSet rebuild(const Map& map, const GameTables& tables);
    /// Makes the sector's current heights the starting point for the displacement and accelerative scrollers that it
    /// controls, so that those heights cause no scrolling.
    void resetStartHeight(const Map& map, SectorId sector);

    void tick(const Map& map);
    [[nodiscard]] bool empty() const { return m_slots.size() == 1; }

    [[nodiscard]] std::uint32_t slotOf(SidedefId sidedef) const { return slot({Part::Wall, sidedef.index}); }
    [[nodiscard]] std::uint32_t floorSlot(SectorId sector) const { return slot({Part::Floor, sector.index}); }
    [[nodiscard]] std::uint32_t ceilingSlot(SectorId sector) const { return slot({Part::Ceiling, sector.index}); }

    /// Returns, for each slot, the offset in texels to add to texture coordinates. On a wall, u runs left to right and
    /// v runs downward. On a flat, (u, v) is (x, -y). The offsets grow without bound.
    [[nodiscard]] std::span<const glm::dvec2> offsets() const { return m_offsets; }

private:
    enum class Part { Wall, Floor, Ceiling };
    using Surface = std::pair<Part, std::uint32_t>;

    /// The input that drives a scroller: either time, or the heights of a control sector.
    using Source = std::pair<LineSpecial::Control, SectorId>;
    /// The texels scrolled in u and v for each unit of a source's travel.
    using Rates = std::map<Source, std::pair<double, double>>;

    struct Progress {
        double startHeight = 0; ///< The sum of the floor and ceiling heights at the start.
        /// The accumulated input: tics for a plain scroller, and otherwise the change in height, which an accelerative
        /// scroller adds up every tic.
        double travel = 0;
    };

    /// For a linedef that scrolls only its own front side: that sidedef, its sector and its offsets.
    using FrontState = std::optional<std::tuple<SidedefId, SectorId, glm::dvec2>>;

    Scrollers() = default;

    [[nodiscard]] static FrontState frontStateOf(const Map& map, LinedefId line);
    void build(const Map& map, const GameTables& tables);
    void updateOffsets();
    std::map<Surface, Rates> collectRates(const Map& map, const GameTables& tables);
    [[nodiscard]] std::uint32_t slot(const Surface& surface) const;

    std::map<LinedefId, FrontState> m_selfScrollingLines;
    std::set<LinedefId> m_otherScrollerLines; ///< The linedefs that have any other scrolling special.
    std::set<int> m_wallTags;                 ///< The tags of the walls that those linedefs scroll.
    std::map<Surface, std::uint32_t> m_slotBySurface;
    std::map<Source, Progress> m_sources;
    std::vector<Rates> m_slots{Rates{}};
    std::vector<glm::dvec2> m_offsets;
};

} // namespace wadwright
