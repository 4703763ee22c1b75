#pragma once

#include "tests/support/scenes.h"
#include "tests/support/wad_builder.h"
#include "views/render/offscreen_view.h"

namespace wadwright::test {

inline constexpr std::array bothApis{GraphicsApi::OpenGl, GraphicsApi::Vulkan};

/// Renders scenes offscreen on its own graphics device. The constructor throws if the API is not available.
class OffscreenRenderer {
public:
    explicit OffscreenRenderer(GraphicsApi api, QSize size = {640, 480});

    QImage render(const Scene& scene, const Camera& camera, const ViewOptions& options = {},
                  const InspectorState& inspectorState = {});
    [[nodiscard]] const FrameStats& stats() const { return m_stats; }

private:
    std::unique_ptr<GraphicsDevice> m_device;
    std::unique_ptr<OffscreenView> m_view;
    FrameStats m_stats;
};

/// Adds the test data column "api", with a row for each graphics API.
void addApiRows();

/// Returns the pixel at which a point of the level appears in a 640 x 480 image taken with zero pitch. It uses the
/// game's projection, and does not rely on Camera's.
[[nodiscard]] QPoint pixelOf(glm::dvec3 point, const Camera& camera);

/// Returns the fraction of pixels that differ by more than 8 levels in any channel.
[[nodiscard]] double differingFraction(const QImage& a, const QImage& b);
[[nodiscard]] qsizetype countPixels(const QImage& picture, QColor colour);

} // namespace wadwright::test
