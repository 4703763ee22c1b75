#include "core/map/topology.h"

namespace wadwright {

std::optional<Side> sideOf(const Map& map, LinedefId line, bool isBack) {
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

Topology::Topology(const Map& map) : m_sides(map.sectors.idLimit()) {
    for (const LinedefId line : map.linedefs.ids())
        for (const bool isBack : {false, true})
            if (const auto side = sideOf(map, line, isBack))
                m_sides[side->sector.index].push_back(*side);
}

} // namespace wadwright
