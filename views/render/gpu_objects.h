#pragma once

// Helpers that create QRhi objects.

#include <rhi/qrhi.h>

#include <memory>
#include <stdexcept>
#include <vector>

namespace wadwright {

/// Thrown when the driver cannot create an object, most likely for lack of memory. The code that began the frame
/// catches it.
struct GpuFailure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Throws if the texture is too large for the device. OpenGL reports no error for that, and draws as if the texture
/// were empty.
void checkTextureSize(const QRhiTexture& texture);

template <class Resource>
void create(Resource& resource) {
    if constexpr (std::is_same_v<Resource, QRhiTexture>)
        checkTextureSize(resource);
    if (!resource.create())
        throw GpuFailure("the graphics driver could not create a buffer, texture or pipeline; it may be out of memory");
}

template <class Resource>
[[nodiscard]] std::unique_ptr<Resource> created(Resource* resource) {
    std::unique_ptr<Resource> owned(resource);
    create(*owned);
    return owned;
}

/// Creates the render target and returns its render pass descriptor, which must live as long as the target.
[[nodiscard]] std::unique_ptr<QRhiRenderPassDescriptor> createRenderTarget(QRhiTextureRenderTarget& target);

using Bindings = std::vector<QRhiShaderResourceBinding>;

[[nodiscard]] std::unique_ptr<QRhiShaderResourceBindings> makeBindings(QRhi& rhi, const Bindings& bindings);
[[nodiscard]] std::unique_ptr<QRhiSampler> nearestSampler(QRhi& rhi);
/// Binds the view's uniform block, which every shader has at binding 0.
[[nodiscard]] QRhiShaderResourceBinding viewBinding(QRhiBuffer* uniforms);
/// Binds the colour texture, which every textured fragment shader has at binding 1.
[[nodiscard]] QRhiShaderResourceBinding textureBinding(QRhiTexture* texture, QRhiSampler* sampler);

[[nodiscard]] QRhiVertexInputLayout vertexInput(std::initializer_list<QRhiVertexInputBinding> bindings,
                                                std::initializer_list<QRhiVertexInputAttribute> attributes);

} // namespace wadwright
