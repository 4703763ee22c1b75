// Draws the linedefs. One-sided lines are drawn over two-sided lines, and lines with specials over both.

#include "core/edit/index/line_sides.h"
#include "views/map2d/layers/map2d_layer.h"

namespace wadwright {
namespace {

struct LinedefStyle {
    int drawOrder = 0;
    float width = 0;
    QColor colour;
};

LinedefStyle styleOf(const Linedef& line) {
    if (line.special != 0)
        return {2, 1.3F, {96, 220, 168}};
    if (line.back.isNone())
        return {1, 1.3F, {226, 231, 240}};
    return {0, 0.8F, {150, 160, 178, 190}};
}

class LinedefLayer final : public Map2dLayer {
public:
    LinedefLayer() : Map2dLayer(Kind::CachedMap) {}

    void onSceneEdited(const Scene& /*scene*/, const ChangeSet& changes) override { m_stale.add(changes.linedefs); }

    void update(const Map2dContext& context) override {
        const Map& map = context.scene.map();
        for (const LinedefId line : m_stale.take(map.linedefs)) {
            Map2dOverlay drawing;
            LinedefStyle style;
            if (const auto edge = edgeOf(map, {line})) {
                style = styleOf(map.linedefs[line]);
                drawing.drawLine(*edge, style.width, style.colour);
            }
            shapes().set(line.index, drawing.shapes, style.drawOrder);
        }
    }

private:
    StaleElements<Linedef> m_stale;
};

} // namespace

std::unique_ptr<Map2dLayer> makeLinedefLayer() {
    return std::make_unique<LinedefLayer>();
}

} // namespace wadwright
