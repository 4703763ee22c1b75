#pragma once

// The GPU's side of tracked buffers. Each keeps its own place in the buffer's writes and uploads what it has missed.
// The QRhi object stays the same when it grows, so bindings to it stay good.

#include "core/buffer/tracked_buffer.h"

#include <rhi/qrhi.h>

#include <memory>

namespace wadwright {

class GpuCopy {
public:
    virtual ~GpuCopy() = default;

    /// Changes the GPU's side alone. The bytes must be whole elements within the buffer.
    virtual void overwrite(std::size_t offset, std::span<const std::byte> bytes, QRhiResourceUpdateBatch& batch) = 0;
    /// The result's data starts with the buffer's bytes.
    virtual void readBack(QRhiReadbackResult& result, QRhiResourceUpdateBatch& batch) = 0;
};

/// A vertex or index buffer. It is Static, as Direct3D 11 copies the whole of a Dynamic one on any write.
class GpuBuffer final : public GpuCopy {
public:
    GpuBuffer(QRhi& rhi, QRhiBuffer::UsageFlags usage);

    /// Returns the bytes uploaded.
    std::uint64_t sync(const BufferView& source, QRhiResourceUpdateBatch& batch);
    void overwrite(std::size_t offset, std::span<const std::byte> bytes, QRhiResourceUpdateBatch& batch) override;
    void readBack(QRhiReadbackResult& result, QRhiResourceUpdateBatch& batch) override;
    [[nodiscard]] QRhiBuffer* get() const { return m_buffer.get(); }

private:
    std::unique_ptr<QRhiBuffer> m_buffer;
    WriteCursor m_cursor;
};

/// A float texture that shaders read by row with `tableRow`. Elements are whole numbers of four floats.
class GpuTable final : public GpuCopy {
public:
    explicit GpuTable(QRhi& rhi);

    /// Returns the bytes uploaded. Growth copies on the GPU, for which it records commands at once.
    std::uint64_t sync(const BufferView& source, QRhiCommandBuffer& commands, QRhiResourceUpdateBatch& batch);
    void overwrite(std::size_t offset, std::span<const std::byte> bytes, QRhiResourceUpdateBatch& batch) override;
    void readBack(QRhiReadbackResult& result, QRhiResourceUpdateBatch& batch) override;
    /// What the device's largest texture holds. `sync` throws beyond it.
    [[nodiscard]] std::size_t maxBytes() const;
    /// For the vertex stage.
    [[nodiscard]] QRhiShaderResourceBinding binding(int index) const;

private:
    void grow(int rows, bool keepsContents, QRhiCommandBuffer& commands);

    std::unique_ptr<QRhiTexture> m_texture;
    std::unique_ptr<QRhiSampler> m_sampler;
    WriteCursor m_cursor;
};

/// Vertex input that is written anew for each frame.
class GpuStream {
public:
    explicit GpuStream(QRhi& rhi);

    void write(std::span<const std::byte> bytes, QRhiResourceUpdateBatch& batch);
    [[nodiscard]] QRhiBuffer* get() const { return m_buffer.get(); }

private:
    std::unique_ptr<QRhiBuffer> m_buffer;
};

} // namespace wadwright
