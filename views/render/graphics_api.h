#pragma once

#include "core/base/error.h"

#include <QString>

#include <memory>
#include <optional>

class QRhi;

namespace wadwright {

enum class GraphicsApi { OpenGl, Vulkan };

[[nodiscard]] QString nameOf(GraphicsApi api);
[[nodiscard]] Result<GraphicsApi> graphicsApiNamed(const QString& name);

/// Asks for the OpenGL version that the shaders need. Call it before the application object is made.
void requestOpenGlVersion();

/// A QRhi that belongs to no window.
class GraphicsDevice {
public:
    /// On `api`, or without one on the first that works.
    [[nodiscard]] static Result<std::unique_ptr<GraphicsDevice>> open(std::optional<GraphicsApi> api);
    explicit GraphicsDevice(GraphicsApi api);
    ~GraphicsDevice();

    [[nodiscard]] GraphicsApi api() const { return m_api; }
    [[nodiscard]] QRhi& rhi() const { return *m_rhi; }
    [[nodiscard]] QString name() const;

private:
    struct Native;

    GraphicsApi m_api;
    std::unique_ptr<Native> m_native;
    std::unique_ptr<QRhi> m_rhi; ///< Null if the API does not work; `open` gives out no such device.
};

} // namespace wadwright
