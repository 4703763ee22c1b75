// In Lines mode, draws the tick that marks the front side of each linedef.

#include "core/edit/index/line_sides.h"
#include "views/map2d/layers/map2d_layer.h"

namespace wadwright {
namespace {

class FrontSideLayer final : public Map2dLayer {
public:
    FrontSideLayer() : Map2dLayer(Kind::CachedMap) {}

    void onSceneEdited(const Scene& /*scene*/, const ChangeSet& changes) override { m_stale.add(changes.linedefs); }

    void update(const Map2dContext& context) override {
        constexpr QColor tickColour{170, 180, 198, 200};
        const bool isVisible = context.editor.mode() == EditMode::Lines;
        if (assignIfChanged(m_scale, isVisible ? context.camera.scale : 0)) {
            m_stale.addAll();
            if (!isVisible)
                shapes().clear();
        }
        if (!isVisible)
            return;
        const Map& map = context.scene.map();
        for (const LinedefId line : m_stale.take(map.linedefs)) {
            Map2dOverlay drawing{m_scale};
            if (const auto edge = edgeOf(map, {line}))
                drawing.drawFrontTick(*edge, 1, tickColour);
            shapes().set(line.index, drawing.shapes);
        }
    }

private:
    StaleElements<Linedef> m_stale;
    double m_scale = 0; ///< This is 0 while the ticks are hidden.
};

} // namespace

std::unique_ptr<Map2dLayer> makeFrontSideLayer() {
    return std::make_unique<FrontSideLayer>();
}

} // namespace wadwright
