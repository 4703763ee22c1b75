#pragma once

#include "tests/support/scenes.h"
#include "views/map2d/layers/map2d_layers.h"

namespace wadwright::test {

/// An open map with the layers of a 2D view, but without a window.
struct OpenMap2d {
    static constexpr QSize viewSize{640, 480};

    explicit OpenMap2d(std::unique_ptr<Scene> scene) { session.open(std::move(scene)); }

    [[nodiscard]] Document& document() const { return *session.document(); }
    Map2dFrame frame() { return layers.update(camera, viewSize); }

    MapSession session;
    Map2dEditor editor{session};
    Map2dLayers layers{editor};
    Map2dCamera camera;
};

} // namespace wadwright::test
