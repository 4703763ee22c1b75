#include "core/instance/record/draw_call.h"

namespace wadwright {

std::optional<std::uint64_t> DrawCall::triangleTotal() const {
    constexpr std::uint32_t limit = ~0U;
    const std::optional<ElementRange>& corners = indices ? indices : vertices;
    if (!triangles && !corners)
        return std::nullopt;
    const std::uint64_t each = triangles ? *triangles : ElementRange{.count = corners->count}.within(limit).count / 3;
    return each * std::min<std::uint64_t>(instanceCount(), limit);
}

std::vector<DrawCall> drawsOf(std::span<const ModelRange> ranges) {
    std::vector<DrawCall> draws;
    draws.reserve(ranges.size());
    for (const auto& [model, kind, run] : ranges)
        draws.push_back({model, kind, DrawCall::Instancing::Range, {0, run.first, run.count}});
    return draws;
}

} // namespace wadwright
