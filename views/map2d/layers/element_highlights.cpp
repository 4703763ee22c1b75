#include "views/map2d/layers/element_highlights.h"

#include "core/edit/operations/geometry/shapes.h"
#include "views/map2d/layers/declutter_grid.h"
#include "views/map2d/layers/sector_layer.h"

namespace wadwright {
namespace {

constexpr QColor vertexColour{120, 184, 255};
constexpr QColor tickColour{170, 180, 198, 200};
constexpr QColor squareColour{200, 208, 222, 130};
/// Outside Vertices mode, vertices are drawn only at this zoom or closer.
constexpr double vertexScale = 0.4;
constexpr double minSquarePixels = 3;

void markThing(Map2dOverlay& overlay, const Scene& scene, ThingId id, float width, QColor colour) {
    const Thing& thing = scene.map().things[id];
    const double radius = std::max(radiusOf(thing, scene.project()->tables), double{width} / overlay.scale);
    overlay.outline(rectanglePoints(thing.position - radius, thing.position + radius), width, colour);
}

} // namespace

double radiusOf(const Thing& thing, const GameTables& tables) {
    const ThingType* type = tables.thing(thing.type);
    return type ? type->radius : ThingType().radius;
}

void drawModeMarkers(Map2dOverlay& overlay, const Scene& scene, EditMode mode) {
    const Map& map = scene.map();
    if (mode == EditMode::Things) {
        for (const ThingId thing : map.things.ids())
            if (radiusOf(map.things[thing], scene.project()->tables) * overlay.scale >= minSquarePixels)
                markThing(overlay, scene, thing, 1, squareColour);
        return;
    }
    if (mode == EditMode::Lines)
        for (const LinedefId line : map.linedefs.ids())
            if (const auto edge = edgeOf(map, {line}))
                overlay.tick(*edge, 1, tickColour);
    if (mode == EditMode::Vertices || overlay.scale >= vertexScale) {
        const auto width =
            static_cast<float>(mode == EditMode::Vertices ? std::clamp(16 * overlay.scale, 2.5, 6.0) : 3);
        DeclutterGrid declutter(overlay.scale < vertexScale ? 2 * width : 1, overlay.scale);
        for (const VertexId vertex : map.vertices.ids())
            if (declutter.tryPlace(map.vertices[vertex].position))
                overlay.dot(map.vertices[vertex].position, width, vertexColour);
    }
}

void highlightElements(Map2dOverlay& overlay, const Scene& scene, const MapIndex& index, const Selection& elements,
                       QColor colour) {
    const Map& map = index.map();
    for (const SectorId sector : elements.sectors)
        for (const LineSide side : index.sidesOf(sector))
            if (const auto edge = edgeOf(map, side))
                overlay.line(*edge, 2, colour);
    for (const LinedefId line : elements.linedefs) {
        if (const auto edge = edgeOf(map, {line})) {
            overlay.line(*edge, 3, colour);
            overlay.tick(*edge, 2, colour);
        }
    }
    for (const VertexId vertex : elements.vertices)
        if (map.vertices.contains(vertex))
            overlay.dot(map.vertices[vertex].position, 9, colour);
    for (const ThingId thing : elements.things)
        if (scene.map().things.contains(thing))
            markThing(overlay, scene, thing, 2.5F, colour);
}

void tintSectors(Map2dOverlay& overlay, const Scene& scene, const std::vector<SectorId>& sectors, QColor colour) {
    colour.setAlpha(34);
    for (const SectorId sector : sectors)
        if (scene.map().sectors.contains(sector))
            fillSector(overlay.shapes, scene.level(), sector, bytesOf(colour));
}

} // namespace wadwright
