#include "core/edit/operations/geometry/paste.h"

#include "core/edit/operations/geometry/paste_fitting.h"
#include "core/edit/operations/geometry/paste_numbers.h"
#include "core/edit/operations/surfaces/sector_heights.h"
#include "core/edit/operations/transform/transform_positions.h"
#include "core/edit/operations/transform/transform_properties.h"
#include "core/edit/properties/field_edits.h"
#include "core/edit/selection/edit_mode.h"
#include "core/edit/stitching/assign_faces.h"
#include "core/map/convert/conversion.h"

namespace wadwright {
namespace {

/// Adds elements from the clipboard map to the edited map. It translates their texture name ids, and rounds any
/// fractions in integer fields.
class ElementImporter {
public:
    ElementImporter(Transaction& edit, const Map& clipboard) : m_edit(edit), m_clipboard(clipboard) {}

    template <class Element>
    Id<Element> add(Element element) {
        const auto translateNames = [&](auto&... ids) {
            ((ids = m_edit.intern(m_clipboard.names.spelling(ids))), ...);
        };
        if constexpr (std::same_as<Element, Sidedef>) {
            translateNames(element.upperTexture, element.middleTexture, element.lowerTexture);
            element.offset = {roundToInteger(element.offset.x), roundToInteger(element.offset.y)};
        } else if constexpr (std::same_as<Element, Sector>) {
            translateNames(element.floorTexture, element.ceilingTexture);
            element = withIntegerHeights(std::move(element));
        }
        return m_edit.add(std::move(element));
    }

private:
    Transaction& m_edit;
    const Map& m_clipboard;
};

/// Adds the clipboard map's elements without stitching them.
Selection addClipboardElements(ElementImporter importer, const Map& clipboard, const Transform& transform,
                               const TransformedPositions& positions) {
    Selection added;
    std::map<VertexId, VertexId> vertices;
    for (const auto& [id, position] : positions.vertices)
        added.vertices.push_back(vertices[id] = importer.add(Vertex{position, clipboard.vertices[id].fields}));
    for (const auto& [id, position] : positions.things) {
        Thing thing = clipboard.things[id];
        thing.position = position;
        added.things.push_back(importer.add(std::move(thing)));
    }
    std::map<SectorId, SectorId> sectors;
    for (const SectorId id : clipboard.sectors.ids())
        added.sectors.push_back(sectors[id] = importer.add(clipboard.sectors[id]));

    const auto addSidedef = [&](LineSide side) -> Ref<Sidedef> {
        std::optional<DetachedSidedef> detached = detachedSidedefOn(clipboard, side);
        if (!detached)
            return {};
        const SectorOrVoid sector = sectorOn(clipboard, side);
        detached->sidedef.sector = sector ? Ref(sectors[*sector]) : Ref<Sector>{};
        return importer.add(detached->sidedef);
    };
    for (const LinedefId id : clipboard.linedefs.ids()) {
        if (!edgeOf(clipboard, {id}))
            continue;
        Linedef line = clipboard.linedefs[id];
        line.start = vertices[*line.start.id()];
        line.end = vertices[*line.end.id()];
        if (transform.determinant() < 0)
            std::swap(line.start, line.end);
        line.front = addSidedef({id, false});
        line.back = addSidedef({id, true});
        added.linedefs.push_back(importer.add(std::move(line)));
    }
    return added;
}

/// Returns the clipboard map with the transform applied to everything except its coordinates.
Map withTransformedProperties(Map clipboard, const Transform& transform, Game game) {
    Document document(std::move(clipboard));
    Transaction edit(document, "Paste");
    transformProperties(edit,
                        {.linedefs = allOf(edit.map(), EditMode::Lines).linedefs,
                         .sectors = allOf(edit.map(), EditMode::Sectors).sectors,
                         .things = allOf(edit.map(), EditMode::Things).things},
                        transform, game);
    return edit.map();
}

/// Returns the clipboard map in the document's format, changed where it would break the document's map.
Conversion prepareClipboard(const Document& document, const Map& copied, const EditDefaults& defaults) {
    const Map& map = document.map();
    const TargetEngine target =
        document.target() ? document.target()->with(dialectOf(map)) : formatOnlyTarget(dialectOf(map), defaults.game);
    Conversion converted =
        convertForPaste(copied, target, {defaults.wallTexture, defaults.floorTexture, defaults.ceilingTexture});
    Losses losses;
    if (document.target())
        converted.map = fitToTarget(std::move(converted.map), document, target, defaults, losses);
    renumberPolyobjects(converted.map, map, target.game(), losses);
    retagControlledSectors(converted.map, map, target, losses);
    converted.losses.append_range(losses.lines());
    return converted;
}

} // namespace

Result<Pasted> pasteMap(Document& document, const Map& copied, const Transform& transform,
                        const EditDefaults& defaults) {
    const Map& map = document.map();
    // In a larger edit, such as a script, a later step may still give a pasted line the side or tag that it needs.
    const auto toleratedLineValues =
        document.target() && !document.isEditing() ? std::optional(document.toleratedValues<Linedef>()) : std::nullopt;
    Transaction edit(document, "Paste");
    Conversion converted = prepareClipboard(document, copied, defaults);
    const Map& clipboard = converted.map;
    const Result<TransformedPositions> positions =
        transformPositions(map.format, clipboard, clipboard.vertices.ids() | std::ranges::to<std::vector>(),
                           clipboard.things.ids() | std::ranges::to<std::vector>(), transform);
    if (!positions)
        return std::unexpected(positions.error());

    const Map transformed = withTransformedProperties(clipboard, transform, defaults.game);
    Selection pasted = addClipboardElements({edit, transformed}, transformed, transform, *positions);
    SectorAssignment assignment(edit, defaults);
    Stitcher stitcher(assignment);
    // Rounding may have made a valid sector intersect itself. Marking it as well formed lets stitching fix it.
    const MapIndex clipboardIndex(clipboard);
    SectorOutlines originals(clipboardIndex);
    auto copy = pasted.sectors.begin();
    for (const SectorId original : clipboard.sectors.ids())
        stitcher.outlines().setWellFormed(*copy++, originals.isWellFormed(original));
    OutlineChanges outlineChanges;
    for (const VertexId vertex : pasted.vertices)
        stitcher.markVertexForStitching(vertex, positions->rigid);
    for (const LinedefId line : pasted.linedefs) {
        stitcher.markLineForStitching(line, LineMotion::NewOrMoved, positions->rigid);
        outlineChanges.recordNewPosition(map, line);
    }
    if (const Result<> stitched = stitchAndAssignSectors(assignment, stitcher, outlineChanges); !stitched)
        return std::unexpected(stitched.error());

    for (const auto& [line, state] : stitcher.lines()) {
        if (state.motion == LineMotion::Unmoved || !map.linedefs.contains(line))
            continue;
        pasted.linedefs.push_back(line);
        // Remove the sidedefs that did not end up facing a sector.
        for (const LineSide side : {LineSide{line, false}, LineSide{line, true}})
            if (sidedefOn(map, side) && !assignment.assignedSector(side))
                assignment.assign(side, std::nullopt);
    }
    return assignment.finish().and_then([&] {
        pasted = filterExisting(map, pasted);
        Losses losses;
        if (toleratedLineValues)
            fitStitchedLines(document, pasted.linedefs, *toleratedLineValues, losses);
        converted.losses.append_range(losses.lines());
        return edit.commit(Pasted{pasted, converted.losses});
    });
}

} // namespace wadwright
