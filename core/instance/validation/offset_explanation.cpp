#include "core/instance/validation/offset_explanation.h"

#include "core/base/text.h"
#include "core/instance/validation/entity_finder.h"
#include "core/instance/validation/fault_explanation.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

namespace wadwright {
namespace {

std::string numberInWords(std::int64_t number) {
    return std::abs(number) == 1 ? "one" : std::to_string(std::abs(number));
}

std::string describeShift(std::int64_t distance) {
    return formatted("moved {} by {}", distance < 0 ? "down" : "up", numberInWords(distance));
}

/// Where the matrices of one model are.
struct ModelMatrices {
    std::map<std::int64_t, std::uint32_t> shifts; ///< How many of them moved by each distance since the previous frame.
    std::vector<Range> slots;
};

/// Searches the whole buffer for the entities' matrices, and ignores the offsets table. An engine that fills another
/// part of the buffer in each frame leaves old copies behind, so the slots that this frame wrote are searched first.
std::map<ModelId, ModelMatrices> locateMatrices(const ValidationInput& frame, BufferId id, bool knowsPreviousFrame) {
    const DrawnBuffer& buffer = frame.buffer(id);
    const std::span<const LiveEntity> entities = frame.entities();
    const auto parents = parentsByModel(frame, id);
    const std::optional<glm::mat4> parent = parents.empty() ? std::nullopt : parents.begin()->second;
    std::map<ModelId, ModelMatrices> models;
    if (!std::ranges::all_of(parents | std::views::values, [&](const auto& each) { return each == parent; }))
        return models;

    EntityFinder finder(entities, frame.options.match);
    std::vector<bool> isClaimed(buffer.matrices.size());
    const auto previousSlot = [&](const LiveEntity& entity) {
        return knowsPreviousFrame && entity.buffer == id ? entity.slot : std::nullopt;
    };
    const auto isFree = [&](std::uint32_t slot) {
        return buffer.isWritten(slot) && !isClaimed[slot] && buffer.infos[slot].state == MatrixInfo::State::Valid;
    };
    const auto claim = [&](std::uint32_t index, std::uint32_t slot) {
        finder.take(index);
        isClaimed[slot] = true;
        ModelMatrices& model = models[entities[index].model];
        model.slots.push_back({slot, 1});
        if (const auto before = previousSlot(entities[index]))
            ++model.shifts[std::int64_t{slot} - *before];
    };
    const BufferTraffic* traffic = frame.state.effects().trafficOf(id);
    const RangeSet whole({{0, static_cast<std::uint32_t>(buffer.matrices.size())}});
    for (const RangeSet& part :
         {traffic ? traffic->written.within(whole.empty() ? Range{} : whole.ranges().front()) : RangeSet(), whole}) {
        for (std::uint32_t index = 0; index < entities.size(); ++index)
            if (const auto slot = previousSlot(entities[index]);
                slot && !finder.isTaken(index) && part.contains(*slot) && isFree(*slot) &&
                isAt(DrawnPosition::of(buffer.matrices[*slot], parent), entities[index].at, frame.options.match))
                claim(index, *slot);
        for (const Range range : part.ranges())
            for (std::uint32_t slot = range.first; slot < range.end(); ++slot)
                if (const auto index =
                        isFree(slot) ? finder.takeAt(DrawnPosition::of(buffer.matrices[slot], parent)) : std::nullopt)
                    claim(*index, slot);
    }
    for (ModelMatrices& model : models | std::views::values)
        model.slots = mergeRanges(std::move(model.slots), 0);
    return models;
}

/// Returns the range of each model that has exactly one in the main pass.
std::map<ModelId, ElementRange> onlyRangesOf(std::span<const DrawCall> draws, BufferId buffer) {
    std::map<ModelId, ElementRange> ranges;
    std::set<ModelId> ambiguous;
    for (const DrawCall& draw : draws)
        if (draw.isInstanced() && draw.pass.empty() && draw.instances.buffer == buffer &&
            (ranges.try_emplace(draw.model, draw.instances).first->second != draw.instances ||
             draw.instancing == DrawCall::Instancing::List))
            ambiguous.insert(draw.model);
    std::erase_if(ranges, [&](const auto& entry) { return ambiguous.contains(entry.first); });
    return ranges;
}

/// Describes a range that has the right length but starts at the wrong slot. Returns nothing for any other range.
std::optional<std::string> describeDisplacement(const ElementRange& range, const ModelMatrices& matrices) {
    if (matrices.slots.size() != 1 || matrices.slots.front().count != range.count ||
        matrices.slots.front().first == range.first)
        return std::nullopt;
    const std::int64_t distance = range.first - matrices.slots.front().first;
    return formatted("{} {} its {}: it starts at slot {}, and {} at slot {}", numberInWords(distance),
                     distance > 0 ? "past" : "before", range.count == 1 ? "matrix" : "matrices", range.first,
                     range.count == 1 ? "the matrix is" : "they start", matrices.slots.front().first);
}

} // namespace

std::map<ModelId, std::optional<glm::mat4>> parentsByModel(const ValidationInput& frame, BufferId buffer) {
    std::map<ModelId, std::optional<glm::mat4>> parents;
    for (const DrawCall& draw : frame.draws())
        if (draw.isInstanced() && draw.instances.buffer == buffer)
            parents.try_emplace(draw.model, draw.parent);
    return parents;
}

std::optional<std::string> explainStaleOffsets(const ValidationInput& frame, std::span<const Fault> faults,
                                               bool knowsPreviousFrame) {
    const BufferId buffer = faults.front().buffer;
    const auto before = onlyRangesOf(*frame.state.effects().drawsBefore, buffer);
    const auto after = onlyRangesOf(frame.draws(), buffer);
    std::map<ModelId, std::size_t> undrawn; // The number of each model's entities that are not drawn.
    for (const Fault& fault : faults)
        if (fault.kind == FaultKind::NotDrawn && after.contains(fault.model))
            ++undrawn[fault.model];
    if (undrawn.empty())
        return std::nullopt;

    const auto models = locateMatrices(frame, buffer, knowsPreviousFrame);
    std::map<std::int64_t, std::uint32_t> totals;
    // The key is the matrices' distance and the range's distance.
    std::map<std::pair<std::int64_t, std::int64_t>, std::vector<ModelId>> mismatches;
    std::optional<std::string> displacement;
    for (const auto& [model, matrices] : models) {
        for (const auto& [distance, count] : matrices.shifts)
            totals[distance] += count;
        // If most of the missing matrices are nowhere in the buffer, the others are in their new slots by chance.
        if (!undrawn.contains(model) || 2 * RangeSet(matrices.slots).size() < undrawn[model])
            continue;
        const ElementRange& range = after.find(model)->second;
        const auto old = before.find(model);
        // If neither the range nor the matrices have moved, their distance is not the cause.
        const bool haveStayed = old != before.end() && old->second.first == range.first && matrices.shifts.contains(0);
        if (const auto text = displacement || haveStayed ? std::nullopt : describeDisplacement(range, matrices))
            displacement = formatted("the range of {} is {}", frame.nameOf(model), *text);
        // If any matrix of a run moved by the same distance as the range, the range has not been left behind.
        if (old != before.end() && !matrices.shifts.empty() &&
            !matrices.shifts.contains(range.first - old->second.first))
            mismatches[{std::ranges::max_element(matrices.shifts, {}, [](const auto& entry) { return entry.second; })
                            ->first,
                        range.first - old->second.first}]
                .push_back(model);
    }
    if (mismatches.empty())
        return displacement;

    const auto& [distances, mismatched] =
        *std::ranges::max_element(mismatches, {}, [](const auto& entry) { return entry.second.size(); });
    const auto [distance, rangeDistance] = distances;
    if (distance != 0 && rangeDistance != 0 && mismatched.size() == 1 && displacement)
        return displacement;
    std::vector<std::string> names;
    for (const ModelId model : mismatched | std::views::take(4))
        names.push_back(frame.nameOf(model));
    const bool isOneModel = names.size() == 1;
    const std::string ranges =
        formatted("the {} of {} {}", isOneModel ? "range" : "ranges", joinNames(names, mismatched.size()),
                  rangeDistance != 0 ? describeShift(rangeDistance)
                  : isOneModel       ? "kept its offset"
                                     : "kept their offsets");
    if (distance == 0)
        return formatted("{}, but the matrices stayed where they were", ranges);
    return formatted("{} {} {}, but {}", totals[distance], totals[distance] == 1 ? "matrix" : "matrices",
                     describeShift(distance), ranges);
}

} // namespace wadwright
