#include "views/render/gpu_objects.h"

#include "core/base/error.h"

namespace wadwright {

void checkTextureSize(const QRhiTexture& texture) {
    const QSize size = texture.pixelSize();
    if (const int max = texture.rhi()->resourceLimit(QRhi::TextureSizeMax); std::max(size.width(), size.height()) > max)
        throw GpuFailure(formatted("a texture of {} x {} is needed, but this GPU allows at most {} pixels per side",
                                   size.width(), size.height(), max));
}

std::unique_ptr<QRhiShaderResourceBindings> makeBindings(QRhi& rhi, const Bindings& bindings) {
    QRhiShaderResourceBindings* set = rhi.newShaderResourceBindings();
    set->setBindings(bindings.begin(), bindings.end());
    return created(set);
}

std::unique_ptr<QRhiSampler> nearestSampler(QRhi& rhi) {
    return created(rhi.newSampler(QRhiSampler::Nearest, QRhiSampler::Nearest, QRhiSampler::None,
                                  QRhiSampler::ClampToEdge, QRhiSampler::ClampToEdge));
}

QRhiShaderResourceBinding viewBinding(QRhiBuffer* uniforms) {
    return QRhiShaderResourceBinding::uniformBuffer(
        0, QRhiShaderResourceBinding::VertexStage | QRhiShaderResourceBinding::FragmentStage, uniforms);
}

QRhiShaderResourceBinding textureBinding(QRhiTexture* texture, QRhiSampler* sampler) {
    return QRhiShaderResourceBinding::sampledTexture(1, QRhiShaderResourceBinding::FragmentStage, texture, sampler);
}

QRhiVertexInputLayout vertexInput(std::initializer_list<QRhiVertexInputBinding> bindings,
                                  std::initializer_list<QRhiVertexInputAttribute> attributes) {
    QRhiVertexInputLayout layout;
    layout.setBindings(bindings);
    layout.setAttributes(attributes);
    return layout;
}

std::unique_ptr<QRhiRenderPassDescriptor> createRenderTarget(QRhiTextureRenderTarget& target) {
    std::unique_ptr<QRhiRenderPassDescriptor> pass(target.newCompatibleRenderPassDescriptor());
    target.setRenderPassDescriptor(pass.get());
    create(target);
    return pass;
}

} // namespace wadwright
