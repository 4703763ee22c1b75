#include "views/render/gpu_comparison.h"

#include "views/render/gpu_copy.h"

#include <cstring>

namespace wadwright {
namespace {

QByteArray arrayOf(std::span<const std::byte> bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)};
}

} // namespace

std::vector<BufferComparison> compareGpuCopies(std::span<const GpuCheckTarget> targets, QRhiCommandBuffer& commands) {
    QRhi& rhi = *commands.rhi();
    if (!rhi.isFeatureSupported(QRhi::ReadBackNonUniformBuffer))
        return {};
    std::vector<QRhiReadbackResult> results(targets.size());
    QRhiResourceUpdateBatch* batch = rhi.nextResourceUpdateBatch();
    for (std::size_t i = 0; i < targets.size(); ++i)
        targets[i].copy->readBack(results[i], *batch);
    commands.resourceUpdate(batch);
    rhi.finish();

    std::vector<BufferComparison> comparisons;
    for (std::size_t i = 0; i < targets.size(); ++i) {
        const auto& [buffer, copy, source, description] = targets[i];
        BufferComparison& comparison = comparisons.emplace_back(
            buffer, compareBuffers(description, source.bytes, std::as_bytes(std::span(results[i].data))));
        if (comparison.difference.elements.empty())
            continue;
        const std::uint32_t first = comparison.difference.elements.front().first;
        comparison.onCpu = arrayOf(source.bytesOf({first, 1}));
        comparison.onGpu = results[i].data.mid(qsizetype{first} * source.elementBytes, source.elementBytes);
    }
    return comparisons;
}

void corruptGpuCopy(const GpuCheckTarget& target, std::uint32_t element, QRhiCommandBuffer& commands) {
    if (element >= target.source.capacity())
        return;
    const auto original = target.source.bytesOf({element, 1});
    std::vector<std::byte> bytes(original.begin(), original.end());
    const auto change = [&](std::size_t offset, auto by) {
        std::remove_cvref_t<decltype(by(0))> value{};
        std::memcpy(&value, &bytes[offset], sizeof value);
        value = by(value);
        std::memcpy(&bytes[offset], &value, sizeof value);
    };
    // An index is changed to the previous vertex, which is in the same batch. Vertices, matrices and joints are moved
    // up.
    constexpr int vertexZByteOffset = 8;
    constexpr int matrixZByteOffset = 56;
    constexpr int jointZByteOffset = 44;
    if (target.buffer == sceneBuffer::indices)
        change(0, [](std::uint32_t index) { return index == 0 ? 1 : index - 1; });
    else
        change(target.buffer == sceneBuffer::vertices   ? vertexZByteOffset
               : target.buffer == sceneBuffer::matrices ? matrixZByteOffset
                                                        : jointZByteOffset,
               [](float height) { return height + 32; });
    QRhiResourceUpdateBatch* batch = commands.rhi()->nextResourceUpdateBatch();
    target.copy->overwrite(std::size_t{element} * bytes.size(), bytes, *batch);
    commands.resourceUpdate(batch);
}

} // namespace wadwright
