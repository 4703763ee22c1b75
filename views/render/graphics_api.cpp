#include "views/render/graphics_api.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QSurfaceFormat>
#include <rhi/qrhi.h>

#if QT_CONFIG(vulkan) && __has_include(<vulkan/vulkan.h>)
#define WADWRIGHT_VULKAN
#include <QVulkanInstance>
#endif

namespace wadwright {

QString nameOf(GraphicsApi api) {
    return api == GraphicsApi::OpenGl ? "opengl" : "vulkan";
}

Result<GraphicsApi> graphicsApiNamed(const QString& name) {
    for (const GraphicsApi api : {GraphicsApi::OpenGl, GraphicsApi::Vulkan})
        if (name.compare(nameOf(api), Qt::CaseInsensitive) == 0)
            return api;
    return fail("the graphics API \"{}\" is not available; use opengl or vulkan", name.toStdString());
}

void requestOpenGlVersion() {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
}

struct GraphicsDevice::Native {
    std::unique_ptr<QOffscreenSurface> surface;
#ifdef WADWRIGHT_VULKAN
    QVulkanInstance vulkan;
#endif
};

GraphicsDevice::GraphicsDevice(GraphicsApi api) : m_api(api), m_native(std::make_unique<Native>()) {
    if (api == GraphicsApi::OpenGl) {
        m_native->surface.reset(QRhiGles2InitParams::newFallbackSurface());
        QRhiGles2InitParams parameters;
        parameters.fallbackSurface = m_native->surface.get();
        m_rhi.reset(QRhi::create(QRhi::OpenGLES2, &parameters));
    }
#ifdef WADWRIGHT_VULKAN
    if (api == GraphicsApi::Vulkan) {
        m_native->vulkan.setExtensions(QRhiVulkanInitParams::preferredInstanceExtensions());
        m_native->vulkan.setApiVersion(QVersionNumber(1, 1));
        QRhiVulkanInitParams parameters;
        parameters.inst = &m_native->vulkan;
        if (m_native->vulkan.create())
            m_rhi.reset(QRhi::create(QRhi::Vulkan, &parameters));
    }
#endif
    for (const QRhi::Feature feature : {QRhi::BaseVertex, QRhi::Instancing, QRhi::TexelFetch, QRhi::IntAttributes})
        if (m_rhi && !m_rhi->isFeatureSupported(feature))
            m_rhi.reset();
}

GraphicsDevice::~GraphicsDevice() = default;

Result<std::unique_ptr<GraphicsDevice>> GraphicsDevice::open(std::optional<GraphicsApi> api) {
    // This Qt platform supports only Vulkan, and prints many warnings if OpenGL is requested.
    const bool vulkanOnly = QGuiApplication::platformName() == "vkkhrdisplay";
    for (const GraphicsApi candidate : {GraphicsApi::OpenGl, GraphicsApi::Vulkan})
        if (api.value_or(candidate) == candidate && (candidate == GraphicsApi::Vulkan || !vulkanOnly))
            if (auto device = std::make_unique<GraphicsDevice>(candidate); device->m_rhi)
                return device;
    if (!api)
        return fail("neither OpenGL 3.3 nor Vulkan is available; install a graphics driver");
    if (api == GraphicsApi::OpenGl)
        return fail("--api opengl is not available: it needs a display and a driver for OpenGL 3.3");
    return fail("--api vulkan is not available: no working Vulkan driver was found");
}

QString GraphicsDevice::name() const {
    return QString::fromUtf8(m_rhi->driverInfo().deviceName);
}

} // namespace wadwright
