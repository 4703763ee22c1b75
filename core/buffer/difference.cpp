#include "core/buffer/difference.h"

#include <algorithm>

namespace wadwright {

BufferDifference compareBuffers(const BufferDescription& description, std::span<const std::byte> original,
                                std::span<const std::byte> copy) {
    const auto bytesOf = [&](std::span<const std::byte> bytes, std::uint32_t element) {
        bytes = bytes.subspan(std::min(bytes.size(), std::size_t{element} * description.elementBytes));
        return bytes.first(std::min<std::size_t>(bytes.size(), description.elementBytes));
    };
    BufferDifference difference;
    for (const Span& span : description.spans) {
        if (span.state != SpanState::Live)
            continue;
        difference.comparedBytes += std::uint64_t{span.range.count} * description.elementBytes;
        for (std::uint32_t element = span.range.first; element < span.range.end(); ++element) {
            const auto originalBytes = bytesOf(original, element);
            const auto firstDifference = std::ranges::mismatch(originalBytes, bytesOf(copy, element)).in1;
            if (firstDifference == originalBytes.end())
                continue;
            if (difference.elements.empty())
                difference.firstByte = static_cast<std::uint32_t>(firstDifference - originalBytes.begin());
            difference.elements.push_back({element, 1});
        }
    }
    difference.elements = mergeRanges(std::move(difference.elements), 0);
    return difference;
}

} // namespace wadwright
