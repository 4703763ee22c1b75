#pragma once

#include "core/edit/selection/selection.h"
#include "core/scene/scene.h"
#include "views/map2d/map2d_overlay.h"

namespace wadwright {

/// Arrows from each linedef or thing to the sectors and things that its special targets by tag. They reflect the map at
/// the time of construction.
class TriggerArrows {
public:
    explicit TriggerArrows(const Scene& scene);

    void drawAll(Map2dOverlay& overlay) const;
    /// Draws the arrows that start or end at the given elements.
    void drawOf(Map2dOverlay& overlay, Selection elements) const;

private:
    struct Link {
        Selection ends;
        Edge arrow;
    };
    std::vector<Link> m_links;
};

} // namespace wadwright
