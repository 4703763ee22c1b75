#include "core/instance/validation/geometry_check.h"

#include "core/base/text.h"
#include "core/instance/validation/range_check.h"

#include <algorithm>
#include <cstring>
#include <set>

namespace wadwright {
namespace {

/// Says why a range is not within one live allocation.
std::string whyUnallocated(const ValidationInput& frame, const ElementRange& range) {
    const Allocations& heap = *frame.buffer(range.buffer).allocations;
    const Allocation* start = heap.containing(range.first, 1);
    const FreedRange* freed = heap.lastFreed(range.first, range.count);
    // A range that is the same as the freed allocation is most likely still meant to draw that allocation.
    const bool isOldRange = freed && freed->allocation.first == range.first && freed->allocation.count == range.count;
    if (start && !isOldRange) {
        freed = heap.lastFreed(start->end(), range.end() - start->end());
        return formatted("but {} ends at {}{}", start->name(),
                         frame.buffer(range.buffer).settings.describe(start->end() - 1, 1),
                         freed ? ", and after it " + freed->describe() : "");
    }
    return freed ? "but " + freed->describe()
                 : formatted("but no allocation has {}", frame.buffer(range.buffer).settings.describe(range.first, 1));
}

void checkRead(const ValidationInput& frame, const DrawCall& draw, const ElementRange& range, FaultList& faults) {
    const DrawnBuffer& buffer = frame.buffer(range.buffer);
    const auto describeRead = [&] {
        return formatted("{} is drawn from {}", frame.nameOf(draw), frame.describe(range));
    };
    checkRangeEnd(
        frame, range, draw.model,
        [&] { return formatted("the {} range of {}", buffer.settings.elementName(), frame.nameOf(draw)); }, faults);
    const Range inside = range.within(buffer.count);
    if (buffer.allocations && range.count > 0 && !buffer.allocations->containing(range.first, range.count))
        faults.add({FaultKind::UnallocatedRead, draw.model, range.buffer, inside.first, {}, inside.count},
                   [&] { return formatted("{}, {}", describeRead(), whyUnallocated(frame, range)); });
    if (const RangeSet missing = buffer.notUploaded.within(inside); !missing.empty()) {
        const Range first = missing.ranges().front();
        faults.add({FaultKind::NotUploaded, draw.model, range.buffer, first.first, {}, first.count}, [&] {
            return formatted("{}, but {} {} written after {} last upload", describeRead(),
                             buffer.settings.describe(first.first, first.count), first.count == 1 ? "was" : "were",
                             first.count == 1 ? "its" : "their");
        });
    }
}

void checkIndices(const ValidationInput& frame, const DrawCall& draw, FaultList& faults) {
    const DrawnBuffer& buffer = frame.buffer(draw.indices->buffer);
    if (buffer.settings.kind != BufferKind::Index)
        return;
    const Range inside = draw.indices->within(buffer.count);
    RangeSet drawn = buffer.elements.known.within(inside);
    drawn.remove(buffer.notUploaded.within(inside));
    for (const Range range : drawn.ranges()) {
        const std::vector<std::byte> bytes = buffer.elements.read(range);
        for (std::uint32_t offset = 0; offset < range.count; ++offset) {
            std::uint32_t index = 0;
            std::memcpy(&index, &bytes[offset * sizeof index], sizeof index);
            if (index < draw.vertices->count || index == buffer.settings.restartIndex)
                continue;
            const std::uint32_t element = range.first + offset;
            faults.add({FaultKind::BadIndex, draw.model, draw.indices->buffer, element}, [&] {
                return formatted("{} is drawn with {}, which has the value {}, but the draw has only {} vertices",
                                 frame.nameOf(draw), frame.describe({draw.indices->buffer, element, 1}), index,
                                 draw.vertices->count);
            });
            return;
        }
    }
}

/// A draw that is not instanced has no entity, so a palette can only be found to belong to another model.
void checkPaletteModel(const ValidationInput& frame, const DrawCall& draw, const ElementRange& palette,
                       FaultList& faults) {
    const auto& heap = frame.buffer(palette.buffer).allocations;
    const Allocation* allocation = heap ? heap->containing(palette.first, palette.count) : nullptr;
    const LiveEntity* owner =
        allocation && allocation->entity ? frame.state.roster().find(*allocation->entity) : nullptr;
    if (owner && draw.model != noModel && owner->model != draw.model)
        faults.add({FaultKind::WrongJoints,
                    draw.model,
                    palette.buffer,
                    palette.within(~0U).first,
                    {},
                    draw.joints->jointCount},
                   [&] {
                       return formatted("{} is drawn with {}, which belong to {}", frame.nameOf(draw),
                                        frame.describe(palette), frame.nameOf(*owner));
                   });
}

} // namespace

void checkGeometry(const ValidationInput& frame, FaultList& faults) {
    // Many draws read the same elements, in several passes or for several instances. A fault names the first, and the
    // main pass is checked first.
    std::set<ElementRange> checkedReads;
    std::set<std::pair<ElementRange, std::int64_t>> checkedIndices;
    std::vector<std::reference_wrapper<const DrawCall>> draws;
    std::ranges::copy_if(frame.draws(), std::back_inserter(draws), [](const DrawCall& draw) {
        return (draw.vertices || draw.indices || draw.joints) && (!draw.isInstanced() || draw.instances.count != 0);
    });
    std::ranges::stable_partition(draws, [](const DrawCall& draw) { return draw.pass.empty(); });
    for (const DrawCall& draw : draws) {
        for (const auto& range : {draw.vertices, draw.indices})
            if (range && checkedReads.insert(*range).second)
                checkRead(frame, draw, *range, faults);
        if (draw.vertices && draw.indices && checkedIndices.emplace(*draw.indices, draw.vertices->count).second)
            checkIndices(frame, draw, faults);
        for (std::size_t index = 0;
             draw.joints && index < std::min<std::uint64_t>(draw.joints->firsts.size(), draw.instanceCount());
             ++index) {
            const ElementRange palette{draw.joints->buffer, signedOffset(draw.joints->firsts[index]),
                                       draw.joints->jointCount};
            if (checkedReads.insert(palette).second)
                checkRead(frame, draw, palette, faults);
            if (!draw.isInstanced())
                checkPaletteModel(frame, draw, palette, faults);
        }
        if (draw.joints && draw.joints->firsts.size() < draw.instanceCount())
            faults.add({FaultKind::WrongJoints, draw.model, draw.joints->buffer}, [&] {
                return formatted("{} is drawn with a count of {}, but its list of bone palettes has a length of {}",
                                 frame.nameOf(draw), draw.instanceCount(), draw.joints->firsts.size());
            });
    }
    faults.verdict.checked.geometryRanges = checkedReads.size();
}

} // namespace wadwright
