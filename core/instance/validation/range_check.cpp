#include "core/instance/validation/range_check.h"

#include "core/base/text.h"

#include <algorithm>
#include <functional>
#include <set>

namespace wadwright {
namespace {

/// A 32-bit offset or count from here on most likely was negative before it was stored.
constexpr std::int64_t wrappedAround = std::int64_t{1} << 31;

void checkInstanceEnds(const ValidationInput& frame, FaultList& faults) {
    std::set<std::pair<ModelId, ElementRange>> reported;
    for (const DrawCall& draw : frame.draws()) {
        const std::uint32_t size = frame.buffer(draw.instances.buffer).count;
        ElementRange range = draw.instances;
        if (draw.instancing == DrawCall::Instancing::List) {
            const auto outside = std::ranges::find_if(draw.slots, [size](std::uint32_t slot) { return slot >= size; });
            range = {range.buffer, outside == draw.slots.end() ? 0 : signedOffset(*outside),
                     outside == draw.slots.end() ? 0 : 1};
        }
        if (draw.isInstanced() && !range.fitsIn(size) && reported.emplace(draw.model, range).second)
            checkRangeEnd(
                frame, range, draw.model,
                [&] {
                    return formatted("the {} of {}", draw.slots.empty() ? "range" : "slot list", frame.nameOf(draw));
                },
                faults);
    }
}

void checkOverlaps(const ValidationInput& frame, std::span<const DrawGroup> groups, FaultList& faults) {
    std::set<std::tuple<BufferId, ModelId, ElementRange>> reported;
    for (const DrawGroup& group : groups) {
        const DrawCall* farthest = nullptr;
        for (const DrawCall* draw : group.draws) {
            const ElementRange& range = draw->instances;
            if (draw->instancing != DrawCall::Instancing::Range || range.count < 0 || range.end() <= 0)
                continue;
            const Range shared = range.within(~0U);
            if (farthest && range.first < farthest->instances.end() &&
                reported.emplace(group.buffer, draw->model, range).second)
                faults.add({FaultKind::RangeOverlap, draw->model, group.buffer, shared.first}, [&] {
                    return formatted("the ranges of {} and {} share {}", frame.nameOf(*farthest), frame.nameOf(*draw),
                                     frame.describe({group.buffer, shared.first, 1}));
                });
            if (!farthest || range.end() > farthest->instances.end())
                farthest = draw;
        }
    }
}

void checkWriteOffsets(const ValidationInput& frame, FaultList& faults) {
    const auto check = [&](std::string_view what, BufferId buffer, Range range, Label source) {
        if (buffer >= frame.state.renderer().buffers.size() || std::max(range.first, range.count) < wrappedAround ||
            ElementRange{buffer, range.first, range.count}.fitsIn(frame.buffer(buffer).count))
            return;
        faults.add({FaultKind::RangePastEnd, noModel, buffer}, [&] {
            return formatted("{} to \"{}\"{} has {} that is negative or has wrapped around", what,
                             frame.buffer(buffer).settings.name, inParentheses(source),
                             range.first >= wrappedAround ? "an offset" : "a count");
        });
    };
    for (const MatrixRun& run : frame.record.writes)
        check("a write", run.buffer,
              run.slots.empty() ? Range{run.first, run.size()} : Range{std::ranges::max(run.slots), 1}, run.source);
    for (const ElementWrite& write : frame.record.elementWrites)
        check("a write", write.buffer, write.range, write.source);
    for (const Upload& upload : frame.record.uploads)
        check("an upload", upload.buffer, upload.range, upload.source);
}

} // namespace

void checkRangeEnd(const ValidationInput& frame, const ElementRange& range, ModelId model,
                   const std::function<std::string()>& subject, FaultList& faults) {
    const DrawnBuffer& buffer = frame.buffer(range.buffer);
    if (range.fitsIn(buffer.count))
        return;
    FaultList::Place place{FaultKind::RangePastEnd, model, range.buffer};
    const bool isNegative = range.first < 0 || range.count < 0;
    if (!isNegative) {
        place.element = std::max(range.within(~0U).first, buffer.count);
        place.elementCount = std::max(range.within(~0U).end() - *place.element, 1U);
    }
    faults.add(place, [&] {
        if (range.count < 0)
            return formatted("{} has the count {}, which is negative or has wrapped around", subject(), range.count);
        if (isNegative)
            return formatted("{} reaches {}, before the start of the buffer", subject(),
                             frame.describe({range.buffer, range.first, 1}));
        const std::int64_t largest = std::max(range.first, range.count);
        const bool hasWrapped = largest >= wrappedAround && largest < 2 * wrappedAround;
        return formatted("{} reaches {}, but the buffer's count is {}{}", subject(),
                         frame.describe({range.buffer, range.end() - 1, 1}), buffer.count,
                         hasWrapped
                             ? formatted("; its {} is {} as a signed 32-bit number",
                                         largest == range.first ? "offset" : "count", largest - 2 * wrappedAround)
                             : "");
    });
}

void checkRanges(const ValidationInput& frame, std::span<const DrawGroup> groups, FaultList& faults) {
    if (const auto& view = frame.state.renderer().view;
        view && MatrixInfo::of(*view).state == MatrixInfo::State::NotFinite)
        faults.add({FaultKind::BadMatrix}, [] { return std::string("the view-projection matrix is not finite"); });
    checkWriteOffsets(frame, faults);
    checkInstanceEnds(frame, faults);
    checkOverlaps(frame, groups, faults);
    faults.verdict.checked.draws =
        static_cast<std::uint64_t>(std::ranges::count_if(frame.draws(), [](const DrawCall& draw) {
            return draw.isInstanced() || draw.vertices || draw.indices || draw.joints;
        }));
}

} // namespace wadwright
