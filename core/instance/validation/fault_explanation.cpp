#include "core/instance/validation/fault_explanation.h"

#include "core/base/text.h"
#include "core/instance/validation/entity_finder.h"

#include <map>
#include <set>

namespace wadwright {
namespace {

using OptionalText = std::optional<std::string>;

/// Joins names as "a", "a and b", "a, b and c" or "a, b, c and 2 more".
std::string joinNames(std::vector<std::string> names) {
    constexpr std::size_t maxNames = 3;
    if (const std::size_t count = names.size(); count > maxNames + 1) {
        names.resize(maxNames);
        names.push_back(formatted("{} more", count - maxNames));
    }
    std::string text;
    for (std::size_t index = 0; index < names.size(); ++index)
        text += (index == 0 ? "" : index + 1 == names.size() ? " and " : ", ") + names[index];
    return text;
}

std::string describeShift(std::int64_t distance) {
    return formatted("moved {} by {}", distance < 0 ? "down" : "up",
                     std::abs(distance) == 1 ? "one" : std::to_string(std::abs(distance)));
}

/// Returns the entity that a fault refers to. The fault must have one.
const LiveEntity& entityOf(const DrawnFrame& frame, const Fault& fault) {
    return *std::ranges::find(frame.roster->entities(), *fault.entity, &LiveEntity::id);
}

/// Describes the frame's kills, spawns and changes of room or level. Returns nothing if it had none.
OptionalText describeEvents(const DrawnFrame& frame) {
    std::map<EventKind, std::vector<std::string>> names;
    std::vector<EventKind> order; // Tells whether the first kill or the first spawn came first.
    for (const auto& [op, entity] : frame.roster->changes()) {
        if ((op == EventKind::Kill || op == EventKind::Spawn) && !names.contains(op))
            order.push_back(op);
        if (op != EventKind::Move)
            names[op].push_back(frame.nameOf(entity));
    }
    std::vector<std::string> eventTexts;
    if (names.contains(EventKind::Room) || names.contains(EventKind::Floor))
        eventTexts.push_back(formatted("the {} changed", names.contains(EventKind::Floor) ? "level" : "room"));
    for (const EventKind op : order)
        eventTexts.push_back(formatted("{} {} {}", joinNames(names[op]), names[op].size() == 1 ? "was" : "were",
                                       op == EventKind::Kill ? "killed" : "spawned"));
    if (eventTexts.empty())
        return std::nullopt;
    std::string text = eventTexts.front();
    for (const std::string& eventText : std::span(eventTexts).subspan(1))
        text += ", " + eventText;
    return text;
}

using Shifts = std::map<std::int64_t, std::uint32_t>; ///< How many matrices moved by each distance.

/// Finds how far each entity's matrix has moved since the previous frame. It searches the whole buffer and ignores the
/// offsets table.
std::map<ModelId, Shifts> shiftsByModel(const DrawnFrame& frame) {
    const DrawnBuffer& buffer = frame.buffer;
    std::map<ModelId, Shifts> shifts;
    std::vector<LiveEntity> displaced;
    for (const LiveEntity& entity : frame.roster->entities()) {
        if (!entity.slot)
            continue;
        if (buffer.isWritten(*entity.slot) && isAt(buffer.translationAt(*entity.slot), entity.at))
            ++shifts[entity.model][0];
        else
            displaced.push_back(entity);
    }
    EntityFinder finder(displaced);
    for (std::uint32_t slot = 0; slot < buffer.matrices.size(); ++slot)
        if (const auto index = buffer.isWritten(slot) ? finder.take(buffer.translationAt(slot), {}) : std::nullopt)
            ++shifts[displaced[*index].model][std::int64_t{slot} - *displaced[*index].slot];
    return shifts;
}

std::map<ModelId, std::int64_t> offsetsOf(std::span<const ModelRange> ranges) {
    std::map<ModelId, std::int64_t> offsets;
    for (const ModelRange& range : ranges)
        offsets.try_emplace(range.model, range.run.first);
    return offsets;
}

/// Detects matrices that moved by a different distance than their ranges in the offsets table.
OptionalText explainStaleOffsets(const DrawnFrame& frame, std::span<const ModelRange> rangesBefore,
                                 std::span<const Fault> faults) {
    std::set<ModelId> undrawn;
    for (const Fault& fault : faults)
        if (fault.kind == FaultKind::NotDrawn)
            undrawn.insert(fault.model);
    const auto offsetsBefore = offsetsOf(rangesBefore);
    const auto offsetsAfter = offsetsOf(frame.buffer.ranges);

    Shifts totals;
    // The key is the matrices' distance and the range's distance.
    std::map<std::pair<std::int64_t, std::int64_t>, std::vector<std::string>> mismatchedModels;
    for (const auto& [model, shifts] : shiftsByModel(frame)) {
        for (const auto& [distance, count] : shifts)
            totals[distance] += count;
        if (!undrawn.contains(model) || !offsetsBefore.contains(model) || !offsetsAfter.contains(model))
            continue;
        // If any matrix of a run moved by the same distance as the range, the range is not the cause.
        const std::int64_t rangeDistance = offsetsAfter.at(model) - offsetsBefore.at(model);
        const std::int64_t distance = std::ranges::max_element(shifts, {}, &Shifts::value_type::second)->first;
        if (!shifts.contains(rangeDistance))
            mismatchedModels[{distance, rangeDistance}].push_back(frame.nameOf(model));
    }
    if (mismatchedModels.empty())
        return std::nullopt;

    const auto& [distances, names] =
        *std::ranges::max_element(mismatchedModels, {}, [](const auto& entry) { return entry.second.size(); });
    const auto [distance, rangeDistance] = distances;
    const bool isOneModel = names.size() == 1;
    const std::string ranges = formatted("the {} of {} {}", isOneModel ? "range" : "ranges", joinNames(names),
                                         rangeDistance != 0 ? describeShift(rangeDistance)
                                         : isOneModel       ? "kept its offset"
                                                            : "kept their offsets");
    if (distance == 0)
        return formatted("{}, but the matrices stayed where they were", ranges);
    return formatted("{} {} {}, but {}", totals[distance], totals[distance] == 1 ? "matrix" : "matrices",
                     describeShift(distance), ranges);
}

/// Detects a slot that still holds an entity's matrix from before the entity moved or was killed in this frame.
OptionalText explainStaleSlot(const DrawnFrame& frame, std::span<const Fault> faults) {
    std::vector<LiveEntity> previousStates;
    std::vector<EventKind> causes;
    for (const auto& [op, entity] : frame.roster->changes()) {
        if (op != EventKind::Spawn) {
            previousStates.push_back(entity);
            causes.push_back(op);
        }
    }
    EntityFinder finder(previousStates);
    for (const Fault& fault : faults) {
        const auto index =
            fault.kind == FaultKind::StaleSlot ? finder.find(frame.buffer.translationAt(*fault.slot)) : std::nullopt;
        if (!index)
            continue;
        const std::string name = frame.nameOf(previousStates[*index]);
        if (causes[*index] == EventKind::Move)
            return formatted("{} moved, but slot {} still holds its old position", name, *fault.slot);
        std::string text = formatted("the matrix of the dead {} is still drawn from slot {}", name, *fault.slot);
        if (const auto missing = std::ranges::find(faults, FaultKind::NotDrawn, &Fault::kind); missing != faults.end())
            text += formatted(", while that of the live {} is not", frame.nameOf(entityOf(frame, *missing)));
        return text;
    }
    return std::nullopt;
}

/// Detects two entities that are each in the other's range, when no other entity is in a wrong range.
OptionalText explainSwappedMatrices(const DrawnFrame& frame, std::span<const Fault> faults) {
    std::vector<const Fault*> wrong;
    for (const Fault& fault : faults)
        if (fault.kind == FaultKind::WrongModel)
            wrong.push_back(&fault);
    if (wrong.size() != 2)
        return std::nullopt;
    const LiveEntity& first = entityOf(frame, *wrong[0]);
    const LiveEntity& second = entityOf(frame, *wrong[1]);
    if (first.model != wrong[1]->model || second.model != wrong[0]->model)
        return std::nullopt;
    return formatted("the matrices of {} and {} were swapped, so slots {} and {} are each drawn with the other's model",
                     frame.nameOf(first), frame.nameOf(second), *wrong[0]->slot, *wrong[1]->slot);
}

} // namespace

std::string explainFrame(const DrawnFrame& frame, std::span<const ModelRange> rangesBefore,
                         std::span<const Fault> faults) {
    if (!frame.roster)
        return faults.front().message;
    OptionalText cause =
        explainSwappedMatrices(frame, faults).or_else([&] { return explainStaleOffsets(frame, rangesBefore, faults); });
    if (const OptionalText staleSlot = explainStaleSlot(frame, faults))
        cause = cause ? *cause + "; and " + *staleSlot : staleSlot;
    const std::string outcome = cause.value_or(faults.front().message);
    const OptionalText eventTexts = describeEvents(frame);
    return eventTexts ? formatted("{}{} and {}", *eventTexts, eventTexts->contains(',') ? "," : "", outcome) : outcome;
}

} // namespace wadwright
