#pragma once

// Formats the lines of a trace. Each line is strict JSON and ends with a line break. Floats use the fewest digits that
// round-trip.

#include "core/trace/file/trace_format.h"

#include <string>

namespace wadwright {

[[nodiscard]] std::string traceLineOf(const TraceHeader& header);

/// Formats a trace's frames, which must be passed in order.
class TraceWriter {
public:
    /// `modelNames` is indexed by ModelId, and must include every model that the frame uses.
    [[nodiscard]] std::string lineOf(const FrameRecord& frame, std::span<const std::string> modelNames);

private:
    std::vector<BufferSettings> m_buffers = std::vector<BufferSettings>(1);
};

} // namespace wadwright
