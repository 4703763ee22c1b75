#include "views/map2d/layers/element_highlights.h"

#include "core/edit/operations/geometry/shapes.h"
#include "views/map2d/layers/sector_layer.h"

namespace wadwright {

double radiusOf(const Thing& thing, const GameTables& tables) {
    const ThingType* type = tables.thing(thing.type);
    return type ? type->radius : ThingType().radius;
}

void outlineThing(Map2dOverlay& overlay, const Scene& scene, ThingId id, float width, QColor colour) {
    const Thing& thing = scene.map().things[id];
    const double radius = std::max(radiusOf(thing, scene.project()->tables), double{width} / overlay.scale);
    overlay.drawOutline(rectanglePoints(thing.position - radius, thing.position + radius), width, colour);
}

void highlightElements(Map2dOverlay& overlay, const Scene& scene, const MapIndex& index, const Selection& elements,
                       QColor colour) {
    const Map& map = index.map();
    for (const SectorId sector : elements.sectors)
        for (const LineSide side : index.sidesOf(sector))
            if (const auto edge = edgeOf(map, side))
                overlay.drawLine(*edge, 2, colour);
    for (const LinedefId line : elements.linedefs) {
        if (const auto edge = edgeOf(map, {line})) {
            overlay.drawLine(*edge, 3, colour);
            overlay.drawFrontTick(*edge, 2, colour);
        }
    }
    for (const VertexId vertex : elements.vertices)
        if (map.vertices.contains(vertex))
            overlay.drawDot(map.vertices[vertex].position, 9, colour);
    for (const ThingId thing : elements.things)
        if (scene.map().things.contains(thing))
            outlineThing(overlay, scene, thing, 2.5F, colour);
}

void tintSectors(Map2dOverlay& overlay, const Scene& scene, const std::vector<SectorId>& sectors, QColor colour) {
    colour.setAlpha(34);
    for (const SectorId sector : sectors)
        if (scene.map().sectors.contains(sector))
            fillSector(overlay.shapes, scene.level(), sector, bytesOf(colour));
}

} // namespace wadwright
