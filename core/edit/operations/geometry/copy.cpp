#include "core/edit/operations/geometry/copy.h"

#include "core/edit/index/sector_outlines.h"
#include "core/edit/selection/edit_mode.h"
#include "core/edit/stitching/faces.h"
#include "core/edit/stitching/sector_assignment.h"

namespace wadwright {
namespace {

std::vector<LinedefId> linesToCopy(const MapIndex& index, const Selection& selection) {
    std::vector<LinedefId> lines = selectionInMode(index, selection, EditMode::Lines).linedefs;
    sortUnique(lines);
    std::erase_if(lines, [&](LinedefId line) {
        const auto edge = edgeOf(index.map(), {line});
        return !edge || edge->from == edge->to;
    });
    return lines;
}

Map withSidesAssigned(Map clipboard, const std::map<LineSide, SectorId>& sides) {
    if (sides.empty())
        return clipboard;
    Document document(std::move(clipboard));
    Transaction edit(document, "Copy");
    const EditDefaults defaults;
    SectorAssignment assignment(edit, defaults);
    for (const auto& [side, sector] : sides)
        assignment.assign(side, sector);
    std::ignore = assignment.finish();
    return edit.map();
}

class Copier {
public:
    Copier(const MapIndex& index, std::vector<LinedefId> lines)
        : m_index(index), m_map(index.map()), m_lines(std::move(lines)) {}

    Map copy(const Selection& selection) {
        for (const ThingId thing : selection.things)
            m_clipboard.things.add(m_map.things[thing]);
        for (const LinedefId id : m_lines) {
            Linedef line = m_map.linedefs[id];
            line.start = copyOf(*line.start.id());
            line.end = copyOf(*line.end.id());
            line.front = line.back = {};
            m_clipboard.linedefs.add(std::move(line));
        }
        std::map<LineSide, SectorId> sidesWithoutSidedef;
        for (const auto& [side, sector] : sectorsOfSides()) {
            if (const auto own = sidedefOn(m_map, sourceSideOf(side)))
                copySidedef(side, m_map.sidedefs[*own], sector);
            else if (sector)
                sidesWithoutSidedef[side] = copyOf(*sector);
        }
        return withSidesAssigned(std::move(m_clipboard), sidesWithoutSidedef);
    }

private:
    [[nodiscard]] LineSide sourceSideOf(LineSide side) const { return {m_lines[side.line.index], side.isBack}; }
    NameId copyOf(NameId name) { return m_clipboard.names.intern(m_map.names.spelling(name)); }

    VertexId copyOf(VertexId vertex) {
        if (!m_vertexCopies.contains(vertex))
            m_vertexCopies[vertex] = m_clipboard.vertices.add(m_map.vertices[vertex]);
        return m_vertexCopies[vertex];
    }

    SectorId copyOf(SectorId id) {
        if (!m_sectorCopies.contains(id)) {
            Sector sector = m_map.sectors[id];
            sector.floorTexture = copyOf(sector.floorTexture);
            sector.ceilingTexture = copyOf(sector.ceilingTexture);
            m_sectorCopies[id] = m_clipboard.sectors.add(std::move(sector));
        }
        return m_sectorCopies[id];
    }

    /// Returns the sector that most of a face's outline faced in the source map. The outline may have run through
    /// several sectors.
    [[nodiscard]] SectorOrVoid dominantSectorOf(const Loop& outline) const {
        std::map<SectorOrVoid, double> lengths;
        for (const LineSide side : outline.sides)
            lengths[sectorOn(m_map, sourceSideOf(side))] += lengthOf(*edgeOf(m_clipboard, side));
        return std::ranges::max_element(lengths, {}, [](const auto& entry) { return entry.second; })->first;
    }

    /// Returns true for a closed but malformed sector, such as a self-referencing one, whose lines are all being
    /// copied. Such a sector is a mapping trick, so it is copied unchanged.
    bool isFullyCopiedTrickSector(SectorId sector, SectorOutlines& outlines) {
        if (!m_isTrickSector.contains(sector))
            m_isTrickSector[sector] =
                std::ranges::all_of(m_index.sidesOf(sector),
                                    [&](LineSide side) { return std::ranges::binary_search(m_lines, side.line); }) &&
                isClosed(m_index, sector) && !outlines.isWellFormed(sector);
        return m_isTrickSector[sector];
    }

    std::map<LineSide, SectorOrVoid> sectorsOfSides() {
        const MapIndex index(m_clipboard);
        FaceFinder faces(index);
        SectorOutlines outlines(m_index);
        std::map<const Loop*, SectorOrVoid> sectorByOutline{{nullptr, std::nullopt}};
        std::map<LineSide, SectorOrVoid> sectors;
        for (const LinedefId line : m_clipboard.linedefs.ids()) {
            for (const LineSide side : {LineSide{line, false}, LineSide{line, true}}) {
                const Loop* outline = faces.outlineOf(side);
                if (!sectorByOutline.contains(outline))
                    sectorByOutline[outline] = dominantSectorOf(*outline);
                const SectorOrVoid own = sectorOn(m_map, sourceSideOf(side));
                sectors[side] = own && isFullyCopiedTrickSector(*own, outlines) ? own : sectorByOutline[outline];
            }
        }
        return sectors;
    }

    void copySidedef(LineSide side, Sidedef sidedef, SectorOrVoid sector) {
        for (NameId* texture : {&sidedef.upperTexture, &sidedef.middleTexture, &sidedef.lowerTexture})
            *texture = copyOf(*texture);
        sidedef.sector = sector ? Ref(copyOf(*sector)) : Ref<Sector>{};
        Linedef& line = m_clipboard.linedefs[side.line];
        (side.isBack ? line.back : line.front) = m_clipboard.sidedefs.add(std::move(sidedef));
    }

    const MapIndex& m_index;
    const Map& m_map;
    std::vector<LinedefId> m_lines; ///< The source lines, indexed by their ids in the clipboard map.
    Map m_clipboard{.format = m_map.format, .fields = m_map.fields};
    std::map<VertexId, VertexId> m_vertexCopies;
    std::map<SectorId, SectorId> m_sectorCopies;
    std::map<SectorId, bool> m_isTrickSector;
};

} // namespace

Map copySelection(const MapIndex& index, const Selection& selection) {
    return Copier(index, linesToCopy(index, selection)).copy(filterExisting(index.map(), selection));
}

Box2 boundsOf(const Map& clipboard) {
    Box2 bounds;
    for (const VertexId vertex : clipboard.vertices.ids())
        bounds.add(clipboard.vertices[vertex].position);
    for (const ThingId thing : clipboard.things.ids())
        bounds.add(clipboard.things[thing].position);
    return bounds;
}

} // namespace wadwright
