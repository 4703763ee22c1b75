#include "core/map/topology.h"

#include "core/base/sorted.h"

namespace wadwright {
namespace {

std::uint32_t sideIndexOf(LinedefId line, bool isBack) {
    return 2 * line.index + (isBack ? 1 : 0);
}

void addLines(const BackLinks& links, std::uint32_t target, std::vector<LinedefId>& lines) {
    links.forEachSourceOf(target, [&](std::uint32_t sideIndex) { lines.push_back({sideIndex / 2}); });
}

std::optional<std::uint32_t> indexOf(auto ref) {
    return ref.id().transform([](auto id) { return id.index; });
}

} // namespace

std::optional<Side> sideOf(const Map& map, LinedefId line, bool isBack) {
    if (!map.linedefs.contains(line))
        return std::nullopt;
    const Linedef& linedef = map.linedefs[line];
    const auto sectorOf = [&](SidedefId side) { return map.sectors.resolve(map.sidedefs[side].sector); };
    const auto from = map.vertices.resolve(isBack ? linedef.end : linedef.start);
    const auto to = map.vertices.resolve(isBack ? linedef.start : linedef.end);
    const auto sidedef = map.sidedefs.resolve(isBack ? linedef.back : linedef.front);
    const auto sector = sidedef.and_then(sectorOf);
    if (!from || !to || !sector)
        return std::nullopt;
    return Side{.line = line,
                .isBack = isBack,
                .sidedef = *sidedef,
                .sector = *sector,
                .other = map.sidedefs.resolve(isBack ? linedef.front : linedef.back).and_then(sectorOf),
                .from = map.vertices[*from].position,
                .to = map.vertices[*to].position};
}

Topology::Topology(const Map& map) : m_sides(map.sectors.idLimit()), m_sectorExists(map.sectors.idLimit()) {
    for (const SectorId sector : map.sectors.ids())
        m_sectorExists[sector.index] = true;
    for (const LinedefId line : map.linedefs.ids()) {
        link(map, line);
        for (const bool isBack : {false, true})
            if (const auto side = sideOf(map, line, isBack))
                m_sides[side->sector.index].push_back(*side);
    }
}

TopologyChange Topology::update(const Map& map, const ChangeSet& changes) {
    m_sides.resize(map.sectors.idLimit());
    m_sectorExists.resize(map.sectors.idLimit());
    TopologyChange change{changes.linedefs};
    for (const VertexId vertex : changes.vertices)
        addLines(m_toVertex, vertex.index, change.lines);
    for (const SidedefId sidedef : changes.sidedefs)
        addLinesWith(sidedef, change.lines);
    for (const SectorId sector : changes.sectors) {
        if (m_sectorExists[sector.index] != map.sectors.contains(sector)) {
            m_sectorExists[sector.index].flip();
            addLines(m_toSector, sector.index, change.lines);
        }
    }
    sortUnique(change.lines);

    std::vector<SectorId> sectors;
    for (const LinedefId line : change.lines) {
        for (const bool isBack : {false, true}) {
            const SideChange side{recordedSide(line, isBack), sideOf(map, line, isBack)};
            if (side.before == side.after)
                continue;
            change.sides.push_back(side);
            for (const auto& state : {side.before, side.after})
                if (state)
                    sectors.push_back(state->sector);
        }
        link(map, line);
    }
    sortUnique(sectors);
    for (const SectorId sector : sectors)
        collectSides(map, sector);
    return change;
}

void Topology::addLinesWith(SidedefId sidedef, std::vector<LinedefId>& lines) const {
    addLines(m_toSidedef, sidedef.index, lines);
}

void Topology::link(const Map& map, LinedefId line) {
    const Linedef removed;
    const Linedef& linedef = map.linedefs.contains(line) ? map.linedefs[line] : removed;
    for (const bool isBack : {false, true}) {
        const Ref<Sidedef> side = isBack ? linedef.back : linedef.front;
        const auto sidedef = map.sidedefs.resolve(side);
        m_toVertex.set(sideIndexOf(line, isBack), indexOf(isBack ? linedef.end : linedef.start));
        m_toSidedef.set(sideIndexOf(line, isBack), indexOf(side));
        m_toSector.set(sideIndexOf(line, isBack), sidedef ? indexOf(map.sidedefs[*sidedef].sector) : std::nullopt);
    }
}

std::optional<Side> Topology::recordedSide(LinedefId line, bool isBack) const {
    const std::uint32_t sideIndex = sideIndexOf(line, isBack);
    const auto sector = m_toSector.targetOf(sideIndex);
    if (!sector || *sector >= m_sides.size())
        return std::nullopt;
    const auto found = std::ranges::equal_range(m_sides[*sector], sideIndex, {},
                                                [](const Side& side) { return sideIndexOf(side.line, side.isBack); });
    return found.empty() ? std::nullopt : std::optional(found.front());
}

void Topology::collectSides(const Map& map, SectorId sector) {
    std::vector<std::uint32_t> sideIndices;
    m_toSector.forEachSourceOf(sector.index, [&](std::uint32_t sideIndex) { sideIndices.push_back(sideIndex); });
    std::ranges::sort(sideIndices);
    m_sides[sector.index].clear();
    for (const std::uint32_t sideIndex : sideIndices)
        if (const auto side = sideOf(map, {sideIndex / 2}, sideIndex % 2 == 1))
            m_sides[sector.index].push_back(*side);
}

} // namespace wadwright
