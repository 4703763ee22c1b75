#include "core/check/visible_sides.h"

#include "core/sim/specials/line_specials.h"
#include "core/sim/specials/line_targets.h"

#include <numeric>

namespace wadwright {
namespace {

/// The types of the things that the player can see from: teleport destinations, cameras and skybox viewpoints.
constexpr std::array viewpointThingTypes{teleportDestinationType, 9025, 9043, 9044, 9072, 9073, 9077, 9078, 9080};
/// Through an opening of at most this size, the player sees the next area but nothing beyond it.
constexpr double soundTunnelWidth = 24;
constexpr double soundTunnelHeight = 16;

} // namespace

VisibleSides::VisibleSides(const CheckContext& context, const std::vector<bool>& heightsVary)
    : m_context(context), m_areas(std::size_t{2} * context.map.linedefs.idLimit()), m_isAreaVisible(m_areas.size()) {
    std::iota(m_areas.begin(), m_areas.end(), Area{0});
    for (const SectorId sector : context.map.sectors.ids())
        findAreas(sector);
    for (std::uint32_t side = 0; side < m_areas.size(); ++side)
        m_areas[side] = areaOf({{side / 2}, side % 2 == 1});
    floodFill(startAreas(), heightsVary);
}

VisibleSides::Area VisibleSides::areaOf(LineSide side) {
    Area area = indexOfSide(side);
    while (m_areas[area] != area) {
        // Path halving keeps the union-find trees shallow.
        m_areas[area] = m_areas[m_areas[area]];
        area = m_areas[area];
    }
    return area;
}

void VisibleSides::findAreas(SectorId sector) {
    const auto sides = m_context.topology.sides(sector);
    std::map<glm::dvec2, LineSide, SweepOrder> firstSideAtVertex;
    for (const Side& side : sides)
        for (const glm::dvec2 corner : {side.from, side.to})
            join({side.line, side.isBack},
                 firstSideAtVertex.try_emplace(corner, LineSide{side.line, side.isBack}).first->second);

    struct Outline {
        /// The signed area. It is positive for an outer boundary of the sector, and negative for a hole.
        double size = 0;
        const Side* westmost = nullptr;
    };
    std::map<Area, Outline> outlines;
    for (const Side& side : sides) {
        Outline& outline = outlines[areaOf({side.line, side.isBack})];
        outline.size -= leftOf(sides.front().from, side.from, side.to);
        if (!outline.westmost || side.from.x < outline.westmost->from.x)
            outline.westmost = &side;
    }
    for (const auto& [size, westmost] : std::views::values(outlines))
        if (const auto enclosingSide = size < 1 ? m_context.index.sideWestOf(westmost->from) : std::nullopt;
            enclosingSide && sectorOn(m_context.map, *enclosingSide) == sector)
            join({westmost->line, westmost->isBack}, *enclosingSide);
}

std::vector<VisibleSides::Area> VisibleSides::startAreas() {
    const Map& map = m_context.map;
    std::vector<Area> areas;
    for (const ThingId id : map.things.ids()) {
        const Thing& thing = map.things[id];
        const ThingType* type = m_context.tables.thing(thing.type);
        const bool isStart = type && type->category == ThingCategory::Player && !m_context.isVoodooDoll(id);
        const auto side = isStart || std::ranges::contains(viewpointThingTypes, thing.type)
                              ? m_context.index.sideWestOf(thing.position)
                              : std::nullopt;
        if (!side || !sectorOn(map, *side))
            continue;
        areas.push_back(areaOf(*side));
        m_areAllVisible &= !isStart;
    }
    // The destination lines of line teleporters and portals are viewpoints too.
    std::set<int> ids;
    for (const LinedefId line : map.linedefs.ids())
        if (const auto special = lineSpecial(m_context.tables, map, map.linedefs[line]);
            special && (special->category == LineSpecial::Category::Teleporter ||
                        special->category == LineSpecial::Category::Rendering))
            ids.insert_range(targetsOf(m_context.tables, map, map.linedefs[line]).lineIds);
    for (const LinedefId line : map.linedefs.ids())
        if (sectorOn(map, {line, true}) &&
            std::ranges::any_of(tagsOf(map, map.linedefs[line]), [&](int id) { return ids.contains(id); }))
            areas.push_back(areaOf({line}));
    return areas;
}

void VisibleSides::floodFill(std::vector<Area> areasToVisit, const std::vector<bool>& heightsVary) {
    const Map& map = m_context.map;
    std::map<Area, std::map<Area, double>> openingWidths;
    for (const SectorId sector : map.sectors.ids()) {
        for (const Side& side : m_context.topology.sides(sector)) {
            if (!side.other)
                continue;
            const Sector& frontSector = map.sectors[sector];
            const Sector& backSector = map.sectors[*side.other];
            const double height = std::min(frontSector.ceilingHeight, backSector.ceilingHeight) -
                                  std::max(frontSector.floorHeight, backSector.floorHeight);
            const bool varies = heightsVary[sector.index] || heightsVary[side.other->index];
            if (varies || height > 0)
                openingWidths[areaOf({side.line, side.isBack})][areaOf({side.line, !side.isBack})] +=
                    varies || height > soundTunnelHeight ? glm::distance(side.from, side.to) : 0;
        }
    }
    std::vector<bool> isEntered(m_areas.size());
    while (!areasToVisit.empty()) {
        const Area area = areasToVisit.back();
        areasToVisit.pop_back();
        if (isEntered[area])
            continue;
        isEntered[area] = true;
        m_isAreaVisible[area] = true;
        for (const auto& [next, width] : openingWidths[area]) {
            m_isAreaVisible[next] = true;
            if (width > soundTunnelWidth)
                areasToVisit.push_back(next);
        }
    }
}

} // namespace wadwright
