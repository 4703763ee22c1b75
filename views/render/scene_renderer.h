#pragma once

#include "core/scene/drawing/draw_list.h"
#include "views/render/frame_stats.h"
#include "views/render/gpu_comparison.h"

#include <QColor>

class QRhi;
class QRhiCommandBuffer;
class QRhiRenderPassDescriptor;
class QRhiRenderTarget;

namespace wadwright {

/// The background colour, which is visible outside the level.
inline constexpr QColor voidColour{16, 18, 23};

/// Draws the 3D view of any scene into any render target of one QRhi. It does not depend on widgets, so the window and
/// the command line share it. Its functions can throw GpuFailure, but never inside a render pass.
class SceneRenderer {
public:
    SceneRenderer(QRhi& rhi, QRhiRenderPassDescriptor* target);
    ~SceneRenderer();

    /// Uploads what has changed since the last frame, and records one render pass.
    FrameStats render(QRhiCommandBuffer& commands, QRhiRenderTarget& target, const Scene& scene, const Camera& camera,
                      const ViewOptions& options, const InspectorState& inspectorState = {});
    /// Returns the draw list of the last frame, or null before the first frame.
    [[nodiscard]] const std::shared_ptr<const DrawList>& drawn() const { return m_drawn; }
    /// Returns what the last frame skipped because it exceeds the device's limits, or an empty string if nothing was
    /// skipped.
    [[nodiscard]] const std::string& limitError() const;
    /// Returns the GPU copies that the last frame was drawn from. They are valid until the scene changes.
    [[nodiscard]] std::vector<GpuCheckTarget> gpuCopiesOf(const Scene& scene,
                                                          const InspectorState& inspectorState = {});

private:
    struct Passes;
    QRhi& m_rhi;
    std::unique_ptr<Passes> m_passes;
    std::shared_ptr<const DrawList> m_drawn;
};

} // namespace wadwright
