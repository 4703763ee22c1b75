#include "views/render/gpu_copy.h"

#include "views/render/gpu_objects.h"

#include <bit>

namespace wadwright {
namespace {

constexpr quint32 minBufferBytes = 256;
/// These must match `tableRow` in view.glsl.
constexpr std::uint32_t tableWidth = 1024;
constexpr std::uint32_t texelBytes = 16;

using Uploads = QVarLengthArray<QRhiTextureUploadEntry, 16>;

/// Splits a run of texels into up to three rectangles: the end of one row, some whole rows and the start of another.
void addTableUploads(Uploads& entries, std::size_t offset, std::span<const std::byte> bytes) {
    Range texels{static_cast<std::uint32_t>(offset / texelBytes),
                 static_cast<std::uint32_t>(bytes.size() / texelBytes)};
    while (!texels.empty()) {
        const std::uint32_t column = texels.first % tableWidth;
        const std::uint32_t width = std::min(tableWidth - column, texels.count);
        const std::uint32_t rows = width == tableWidth ? texels.count / tableWidth : 1;
        QRhiTextureSubresourceUploadDescription part(&bytes[std::size_t{texels.first} * texelBytes - offset],
                                                     width * rows * texelBytes);
        part.setDestinationTopLeft({static_cast<int>(column), static_cast<int>(texels.first / tableWidth)});
        part.setSourceSize({static_cast<int>(width), static_cast<int>(rows)});
        entries.append({0, 0, part});
        texels = {texels.first + width * rows, texels.count - width * rows};
    }
}

void upload(QRhiTexture* texture, const Uploads& entries, QRhiResourceUpdateBatch& batch) {
    QRhiTextureUploadDescription description;
    description.setEntries(entries.cbegin(), entries.cend());
    if (!entries.isEmpty())
        batch.uploadTexture(texture, description);
}

std::unique_ptr<QRhiTexture> tableTexture(QRhi& rhi, QSize size) {
    return created(rhi.newTexture(QRhiTexture::RGBA32F, size, 1, QRhiTexture::UsedAsTransferSource));
}

} // namespace

GpuBuffer::GpuBuffer(QRhi& rhi, QRhiBuffer::UsageFlags usage)
    : m_buffer(created(rhi.newBuffer(QRhiBuffer::Static, usage, minBufferBytes))) {}

std::uint64_t GpuBuffer::sync(const BufferView& source, QRhiResourceUpdateBatch& batch) {
    if (const quint32 size = std::max(static_cast<quint32>(source.bytes.size()), minBufferBytes);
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

void GpuBuffer::overwrite(std::size_t offset, std::span<const std::byte> bytes, QRhiResourceUpdateBatch& batch) {
    batch.uploadStaticBuffer(m_buffer.get(), static_cast<quint32>(offset), static_cast<quint32>(bytes.size()),
                             bytes.data());
}

void GpuBuffer::readBack(QRhiReadbackResult& result, QRhiResourceUpdateBatch& batch) {
    batch.readBackBuffer(m_buffer.get(), 0, m_buffer->size(), &result);
}

GpuTable::GpuTable(QRhi& rhi) : m_texture(tableTexture(rhi, {tableWidth, 1})), m_sampler(nearestSampler(rhi)) {}

/// The texture object must stay the same, so its contents are kept in a temporary texture while it is recreated.
void GpuTable::grow(int rows, bool keepsContents, QRhiCommandBuffer& commands) {
    QRhi& rhi = *m_texture->rhi();
    QRhiTextureCopyDescription contents;
    contents.setPixelSize(m_texture->pixelSize());
    const auto copy = [&](QRhiTexture* to, QRhiTexture* from) {
        QRhiResourceUpdateBatch* batch = rhi.nextResourceUpdateBatch();
        batch->copyTexture(to, from, contents);
        commands.resourceUpdate(batch);
    };
    QRhiTexture* temporary = keepsContents ? tableTexture(rhi, m_texture->pixelSize()).release() : nullptr;
    if (temporary) {
        temporary->deleteLater();
        copy(temporary, m_texture.get());
    }
    m_texture->setPixelSize({tableWidth, rows});
    create(*m_texture);
    if (temporary)
        copy(m_texture.get(), temporary);
}

std::uint64_t GpuTable::sync(const BufferView& source, QRhiCommandBuffer& commands, QRhiResourceUpdateBatch& batch) {
    const auto texels = static_cast<std::uint32_t>(source.bytes.size() / texelBytes);
    if (const auto rows = static_cast<int>(std::bit_ceil((texels + tableWidth - 1) / tableWidth));
        rows > m_texture->pixelSize().height())
        grow(rows, m_cursor.history == source.log->cursor().history, commands);
    Uploads entries;
    std::uint64_t uploaded = 0;
    for (const Range range : source.catchUp(m_cursor)) {
        addTableUploads(entries, std::size_t{range.first} * source.elementBytes, source.bytesOf(range));
        uploaded += source.bytesOf(range).size();
    }
    upload(m_texture.get(), entries, batch);
    return uploaded;
}

void GpuTable::overwrite(std::size_t offset, std::span<const std::byte> bytes, QRhiResourceUpdateBatch& batch) {
    Uploads entries;
    addTableUploads(entries, offset, bytes);
    upload(m_texture.get(), entries, batch);
}

void GpuTable::readBack(QRhiReadbackResult& result, QRhiResourceUpdateBatch& batch) {
    batch.readBackTexture({m_texture.get()}, &result);
}

std::size_t GpuTable::maxBytes() const {
    const auto rows = static_cast<std::size_t>(m_texture->rhi()->resourceLimit(QRhi::TextureSizeMax));
    return std::bit_floor(rows) * tableWidth * texelBytes;
}

QRhiShaderResourceBinding GpuTable::binding(int index) const {
    return QRhiShaderResourceBinding::sampledTexture(index, QRhiShaderResourceBinding::VertexStage, m_texture.get(),
                                                     m_sampler.get());
}

GpuStream::GpuStream(QRhi& rhi)
    : m_buffer(created(rhi.newBuffer(QRhiBuffer::Dynamic, QRhiBuffer::VertexBuffer, minBufferBytes))) {}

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
