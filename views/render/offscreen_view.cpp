#include "views/render/offscreen_view.h"

#include "views/render/gpu_objects.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>

namespace wadwright {
namespace {

Result<> inFrame(QRhi& rhi, const auto& record) {
    QRhiCommandBuffer* commands = nullptr;
    if (rhi.beginOffscreenFrame(&commands) != QRhi::FrameOpSuccess)
        return fail("the graphics driver could not begin a frame");
    Result<> recorded;
    try {
        record(*commands);
    } catch (const GpuFailure& failure) {
        recorded = fail("{}", failure.what());
    }
    if (rhi.endOffscreenFrame() != QRhi::FrameOpSuccess)
        return fail("the graphics driver could not finish a frame");
    return recorded;
}

} // namespace

struct OffscreenView::Target {
    Target(QRhi& rhi, QSize size)
        : colour(created(rhi.newTexture(QRhiTexture::RGBA8, size, 1,
                                        QRhiTexture::RenderTarget | QRhiTexture::UsedAsTransferSource))),
          depth(created(rhi.newRenderBuffer(QRhiRenderBuffer::DepthStencil, size))),
          target(rhi.newTextureRenderTarget({QRhiColorAttachment(colour.get()), depth.get()})),
          pass(createRenderTarget(*target)) {}

    std::unique_ptr<QRhiTexture> colour;
    std::unique_ptr<QRhiRenderBuffer> depth;
    std::unique_ptr<QRhiTextureRenderTarget> target;
    std::unique_ptr<QRhiRenderPassDescriptor> pass;
};

Result<std::unique_ptr<OffscreenView>> OffscreenView::make(GraphicsDevice& device, QSize size) {
    if (const int maxSize = device.rhi().resourceLimit(QRhi::TextureSizeMax);
        size.width() > maxSize || size.height() > maxSize)
        return fail("this GPU can render at most {} pixels per side", maxSize);
    try {
        return std::make_unique<OffscreenView>(device.rhi(), size);
    } catch (const GpuFailure& failure) {
        return fail("{}", failure.what());
    }
}

OffscreenView::OffscreenView(QRhi& rhi, QSize size)
    : m_rhi(rhi), m_target(std::make_unique<Target>(rhi, size)), m_renderer(rhi, m_target->pass.get()) {}

OffscreenView::~OffscreenView() = default;

Result<FrameStats> OffscreenView::draw(const Scene& scene, const Camera& camera, const ViewOptions& options,
                                       const InspectorState& inspectorState) {
    FrameStats stats;
    return inFrame(m_rhi,
                   [&](QRhiCommandBuffer& commands) {
                       stats = m_renderer.render(commands, *m_target->target, scene, camera, options, inspectorState);
                   })
        .and_then([&]() -> Result<FrameStats> {
            if (!m_renderer.limitError().empty())
                return fail("{}", m_renderer.limitError());
            // On OpenGL, ending an offscreen frame only flushes the commands and does not wait for them.
            if (m_rhi.backend() == QRhi::OpenGLES2 && m_rhi.makeThreadLocalNativeContextCurrent())
                QOpenGLContext::currentContext()->functions()->glFinish();
            return stats;
        });
}

Result<QImage> OffscreenView::picture() {
    QRhiReadbackResult read;
    return inFrame(m_rhi,
                   [&](QRhiCommandBuffer& commands) {
                       QRhiResourceUpdateBatch* batch = m_rhi.nextResourceUpdateBatch();
                       batch->readBackTexture({m_target->colour.get()}, &read);
                       commands.resourceUpdate(batch);
                   })
        .transform([&] {
            const QImage raw(reinterpret_cast<const uchar*>(read.data.constData()), read.pixelSize.width(),
                             read.pixelSize.height(), QImage::Format_RGBX8888);
            return raw.transformed(QTransform::fromScale(1, m_rhi.isYUpInFramebuffer() ? -1 : 1))
                .convertToFormat(QImage::Format_RGB32);
        });
}

} // namespace wadwright
