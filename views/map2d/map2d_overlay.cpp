#include "views/map2d/map2d_overlay.h"

#include "core/edit/index/line_sides.h"

namespace wadwright {
namespace {

constexpr double tickPixels = 5;

glm::dvec2 frontOf(const Edge& edge) {
    const glm::dvec2 along = glm::normalize(edge.to - edge.from);
    return {along.y, -along.x};
}

} // namespace

void Map2dOverlay::drawLine(const Edge& edge, float width, QColor colour) {
    shapes.strokes.push_back({edge.from, edge.to, 0, width / 2, bytesOf(colour)});
}

void Map2dOverlay::drawFrontTick(const Edge& edge, float width, QColor colour) {
    // Skip lines that are not much longer than the tick, or the ticks would clutter the map.
    if (lengthOf(edge) * scale < 3 * tickPixels)
        return;
    const glm::dvec2 middle = (edge.from + edge.to) / 2.0;
    drawLine({middle, middle + frontOf(edge) * ((tickPixels + double{width} / 2) / scale)}, width, colour);
}

void Map2dOverlay::drawOutline(std::span<const glm::dvec2> corners, float width, QColor colour) {
    for (std::size_t i = 0; i < corners.size(); ++i)
        drawLine({corners[i], corners[(i + 1) % corners.size()]}, width, colour);
}

void Map2dOverlay::fillPolygon(std::span<const glm::dvec2> corners, QColor colour, int alpha) {
    colour.setAlpha(alpha);
    for (std::size_t i = 2; i < corners.size(); ++i)
        for (const glm::dvec2 corner : {corners.front(), corners[i - 1], corners[i]})
            shapes.fills.push_back({corner, bytesOf(colour)});
}

void Map2dOverlay::drawLengthLabel(const Edge& edge) {
    if (edge.from != edge.to)
        labels.push_back({(edge.from + edge.to) / 2.0, -frontOf(edge), unitsText(lengthOf(edge))});
}

QString unitsText(double units) {
    // Adding zero turns -0 into 0.
    return QString::number(std::round(units * 10) / 10 + 0.0, 'g', 12);
}

} // namespace wadwright
