#pragma once

// Reads buffers back from the GPU and compares them with their CPU originals.

#include "core/buffer/difference.h"
#include "core/inspect/frame.h"

#include <QByteArray>

class QRhiCommandBuffer;

namespace wadwright {

class GpuCopy;

/// The result of comparing one GPU buffer with its CPU original.
struct BufferComparison {
    BufferId buffer = sceneBuffer::vertices;
    BufferDifference difference;
    QByteArray onCpu; ///< The first element that differs, as it is on the CPU.
    QByteArray onGpu; ///< The same element, as it is on the GPU.
};

struct GpuCheckTarget {
    BufferId buffer = sceneBuffer::vertices;
    GpuCopy* copy = nullptr;
    BufferView source;
    BufferDescription description;
};

/// Reads the GPU copies back and compares them, which waits for the GPU. Call it outside a render pass. Returns an
/// empty list if the driver does not support readback.
[[nodiscard]] std::vector<BufferComparison> compareGpuCopies(std::span<const GpuCheckTarget> targets,
                                                             QRhiCommandBuffer& commands);

/// Corrupts one element in the GPU copy only. The change is large enough to see, but never makes a draw read outside a
/// buffer.
void corruptGpuCopy(const GpuCheckTarget& target, std::uint32_t element, QRhiCommandBuffer& commands);

} // namespace wadwright
