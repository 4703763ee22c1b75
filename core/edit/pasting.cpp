#include "core/edit/pasting.h"

#include "core/edit/carrying.h"
#include "core/edit/destinations.h"
#include "core/edit/edit_mode.h"
#include "core/edit/field_edits.h"
#include "core/edit/heights.h"
#include "core/edit/settling.h"
#include "core/map/conversion.h"

namespace wadwright {
namespace {

/// Adds a clipping's elements with the ids that their texture names have in the map that they go into, and without
/// fractions in integer fields.
class Adapter {
public:
    Adapter(Transaction& edit, const Map& clipping) : m_edit(edit), m_clipping(clipping) {}

    template <class Element>
    Id<Element> add(Element element) {
        const auto rename = [&](auto&... ids) { ((ids = m_edit.intern(m_clipping.names.spelling(ids))), ...); };
        if constexpr (std::same_as<Element, Sidedef>) {
            rename(element.upperTexture, element.middleTexture, element.lowerTexture);
            element.offset = {wholeOf(element.offset.x), wholeOf(element.offset.y)};
        } else if constexpr (std::same_as<Element, Sector>) {
            rename(element.floorTexture, element.ceilingTexture);
            element = withWholeHeights(std::move(element));
        }
        return m_edit.add(std::move(element));
    }

private:
    Transaction& m_edit;
    const Map& m_clipping;
};

/// Adds the elements, unstitched.
Selection addClipping(Adapter adapter, const Map& clipping, const Transform& transform,
                      const Destinations& destinations) {
    Selection added;
    std::map<VertexId, VertexId> vertices;
    for (const auto& [id, position] : destinations.vertices)
        added.vertices.push_back(vertices[id] = adapter.add(Vertex{position, clipping.vertices[id].fields}));
    for (const auto& [id, position] : destinations.things) {
        Thing thing = clipping.things[id];
        thing.position = position;
        added.things.push_back(adapter.add(std::move(thing)));
    }
    std::map<SectorId, SectorId> sectors;
    for (const SectorId id : clipping.sectors.ids())
        added.sectors.push_back(sectors[id] = adapter.add(clipping.sectors[id]));

    const auto addSidedef = [&](LineSide side) -> Ref<Sidedef> {
        std::optional<Facing> facing = facingOf(clipping, side);
        if (!facing)
            return {};
        const Space sector = sectorOn(clipping, side);
        facing->sidedef.sector = sector ? Ref(sectors[*sector]) : Ref<Sector>{};
        return adapter.add(facing->sidedef);
    };
    for (const LinedefId id : clipping.linedefs.ids()) {
        if (!edgeOf(clipping, {id}))
            continue;
        Linedef line = clipping.linedefs[id];
        line.start = vertices[*line.start.id()];
        line.end = vertices[*line.end.id()];
        if (transform.areaFactor() < 0)
            std::swap(line.start, line.end);
        line.front = addSidedef({id, false});
        line.back = addSidedef({id, true});
        added.linedefs.push_back(adapter.add(std::move(line)));
    }
    return added;
}

/// Ready for the transform in all but its coordinates.
Map carriedClipping(Map clipping, const Transform& transform, Game game) {
    Document document(std::move(clipping));
    Transaction edit(document, "Paste");
    carryAlong(edit,
               {.linedefs = allOf(edit.map(), EditMode::Lines).linedefs,
                .sectors = allOf(edit.map(), EditMode::Sectors).sectors,
                .things = allOf(edit.map(), EditMode::Things).things},
               transform, game);
    return edit.map();
}

} // namespace

Result<Pasted> pasteClipping(Document& document, const Map& copied, const Transform& transform,
                             const EditDefaults& defaults) {
    const Map& map = document.map();
    const TargetEngine target =
        document.target() ? document.target()->with(dialectOf(map)) : formatOnly(dialectOf(map), defaults.game);
    const Conversion converted =
        convertClipping(copied, target, {defaults.wallTexture, defaults.floorTexture, defaults.ceilingTexture});
    const Map& clipping = converted.map;
    const Result<Destinations> destinations =
        destinationsOf(map.format, clipping, clipping.vertices.ids() | std::ranges::to<std::vector>(),
                       clipping.things.ids() | std::ranges::to<std::vector>(), transform);
    if (!destinations)
        return std::unexpected(destinations.error());

    Transaction edit(document, "Paste");
    const Map carried = carriedClipping(clipping, transform, defaults.game);
    Selection pasted = addClipping({edit, carried}, carried, transform, *destinations);
    Remodelling remodelling(edit, defaults);
    Stitcher stitcher(remodelling);
    // Rounding may have tangled a sector that was sound, and it is then for stitching to untangle it.
    const MapIndex clippingIndex(clipping);
    SectorOutlines originals(clippingIndex);
    auto copy = pasted.sectors.begin();
    for (const SectorId original : clipping.sectors.ids())
        stitcher.outlines().setRegular(*copy++, originals.isRegular(original));
    Sweep sweep;
    for (const VertexId vertex : pasted.vertices)
        stitcher.takeVertex(vertex, destinations->rigid);
    for (const LinedefId line : pasted.linedefs) {
        stitcher.takeLine(line, Shift::Carried, destinations->rigid);
        sweep.arrive(map, line);
    }
    if (const Result<> stitched = stitchAndSettle(remodelling, stitcher, sweep); !stitched)
        return std::unexpected(stitched.error());

    for (const auto& [line, state] : stitcher.lines()) {
        if (state.shift == Shift::Still || !map.linedefs.contains(line))
            continue;
        pasted.linedefs.push_back(line);
        // Sidedefs that have found no sector to look into go.
        for (const LineSide side : {LineSide{line, false}, LineSide{line, true}})
            if (sidedefOn(map, side) && !remodelling.spaceOn(side))
                remodelling.assign(side, std::nullopt);
    }
    return remodelling.finish().and_then([&] { return edit.commit(Pasted{stillIn(map, pasted), converted.losses}); });
}

} // namespace wadwright
