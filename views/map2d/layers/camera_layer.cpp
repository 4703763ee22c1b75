// Draws the position of the 3D camera and its field of view.

#include "views/map2d/layers/map2d_layer.h"

namespace wadwright {
namespace {

class CameraLayer final : public Map2dLayer {
public:
    CameraLayer() : Map2dLayer(Kind::Dynamic) {}

    void update(const Map2dContext& context) override {
        constexpr QColor cameraColour{255, 200, 70};
        const Camera& camera = context.view.camera();
        const glm::dvec2 eye(camera.position);
        const auto edge = [&](int turn) {
            const Camera turned{.yaw = camera.yaw + static_cast<float>(turn)};
            return eye + glm::dvec2(turned.forward()) * (34 / context.camera.scale);
        };
        Map2dOverlay drawing;
        for (int turn = -45; turn < 45; turn += 15)
            drawing.fillPolygon(std::array{eye, edge(turn), edge(turn + 15)}, cameraColour, 70);
        drawing.drawLine({eye, edge(-45)}, 1.3F, cameraColour);
        drawing.drawLine({eye, edge(45)}, 1.3F, cameraColour);
        drawing.drawDot(eye, 9, cameraColour);
        shapes().set(0, drawing.shapes);
    }
};

} // namespace

std::unique_ptr<Map2dLayer> makeCameraLayer() {
    return std::make_unique<CameraLayer>();
}

} // namespace wadwright
