#pragma once

#include "core/scene/draw_list.h"
#include "views/render/frame_stats.h"
#include "views/render/gpu_audit.h"

#include <QColor>

class QRhi;
class QRhiCommandBuffer;
class QRhiRenderPassDescriptor;
class QRhiRenderTarget;

namespace wadwright {

/// What shows where there is no level.
inline constexpr QColor voidColour{16, 18, 23};

/// Draws the 3D view of any scene into any target of one QRhi. It knows no widget, so the window and the command
/// line share it. Its calls throw GpuFailure, and never within a pass.
class SceneRenderer {
public:
    SceneRenderer(QRhi& rhi, QRhiRenderPassDescriptor* target);
    ~SceneRenderer();

    /// Uploads what changed since its last frame, and records one pass.
    FrameStats render(QRhiCommandBuffer& commands, QRhiRenderTarget& target, const Scene& scene, const Camera& camera,
                      const ViewOptions& options, const Inspection& inspection = {});
    /// Of the last frame; null before the first.
    [[nodiscard]] const std::shared_ptr<const DrawList>& drawn() const { return m_drawn; }
    /// What the last frame left out because the device cannot hold it, and why. Empty if it is whole.
    [[nodiscard]] const std::string& omission() const;
    /// The copies that the last frame drew from. Valid until the scene changes.
    [[nodiscard]] std::vector<AuditSubject> copiesOf(const Scene& scene, const Inspection& inspection = {});

private:
    struct Passes;
    QRhi& m_rhi;
    std::unique_ptr<Passes> m_passes;
    std::shared_ptr<const DrawList> m_drawn;
};

} // namespace wadwright
