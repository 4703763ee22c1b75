#include "core/edit/copying.h"

#include "core/edit/edit_mode.h"
#include "core/edit/faces.h"
#include "core/edit/remodelling.h"
#include "core/edit/sector_outlines.h"

namespace wadwright {
namespace {

std::vector<LinedefId> linesToCopy(const MapIndex& index, const Selection& selection) {
    std::vector<LinedefId> lines = inMode(index, selection, EditMode::Lines).linedefs;
    sortUnique(lines);
    std::erase_if(lines, [&](LinedefId line) {
        const auto edge = edgeOf(index.map(), {line});
        return !edge || edge->from == edge->to;
    });
    return lines;
}

Map withSides(Map clipping, const std::map<LineSide, SectorId>& sides) {
    if (sides.empty())
        return clipping;
    Document document(std::move(clipping));
    Transaction edit(document, "Copy");
    const EditDefaults defaults;
    Remodelling remodelling(edit, defaults);
    for (const auto& [side, sector] : sides)
        remodelling.assign(side, sector);
    std::ignore = remodelling.finish();
    return edit.map();
}

class Copier {
public:
    Copier(const MapIndex& index, std::vector<LinedefId> lines)
        : m_index(index), m_map(index.map()), m_lines(std::move(lines)) {}

    Map copy(const Selection& selection) {
        for (const ThingId thing : selection.things)
            m_clipping.things.add(m_map.things[thing]);
        for (const LinedefId id : m_lines) {
            Linedef line = m_map.linedefs[id];
            line.start = copyOf(*line.start.id());
            line.end = copyOf(*line.end.id());
            line.front = line.back = {};
            m_clipping.linedefs.add(std::move(line));
        }
        std::map<LineSide, SectorId> missing;
        for (const auto& [side, space] : spacesOfSides()) {
            if (const auto own = sidedefOn(m_map, original(side)))
                copySidedef(side, m_map.sidedefs[*own], space);
            else if (space)
                missing[side] = copyOf(*space);
        }
        return withSides(std::move(m_clipping), missing);
    }

private:
    [[nodiscard]] LineSide original(LineSide side) const { return {m_lines[side.line.index], side.isBack}; }
    NameId copyOf(NameId name) { return m_clipping.names.intern(m_map.names.spelling(name)); }

    VertexId copyOf(VertexId vertex) {
        if (!m_vertices.contains(vertex))
            m_vertices[vertex] = m_clipping.vertices.add(m_map.vertices[vertex]);
        return m_vertices[vertex];
    }

    SectorId copyOf(SectorId id) {
        if (!m_sectors.contains(id)) {
            Sector sector = m_map.sectors[id];
            sector.floorTexture = copyOf(sector.floorTexture);
            sector.ceilingTexture = copyOf(sector.ceilingTexture);
            m_sectors[id] = m_clipping.sectors.add(std::move(sector));
        }
        return m_sectors[id];
    }

    /// The space that most of a face's outline looked into. An outline may have run through several.
    [[nodiscard]] Space spaceIn(const Loop& outline) const {
        std::map<Space, double> lengths;
        for (const LineSide side : outline.sides)
            lengths[sectorOn(m_map, original(side))] += lengthOf(*edgeOf(m_clipping, side));
        return std::ranges::max_element(lengths, {}, [](const auto& entry) { return entry.second; })->first;
    }

    /// A sector that is a trick comes along as it is, if all of it does.
    bool isWholeTrick(SectorId sector, SectorOutlines& outlines) {
        if (!m_tricks.contains(sector))
            m_tricks[sector] =
                std::ranges::all_of(m_index.sidesOf(sector),
                                    [&](LineSide side) { return std::ranges::binary_search(m_lines, side.line); }) &&
                isClosed(m_index, sector) && !outlines.isRegular(sector);
        return m_tricks[sector];
    }

    std::map<LineSide, Space> spacesOfSides() {
        const MapIndex index(m_clipping);
        Faces faces(index);
        SectorOutlines outlines(m_index);
        std::map<const Loop*, Space> byOutline{{nullptr, std::nullopt}};
        std::map<LineSide, Space> spaces;
        for (const LinedefId line : m_clipping.linedefs.ids()) {
            for (const LineSide side : {LineSide{line, false}, LineSide{line, true}}) {
                const Loop* outline = faces.outlineOf(side);
                if (!byOutline.contains(outline))
                    byOutline[outline] = spaceIn(*outline);
                const Space own = sectorOn(m_map, original(side));
                spaces[side] = own && isWholeTrick(*own, outlines) ? own : byOutline[outline];
            }
        }
        return spaces;
    }

    void copySidedef(LineSide side, Sidedef sidedef, Space space) {
        for (NameId* texture : {&sidedef.upperTexture, &sidedef.middleTexture, &sidedef.lowerTexture})
            *texture = copyOf(*texture);
        sidedef.sector = space ? Ref(copyOf(*space)) : Ref<Sector>{};
        Linedef& line = m_clipping.linedefs[side.line];
        (side.isBack ? line.back : line.front) = m_clipping.sidedefs.add(std::move(sidedef));
    }

    const MapIndex& m_index;
    const Map& m_map;
    std::vector<LinedefId> m_lines; ///< By their ids in the clipping.
    Map m_clipping{.format = m_map.format, .fields = m_map.fields};
    std::map<VertexId, VertexId> m_vertices;
    std::map<SectorId, SectorId> m_sectors;
    std::map<SectorId, bool> m_tricks;
};

} // namespace

Map copySelection(const MapIndex& index, const Selection& selection) {
    return Copier(index, linesToCopy(index, selection)).copy(stillIn(index.map(), selection));
}

Box2 boundsOf(const Map& clipping) {
    Box2 bounds;
    for (const VertexId vertex : clipping.vertices.ids())
        bounds.add(clipping.vertices[vertex].position);
    for (const ThingId thing : clipping.things.ids())
        bounds.add(clipping.things[thing].position);
    return bounds;
}

} // namespace wadwright
