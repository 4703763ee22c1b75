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

/// Requests the OpenGL version that the shaders need. Call it before the application object is created.
void requestOpenGlVersion();

/// A QRhi that belongs to no window.
class GraphicsDevice {
public:
    /// Opens a device for `api` or, if none is given, for the first API that works.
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
    std::unique_ptr<QRhi> m_rhi; ///< Null if the API does not work. `open` never returns such a device.
};

} // namespace wadwright
