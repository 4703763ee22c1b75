#include "views/map2d/layers/grid_linedefs_camera.h"

#include "core/edit/index/line_sides.h"

namespace wadwright {
namespace {

constexpr QColor oneSidedColour{226, 231, 240};
constexpr QColor twoSidedColour{150, 160, 178, 190};
constexpr QColor specialColour{96, 220, 168};
constexpr QColor cameraColour{255, 200, 70};
constexpr double minGridPixels = 8;
constexpr double flatSize = 64;

void addLine(Map2dShapes& shapes, const Edge& edge, float width, QColor colour) {
    shapes.strokes.push_back({edge.from, edge.to, 0, width / 2, bytesOf(colour)});
}

} // namespace

Map2dShapes drawGrid(const Box2& view, double scale, int spacing) {
    Map2dShapes shapes;
    const double step = std::max<double>(spacing, std::exp2(std::ceil(std::log2(minGridPixels / scale))));
    const int linesPerMajorLine = step < flatSize ? static_cast<int>(flatSize / step) : 8;
    for (const int axis : {0, 1}) {
        for (auto line = static_cast<int>(std::ceil(view.low[axis] / step)); line * step <= view.high[axis]; ++line) {
            Edge edge{view.low, view.high};
            edge.from[axis] = edge.to[axis] = line * step;
            addLine(shapes, edge, 1, {130, 150, 190, line % linesPerMajorLine == 0 ? 44 : 20});
        }
    }
    return shapes;
}

Map2dShapes drawLinedefs(const Map& map) {
    Map2dShapes shapes;
    // One-sided lines are drawn over two-sided lines, and lines with specials over both.
    const auto layerOf = [&](const Linedef& line) { return line.special != 0 ? 2 : line.back.isNone() ? 1 : 0; };
    for (const int layer : {0, 1, 2})
        for (const LinedefId line : map.linedefs.ids())
            if (const auto ends = layerOf(map.linedefs[line]) == layer ? edgeOf(map, {line}) : std::nullopt)
                addLine(shapes, *ends, layer == 0 ? 0.8F : 1.3F,
                        layer == 0   ? twoSidedColour
                        : layer == 1 ? oneSidedColour
                                     : specialColour);
    return shapes;
}

Map2dShapes drawCamera(const Camera& camera, double scale) {
    Map2dShapes shapes;
    const glm::dvec2 eye(camera.position);
    const auto edge = [&](float turn) {
        return eye + glm::dvec2(Camera{.yaw = camera.yaw + turn}.forward()) * (34 / scale);
    };
    QColor glow = cameraColour;
    glow.setAlpha(70);
    for (int turn = -45; turn < 45; turn += 15)
        for (const glm::dvec2 corner : {eye, edge(static_cast<float>(turn)), edge(static_cast<float>(turn + 15))})
            shapes.fills.push_back({corner, bytesOf(glow)});
    addLine(shapes, {eye, edge(-45)}, 1.3F, cameraColour);
    addLine(shapes, {eye, edge(45)}, 1.3F, cameraColour);
    addLine(shapes, {eye, eye}, 9, cameraColour);
    return shapes;
}

} // namespace wadwright
