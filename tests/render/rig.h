#pragma once

#include "tests/support/scenes.h"
#include "tests/support/wad_builder.h"
#include "views/render/offscreen_view.h"

namespace wadwright::test {

inline constexpr std::array bothApis{GraphicsApi::OpenGl, GraphicsApi::Vulkan};

/// An offscreen view on a device of its own. It throws if the API is not there.
class Rig {
public:
    explicit Rig(GraphicsApi api, QSize size = {640, 480});

    QImage shoot(const Scene& scene, const Camera& camera, const ViewOptions& options = {},
                 const Inspection& inspection = {});
    [[nodiscard]] const FrameStats& stats() const { return m_stats; }

private:
    std::unique_ptr<GraphicsDevice> m_device;
    std::unique_ptr<OffscreenView> m_view;
    FrameStats m_stats;
};

/// Adds the column "api", and a row for each.
void addApiRows();

/// Where a point of the level shows in a 640 x 480 picture taken level, worked out as the game does and not by Camera.
[[nodiscard]] QPoint pixelOf(glm::dvec3 point, const Camera& camera);

/// The share of pixels that differ by more than 8 levels in any channel.
[[nodiscard]] double differingShare(const QImage& a, const QImage& b);
[[nodiscard]] qsizetype countPixels(const QImage& picture, QColor colour);

} // namespace wadwright::test
