#include "views/render/gpu_copy.h"

#include "views/render/gpu_objects.h"

#include <bit>

namespace wadwright {
namespace {

constexpr quint32 smallestBuffer = 256;
/// As in view.glsl.
constexpr std::uint32_t tableWidth = 1024;
constexpr std::uint32_t texelBytes = 16;

/// A run of texels is the rest of a row, some whole rows, and the start of another.
void addTableUploads(QVarLengthArray<QRhiTextureUploadEntry, 16>& entries, const BufferView& source, Range texels) {
    while (!texels.empty()) {
        const std::uint32_t column = texels.first % tableWidth;
        const std::uint32_t width = std::min(tableWidth - column, texels.count);
        const std::uint32_t rows = width == tableWidth ? texels.count / tableWidth : 1;
        QRhiTextureSubresourceUploadDescription part(source.bytes.data() + std::size_t{texels.first} * texelBytes,
                                                     width * rows * texelBytes);
        part.setDestinationTopLeft({static_cast<int>(column), static_cast<int>(texels.first / tableWidth)});
        part.setSourceSize({static_cast<int>(width), static_cast<int>(rows)});
        entries.append({0, 0, part});
        texels = {texels.first + width * rows, texels.count - width * rows};
    }
}

} // namespace

GpuBuffer::GpuBuffer(QRhi& rhi, QRhiBuffer::UsageFlags usage)
    : m_buffer(created(rhi.newBuffer(QRhiBuffer::Static, usage, smallestBuffer))) {}

std::uint64_t GpuBuffer::sync(const BufferView& source, QRhiResourceUpdateBatch& batch) {
    if (const quint32 size = std::max(static_cast<quint32>(source.bytes.size()), smallestBuffer);
        size != m_buffer->size()) {
        m_buffer->setSize(size);
        create(*m_buffer);
        m_cursor = {};
    }
    std::uint64_t uploaded = 0;
    for (const Range range : source.catchUp(m_cursor)) {
        const auto bytes = source.bytesOf(range);
        batch.uploadStaticBuffer(m_buffer.get(), range.first * source.elementBytes, static_cast<quint32>(bytes.size()),
                                 bytes.data());
        uploaded += bytes.size();
    }
    return uploaded;
}

GpuTable::GpuTable(QRhi& rhi)
    : m_texture(created(rhi.newTexture(QRhiTexture::RGBA32F, {tableWidth, 1}))), m_sampler(exactSampler(rhi)) {}

std::uint64_t GpuTable::sync(const BufferView& source, QRhiResourceUpdateBatch& batch) {
    const std::uint32_t texelsEach = source.elementBytes / texelBytes;
    const auto rows = static_cast<int>(std::bit_ceil((source.capacity() * texelsEach + tableWidth - 1) / tableWidth));
    if (rows > m_texture->pixelSize().height()) {
        m_texture->setPixelSize({tableWidth, rows});
        create(*m_texture);
        m_cursor = {};
    }
    QVarLengthArray<QRhiTextureUploadEntry, 16> entries;
    std::uint64_t uploaded = 0;
    for (const Range range : source.catchUp(m_cursor)) {
        addTableUploads(entries, source, {range.first * texelsEach, range.count * texelsEach});
        uploaded += source.bytesOf(range).size();
    }
    if (entries.isEmpty())
        return 0;
    QRhiTextureUploadDescription description;
    description.setEntries(entries.cbegin(), entries.cend());
    batch.uploadTexture(m_texture.get(), description);
    return uploaded;
}

QRhiShaderResourceBinding GpuTable::binding(int index) const {
    return QRhiShaderResourceBinding::sampledTexture(index, QRhiShaderResourceBinding::VertexStage, m_texture.get(),
                                                     m_sampler.get());
}

GpuStream::GpuStream(QRhi& rhi)
    : m_buffer(created(rhi.newBuffer(QRhiBuffer::Dynamic, QRhiBuffer::VertexBuffer, smallestBuffer))) {}

void GpuStream::write(std::span<const std::byte> bytes, QRhiResourceUpdateBatch& batch) {
    const auto size = static_cast<quint32>(bytes.size());
    if (size > m_buffer->size()) {
        m_buffer->setSize(std::bit_ceil(size));
        create(*m_buffer);
    }
    if (size > 0)
        batch.updateDynamicBuffer(m_buffer.get(), 0, size, bytes.data());
}

} // namespace wadwright
