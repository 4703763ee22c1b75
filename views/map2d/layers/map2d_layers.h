#pragma once

#include "views/map2d/layers/map2d_layer.h"
#include "views/render/map2d/map2d_cache.h"

namespace wadwright {

/// Owns the layers of one 2D view, and tells them about edits and about the simulation. It uses no widgets and no GPU.
class Map2dLayers final : public QObject {
    Q_OBJECT

public:
    explicit Map2dLayers(const Map2dEditor& editor);

    /// Brings the visible layers up to date and returns their shapes. The session must have a scene.
    [[nodiscard]] Map2dFrame update(const Map2dCamera& camera, QSize size, const Map2dShapes& toolOverlay = {});

Q_SIGNALS:
    /// An edit or the simulation has changed what the layers show.
    void outOfDate();

private:
    const Map2dEditor& m_editor;
    std::vector<std::unique_ptr<Map2dLayer>> m_layers;
};

} // namespace wadwright
