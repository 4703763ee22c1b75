// Draws the grid. Its spacing is doubled as often as needed to keep the lines apart on screen.

#include "views/map2d/layers/map2d_layer.h"
#include "views/render/map2d/map2d_cache.h"

namespace wadwright {
namespace {

Map2dShapes drawGrid(const Box2& area, double scale, int spacing) {
    constexpr double minGridPixels = 8;
    constexpr double flatSize = 64;
    const double step = std::max<double>(spacing, std::exp2(std::ceil(std::log2(minGridPixels / scale))));
    const int linesPerMajorLine = step < flatSize ? static_cast<int>(flatSize / step) : 8;
    Map2dOverlay grid{scale};
    for (const int axis : {0, 1}) {
        for (auto line = static_cast<int>(std::ceil(area.low[axis] / step)); line * step <= area.high[axis]; ++line) {
            Edge edge{area.low, area.high};
            edge.from[axis] = edge.to[axis] = line * step;
            grid.drawLine(edge, 1, {130, 150, 190, line % linesPerMajorLine == 0 ? 44 : 20});
        }
    }
    return std::move(grid.shapes);
}

class GridLayer final : public Map2dLayer {
public:
    GridLayer() : Map2dLayer(Kind::Cached) {}

    void update(const Map2dContext& context) override {
        // The grid extends well beyond the view, so that panning seldom has to rebuild it.
        constexpr double stridePixels = 1024;
        const auto [centre, scale] = context.camera;
        const double stride = stridePixels / scale;
        const glm::dvec2 size(context.size.width(), context.size.height());
        const glm::dvec2 halfExtent = (size / 2.0 + double{Map2dCache::margin}) / scale;
        const Box2 area{glm::floor((centre - halfExtent) / stride) * stride,
                        glm::ceil((centre + halfExtent) / stride) * stride};
        const int spacing = context.editor.settings().grid;
        if (assignIfChanged(m_builtFor, {area.low, area.high, scale, spacing}))
            shapes().set(0, drawGrid(area, scale, spacing));
    }

private:
    std::tuple<glm::dvec2, glm::dvec2, double, int> m_builtFor{}; ///< The corners, the scale and the spacing.
};

} // namespace

std::unique_ptr<Map2dLayer> makeGridLayer() {
    return std::make_unique<GridLayer>();
}

} // namespace wadwright
