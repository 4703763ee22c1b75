#pragma once

// Formats names and values for the inspector's panels.

#include "core/inspect/frame.h"

#include <QString>

namespace wadwright {

/// Returns a buffer's name. Wadwright's own buffers have titles, such as "Vertices".
[[nodiscard]] QString titleOf(const Frame& frame, BufferId buffer);
[[nodiscard]] QString pointText(glm::vec3 point);
[[nodiscard]] QString millisecondsText(double milliseconds);
/// Formats a range as its first and last element, such as "8–15".
[[nodiscard]] QString rangeText(Range range);
[[nodiscard]] QString rangeText(const ElementRange& range);
/// Formats the size of some elements in bytes or, if the stride is unknown, as a number of elements.
[[nodiscard]] QString sizeText(const BufferSettings& settings, std::uint64_t elements);
/// Formats a run of frames, such as "120" or "120–349".
[[nodiscard]] QString framesText(std::int64_t first, std::int64_t last);
[[nodiscard]] inline QString toQString(std::string_view text) {
    return QString::fromUtf8(text);
}

} // namespace wadwright
