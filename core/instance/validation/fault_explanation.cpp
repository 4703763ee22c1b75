#include "core/instance/validation/fault_explanation.h"

#include "core/base/text.h"
#include "core/instance/validation/entity_finder.h"
#include "core/instance/validation/offset_explanation.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace wadwright {
namespace {

using OptionalText = std::optional<std::string>;

/// Returns the entity that a fault refers to. The fault must have one that is alive.
const LiveEntity& entityOf(const ValidationInput& frame, const Fault& fault) {
    return *frame.state.roster().find({*fault.entity, fault.hasUnsignedId});
}

/// Describes the frame's changes of room or level, and the kills and spawns that concern a buffer. Returns nothing if
/// it had none.
OptionalText describeEvents(const ValidationInput& frame, BufferId buffer) {
    // A model that is not drawn at all may still have its matrices in the buffer.
    std::map<ModelId, bool> isDrawnFromBuffer;
    for (const auto draws : {frame.draws(), std::span(*frame.state.effects().drawsBefore)})
        for (const DrawCall& draw : draws)
            isDrawnFromBuffer[draw.model] |= draw.isInstanced() && draw.instances.buffer == buffer;
    std::map<EventKind, std::vector<std::string>> names;
    std::map<EventKind, std::size_t> totals;
    std::vector<EventKind> order; // Tells whether the first kill or the first spawn came first.
    for (const auto& [op, entity, source] : frame.state.roster().changes()) {
        if ((op == EventKind::Kill || op == EventKind::Spawn) &&
            !isDrawnFromBuffer.try_emplace(entity.model, true).first->second)
            continue;
        if (++totals[op] > 4 || (op != EventKind::Kill && op != EventKind::Spawn))
            continue;
        if (!names.contains(op))
            order.push_back(op);
        names[op].push_back(frame.nameOf(entity));
    }
    std::string text;
    if (totals.contains(EventKind::Room) || totals.contains(EventKind::Floor))
        text = formatted("the {} changed", totals.contains(EventKind::Floor) ? "level" : "room");
    for (const EventKind op : order)
        text += formatted("{}{} {} {}", text.empty() ? "" : ", ", joinNames(names[op], totals[op]),
                          totals[op] == 1 ? "was" : "were", op == EventKind::Kill ? "killed" : "spawned");
    return text.empty() ? std::nullopt : std::optional(text);
}

/// Detects a slot that still holds an entity's matrix from before the entity moved or was killed in this frame.
OptionalText explainStaleSlot(const ValidationInput& frame, std::span<const Fault> faults) {
    const std::vector<const Roster::Change*> changes = changesBehindStaleSlots(frame, faults);
    for (const auto& [fault, change] : std::views::zip(faults, changes)) {
        if (!change)
            continue;
        const auto& [op, entity, source] = *change;
        const std::string slot = frame.describe({fault.buffer, *fault.slot, 1});
        if (op == EventKind::Move)
            return formatted("{} moved{}, but {} {}", frame.nameOf(entity), inParentheses(source), slot,
                             frame.options.match.isInterpolated ? "is still on the path of its move before that"
                                                                : "still holds its old position");
        std::string text = formatted("the matrix of the dead {}{} is still drawn from {}", frame.nameOf(entity),
                                     inParentheses(source), slot);
        if (const auto missing = std::ranges::find_if(
                faults, [](const Fault& each) { return each.kind == FaultKind::NotDrawn && each.entity; });
            missing != faults.end())
            text += formatted(", while that of the live {} is not", frame.nameOf(entityOf(frame, *missing)));
        return text;
    }
    return std::nullopt;
}

/// Detects two entities that are each in the other's range, when no other entity is in a wrong range.
OptionalText explainSwappedMatrices(const ValidationInput& frame, std::span<const Fault> faults, BufferId buffer) {
    std::vector<const Fault*> wrong;
    for (const Fault& fault : faults)
        if (fault.kind == FaultKind::WrongModel && fault.buffer == buffer)
            wrong.push_back(&fault);
    if (wrong.size() != 2)
        return std::nullopt;
    const LiveEntity& first = entityOf(frame, *wrong[0]);
    const LiveEntity& second = entityOf(frame, *wrong[1]);
    if (first.model != wrong[1]->model || second.model != wrong[0]->model)
        return std::nullopt;
    // If neither matrix has moved, it is the draws that were swapped.
    const bool haveStayed = first.slot == wrong[0]->slot && second.slot == wrong[1]->slot;
    return formatted("the {} were swapped, so slots {} and {} are each drawn with the other's model",
                     haveStayed ? formatted("draws of {} and {}", frame.nameOf(first.model), frame.nameOf(second.model))
                                : formatted("matrices of {} and {}", frame.nameOf(first), frame.nameOf(second)),
                     *wrong[0]->slot, *wrong[1]->slot);
}

std::string explainMissingUpload(const ValidationInput& frame, const Fault& fault, bool knowsPreviousFrame) {
    // The first frame of a trace that starts in mid-game only restores the state, so its uploads are not the engine's.
    if (!knowsPreviousFrame && frame.record.number != 0)
        return fault.message;
    const DrawnBuffer& buffer = frame.buffer(fault.buffer);
    const BufferTraffic* traffic = frame.state.effects().trafficOf(fault.buffer);
    const RangeSet uploaded(traffic ? traffic->uploads : std::vector<Range>());
    std::vector<std::string> parts;
    for (const Range range : std::span(uploaded.ranges()).first(std::min<std::size_t>(uploaded.ranges().size(), 4)))
        parts.push_back(buffer.settings.describe(range.first, range.count));
    const std::string source = frame.sourceOfWrite(fault.buffer, *fault.slot);
    return formatted("{}; this frame {}uploaded {} of \"{}\"", fault.message,
                     source.empty() ? "" : "made the write" + source + " and ",
                     parts.empty() ? "nothing" : "only " + joinNames(parts, uploaded.ranges().size()),
                     buffer.settings.name);
}

} // namespace

std::string joinNames(std::vector<std::string> names, std::size_t total) {
    constexpr std::size_t maxNames = 3;
    if (total > maxNames + 1) {
        names.resize(maxNames);
        names.push_back(formatted("{} more", total - maxNames));
    }
    std::string text;
    for (std::size_t index = 0; index < names.size(); ++index)
        text += (index == 0 ? "" : index + 1 == names.size() ? " and " : ", ") + names[index];
    return text;
}

std::vector<const Roster::Change*> changesBehindStaleSlots(const ValidationInput& frame,
                                                           std::span<const Fault> faults) {
    std::vector<const Roster::Change*> found(faults.size());
    if (!std::ranges::contains(faults, FaultKind::StaleSlot, &Fault::kind))
        return found;
    std::vector<LiveEntity> previousStates;
    std::vector<const Roster::Change*> changes;
    for (const Roster::Change& change : frame.state.roster().changes()) {
        if (change.op == EventKind::Move || change.endsEntity()) {
            previousStates.push_back(change.entity);
            changes.push_back(&change);
        }
    }
    EntityFinder finder(previousStates, frame.options.match);
    std::map<std::pair<BufferId, ModelId>, std::optional<glm::mat4>> parents;
    for (const DrawCall& draw : frame.draws())
        if (draw.isInstanced())
            parents.try_emplace({draw.instances.buffer, draw.model}, draw.parent);
    for (auto&& [fault, change] : std::views::zip(faults, found)) {
        if (fault.kind != FaultKind::StaleSlot)
            continue;
        const DrawnPosition position =
            DrawnPosition::of(frame.buffer(fault.buffer).matrices[*fault.slot], parents[{fault.buffer, fault.model}]);
        if (const auto index = finder.find({.position = position, .followsWay = frame.options.match.isInterpolated}))
            change = changes[*index];
    }
    return found;
}

std::string cullingAdvice(const ValidationInput& frame) {
    if (!frame.draws().empty() && std::ranges::none_of(frame.draws(), &Label::empty, &DrawCall::pass))
        return R"(. No draw is in the main pass. Leave out its "pass", or call it "main")";
    return formatted(R"(. If the engine culls{}set "culling":true in the header)",
                     frame.state.renderer().view
                         ? " by more than the view, "
                         : R"(, record its view-projection matrix as "view" in the frames, or )");
}

Explanation explainFaults(const ValidationInput& frame, std::span<const Fault> faults, std::span<const Fault> allFaults,
                          bool knowsPreviousFrame) {
    using enum Explanation::Cause;
    const Fault& first = faults.front();
    if (first.kind == FaultKind::NotUploaded)
        return {Other, explainMissingUpload(frame, first, knowsPreviousFrame)};
    const bool blamesContents = first.kind == FaultKind::BadMatrix || first.kind == FaultKind::OutOfBounds ||
                                first.kind == FaultKind::WrongTransform || first.kind == FaultKind::BadIndex;
    const std::string source = blamesContents && first.slot ? frame.sourceOfWrite(first.buffer, *first.slot) : "";
    Explanation explanation{Unknown, first.message + (source.empty() ? "" : "; it was written in this frame" + source)};
    if (!frame.state.hadEvent() || first.kind > FaultKind::NotDrawn || (blamesContents && !first.slot) ||
        frame.buffer(first.buffer).settings.kind != BufferKind::Instance)
        return explanation;

    const bool hasWrongModel = std::ranges::contains(faults, FaultKind::WrongModel, &Fault::kind);
    if (OptionalText swap = hasWrongModel ? explainSwappedMatrices(frame, allFaults, first.buffer) : std::nullopt)
        explanation = {Swap, *std::move(swap)};
    else if (OptionalText offsets = explainStaleOffsets(frame, faults, knowsPreviousFrame))
        explanation = {StaleOffsets, *std::move(offsets)};
    if (const OptionalText staleSlot = explainStaleSlot(frame, faults))
        explanation = explanation.cause == Unknown
                          ? Explanation{Other, *staleSlot}
                          : Explanation{explanation.cause, explanation.text + "; and " + *staleSlot};
    if (const OptionalText events = knowsPreviousFrame ? describeEvents(frame, first.buffer) : std::nullopt)
        explanation.text = formatted("{}{} and {}", *events, events->contains(',') ? "," : "", explanation.text);
    return explanation;
}

} // namespace wadwright
