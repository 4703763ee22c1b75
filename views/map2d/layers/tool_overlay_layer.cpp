// Draws the selection, the hovered element and the preview of the current tool.

#include "views/map2d/layers/map2d_layer.h"

namespace wadwright {
namespace {

class ToolOverlayLayer final : public Map2dLayer {
public:
    ToolOverlayLayer() : Map2dLayer(Kind::Dynamic) {}

    void update(const Map2dContext& context) override { shapes().set(0, context.toolOverlay); }
};

} // namespace

std::unique_ptr<Map2dLayer> makeToolOverlayLayer() {
    return std::make_unique<ToolOverlayLayer>();
}

} // namespace wadwright
