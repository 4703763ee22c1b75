#pragma once

#include "views/render/graphics_api.h"
#include "views/render/scene_renderer.h"

#include <QImage>

namespace wadwright {

/// Renders the 3D view into a texture, without a window.
class OffscreenView {
public:
    /// `device` must outlive the view.
    [[nodiscard]] static Result<std::unique_ptr<OffscreenView>> make(GraphicsDevice& device, QSize size);
    OffscreenView(QRhi& rhi, QSize size);
    ~OffscreenView();

    /// Draws one frame and waits for the GPU to finish it.
    [[nodiscard]] Result<FrameStats> draw(const Scene& scene, const Camera& camera, const ViewOptions& options,
                                          const InspectorState& inspectorState = {});
    /// Reads the last frame back.
    [[nodiscard]] Result<QImage> picture();

private:
    struct Target;
    QRhi& m_rhi;
    std::unique_ptr<Target> m_target;
    SceneRenderer m_renderer;
};

} // namespace wadwright
