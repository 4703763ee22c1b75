// Draws all trigger arrows, if the user has turned that on.

#include "views/map2d/layers/map2d_layer.h"
#include "views/map2d/layers/trigger_arrows.h"

namespace wadwright {
namespace {

class TriggerArrowLayer final : public Map2dLayer {
public:
    TriggerArrowLayer() : Map2dLayer(Kind::CachedMap) {}

    void onSceneEdited(const Scene& scene, const ChangeSet& changes) override {
        if (m_arrows)
            m_stale.insert_range(m_arrows->updateFromMap(scene, changes));
    }

    void update(const Map2dContext& context) override {
        if (context.editor.settings().showsAllArrows != m_arrows.has_value()) {
            shapes().clear();
            m_stale.clear();
            m_arrowCounts.clear();
            m_totalArrows = 0;
            m_scale = 0;
            if (m_arrows)
                m_arrows.reset();
            else
                m_arrows.emplace(context.scene);
        }
        if (!m_arrows)
            return;
        if (assignIfChanged(m_scale, context.camera.scale))
            m_stale.insert_range(m_arrows->triggers());
        for (const TriggerArrows::EndId trigger : std::exchange(m_stale, {})) {
            std::size_t& count = m_arrowCounts[trigger];
            m_totalArrows -= count;
            Map2dOverlay drawing{m_scale};
            count = m_arrows->drawFrom(drawing, trigger, TriggerArrows::maxArrows - m_totalArrows);
            m_totalArrows += count;
            shapes().set(trigger, drawing.shapes);
        }
    }

private:
    std::optional<TriggerArrows> m_arrows;
    std::set<TriggerArrows::EndId> m_stale;
    std::map<TriggerArrows::EndId, std::size_t> m_arrowCounts; ///< The number of arrows that start at each trigger.
    std::size_t m_totalArrows = 0;
    double m_scale = 0;
};

} // namespace

std::unique_ptr<Map2dLayer> makeTriggerArrowLayer() {
    return std::make_unique<TriggerArrowLayer>();
}

} // namespace wadwright
