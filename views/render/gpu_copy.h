#pragma once

// GPU copies of tracked buffers. Each keeps its own cursor in the buffer's write log and uploads only what has changed
// since. The QRhi object stays the same when it grows, so bindings to it remain valid.

#include "core/buffer/tracked_buffer.h"

#include <rhi/qrhi.h>

#include <memory>

namespace wadwright {

class GpuCopy {
public:
    virtual ~GpuCopy() = default;

    /// Overwrites the GPU copy only. `bytes` must be whole elements that lie within the buffer.
    virtual void overwrite(std::size_t offset, std::span<const std::byte> bytes, QRhiResourceUpdateBatch& batch) = 0;
    /// Queues a readback. The result starts with the buffer's bytes and may be longer.
    virtual void readBack(QRhiReadbackResult& result, QRhiResourceUpdateBatch& batch) = 0;
};

/// A vertex or index buffer. It is Static, because Direct3D 11 copies an entire Dynamic buffer on every write.
class GpuBuffer final : public GpuCopy {
public:
    GpuBuffer(QRhi& rhi, QRhiBuffer::UsageFlags usage);

    /// Returns the number of bytes uploaded.
    std::uint64_t sync(const BufferView& source, QRhiResourceUpdateBatch& batch);
    void overwrite(std::size_t offset, std::span<const std::byte> bytes, QRhiResourceUpdateBatch& batch) override;
    void readBack(QRhiReadbackResult& result, QRhiResourceUpdateBatch& batch) override;
    [[nodiscard]] QRhiBuffer* get() const { return m_buffer.get(); }

private:
    std::unique_ptr<QRhiBuffer> m_buffer;
    WriteCursor m_cursor;
};

/// A float texture that shaders read as a table with `tableRow`. The element size must be a multiple of four floats.
class GpuTable final : public GpuCopy {
public:
    explicit GpuTable(QRhi& rhi);

    /// Returns the number of bytes uploaded. If the texture must grow, the commands that copy its contents on the GPU
    /// are recorded immediately.
    std::uint64_t sync(const BufferView& source, QRhiCommandBuffer& commands, QRhiResourceUpdateBatch& batch);
    void overwrite(std::size_t offset, std::span<const std::byte> bytes, QRhiResourceUpdateBatch& batch) override;
    void readBack(QRhiReadbackResult& result, QRhiResourceUpdateBatch& batch) override;
    /// Returns the capacity of the largest texture that the device supports. `sync` throws for a larger buffer.
    [[nodiscard]] std::size_t maxBytes() const;
    /// Returns a binding for the vertex stage.
    [[nodiscard]] QRhiShaderResourceBinding binding(int index) const;

private:
    void grow(int rows, bool keepsContents, QRhiCommandBuffer& commands);

    std::unique_ptr<QRhiTexture> m_texture;
    std::unique_ptr<QRhiSampler> m_sampler;
    WriteCursor m_cursor;
};

/// A dynamic vertex buffer that is rewritten for each frame.
class GpuStream {
public:
    explicit GpuStream(QRhi& rhi);

    void write(std::span<const std::byte> bytes, QRhiResourceUpdateBatch& batch);
    [[nodiscard]] QRhiBuffer* get() const { return m_buffer.get(); }

private:
    std::unique_ptr<QRhiBuffer> m_buffer;
};

} // namespace wadwright
