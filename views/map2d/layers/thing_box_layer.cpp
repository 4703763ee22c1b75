// In Things mode, draws the collision box of each thing that is large enough on screen.

#include "views/map2d/layers/element_highlights.h"
#include "views/map2d/layers/map2d_layer.h"

namespace wadwright {
namespace {

class ThingBoxLayer final : public Map2dLayer {
public:
    ThingBoxLayer() : Map2dLayer(Kind::CachedMap) {}

    void onSceneEdited(const Scene& /*scene*/, const ChangeSet& changes) override { m_stale.add(changes.things); }

    void update(const Map2dContext& context) override {
        constexpr QColor boxColour{200, 208, 222, 130};
        constexpr double minRadiusPixels = 3;
        const bool isVisible = context.editor.mode() == EditMode::Things;
        if (assignIfChanged(m_scale, isVisible ? context.camera.scale : 0)) {
            m_stale.addAll();
            if (!isVisible)
                shapes().clear();
        }
        if (!isVisible)
            return;
        const Scene& scene = context.scene;
        const Elements<Thing>& things = scene.map().things;
        for (const ThingId thing : m_stale.take(things)) {
            Map2dOverlay drawing{m_scale};
            if (things.contains(thing) && radiusOf(things[thing], scene.project()->tables) * m_scale >= minRadiusPixels)
                outlineThing(drawing, scene, thing, 1, boxColour);
            shapes().set(thing.index, drawing.shapes);
        }
    }

private:
    StaleElements<Thing> m_stale;
    double m_scale = 0; ///< This is 0 while the boxes are hidden.
};

} // namespace

std::unique_ptr<Map2dLayer> makeThingBoxLayer() {
    return std::make_unique<ThingBoxLayer>();
}

} // namespace wadwright
