#pragma once

// Short ways to make QRhi objects.

#include <rhi/qrhi.h>

#include <memory>
#include <stdexcept>
#include <vector>

namespace wadwright {

/// The driver refused an object, most likely for lack of memory. Whoever owns the frame catches it.
struct GpuFailure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// OpenGL reports no failure for a texture that is too large, and draws as if it were empty.
void requireFit(const QRhiTexture& texture);

template <class Resource>
void create(Resource& resource) {
    if constexpr (std::is_same_v<Resource, QRhiTexture>)
        requireFit(resource);
    if (!resource.create())
        throw GpuFailure("the graphics driver refused a buffer, texture or pipeline; it may be out of memory");
}

template <class Resource>
[[nodiscard]] std::unique_ptr<Resource> created(Resource* resource) {
    std::unique_ptr<Resource> owned(resource);
    create(*owned);
    return owned;
}

/// Creates it, with a render pass of its own, which must live as long.
[[nodiscard]] std::unique_ptr<QRhiRenderPassDescriptor> completeTarget(QRhiTextureRenderTarget& target);

using Bindings = std::vector<QRhiShaderResourceBinding>;

[[nodiscard]] std::unique_ptr<QRhiShaderResourceBindings> makeBindings(QRhi& rhi, const Bindings& bindings);
[[nodiscard]] std::unique_ptr<QRhiSampler> exactSampler(QRhi& rhi);
/// The view's uniform block, which every shader has at binding 0.
[[nodiscard]] QRhiShaderResourceBinding viewBinding(QRhiBuffer* uniforms);
/// The picture, which every fragment shader that has one has at binding 1.
[[nodiscard]] QRhiShaderResourceBinding pictureBinding(QRhiTexture* texture, QRhiSampler* sampler);

[[nodiscard]] QRhiVertexInputLayout vertexInput(std::initializer_list<QRhiVertexInputBinding> bindings,
                                                std::initializer_list<QRhiVertexInputAttribute> attributes);

} // namespace wadwright
