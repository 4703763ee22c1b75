#include "core/trace/history/frame_snapshot.h"

#include "core/base/text.h"
#include "core/instance/validation/entity_finder.h"
#include "core/instance/validation/slot_models.h"
#include "core/trace/file/trace_format.h"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace wadwright {

namespace {

constexpr ModelId unknownModel = ~ModelId{0};

} // namespace

void FrameSnapshot::fillFrom(const Validator& validator, const FrameRecord& frame) {
    events = frame.events;
    std::unordered_map<EntityId, ModelId> models;
    for (const Roster::Change& change : validator.roster().changes())
        models[change.entity.id] = change.entity.model;
    for (GameEvent& event : events)
        if (event.op == EventKind::Move || event.op == EventKind::Kill)
            event.model = models.try_emplace(event.id, unknownModel).first->second;
    buffer = validator.buffer();
    for (const MatrixRun& run : frame.writes)
        writes.push_back(clipped({run.first, static_cast<std::uint32_t>(run.matrices.size())}, buffer.count));
    writes = mergeRanges(std::move(writes), 0);

    entities.assign(validator.roster().entities().begin(), validator.roster().entities().end());
    entityBySlot.resize(buffer.matrices.size());
    std::vector<LiveEntity> undrawn;
    std::vector<std::uint32_t> indices;
    for (std::uint32_t entity = 0; entity < entities.size(); ++entity) {
        if (const auto slot = entities[entity].slot) {
            entityBySlot[*slot] = entity;
        } else {
            undrawn.push_back(entities[entity]);
            indices.push_back(entity);
        }
    }
    EntityFinder finder(undrawn);
    for (std::uint32_t slot = 0; !undrawn.empty() && slot < entityBySlot.size(); ++slot) {
        if (entityBySlot[slot] || !buffer.isWritten(slot))
            continue;
        if (const auto found = finder.take(buffer.translationAt(slot), {})) {
            entityBySlot[slot] = indices[*found];
            entities[indices[*found]].slot = slot;
        }
    }
}

const LiveEntity* FrameSnapshot::entityIn(std::uint32_t slot) const {
    return slot < entityBySlot.size() && entityBySlot[slot] ? &entities[*entityBySlot[slot]] : nullptr;
}

const LiveEntity* FrameSnapshot::find(EntityId id) const {
    const auto found = std::ranges::find(entities, id, &LiveEntity::id);
    return found == entities.end() ? nullptr : &*found;
}

std::string FrameSnapshot::nameOf(ModelId model) const {
    return modelName(modelNames, model);
}

std::string FrameSnapshot::nameOf(const LiveEntity& entity) const {
    if (entity.model == unknownModel)
        return formatted("{}, not alive", entity.id);
    return DrawnFrame{.buffer = buffer, .modelNames = modelNames}.nameOf(entity);
}

LayoutStructure FrameSnapshot::bufferStructure() const {
    if (structure)
        return *structure;
    std::map<ModelId, InstanceKind> kinds;
    for (const ModelRange& range : buffer.ranges)
        kinds[range.model] = range.kind;
    // Without events, only the offsets table tells which model a matrix belongs to.
    const SlotModels drawnModels(buffer.ranges, entities.empty() ? static_cast<std::uint32_t>(entityBySlot.size()) : 0);
    LayoutStructure derived{.description = {.elementBytes = sizeof(glm::mat4)}};
    std::vector<Span>& spans = derived.description.spans;
    const auto add = [&](std::uint32_t count, std::optional<ModelId> model) {
        const SpanState state = model ? SpanState::Live : SpanState::Free;
        if (!spans.empty() && spans.back().state == state && spans.back().owner == model.value_or(0))
            spans.back().range.count += count;
        else
            derived.description.append(count, state, model.value_or(0));
    };
    for (std::uint32_t slot = 0; slot < entityBySlot.size(); ++slot) {
        const LiveEntity* entity = entityIn(slot);
        add(1, entity ? entity->model : slot < drawnModels.end() ? drawnModels[slot].model : std::nullopt);
    }
    add(buffer.count - static_cast<std::uint32_t>(entityBySlot.size()), std::nullopt);
    for (const Span& span : spans) {
        if (span.state != SpanState::Live)
            continue;
        Range& segment = kinds[span.owner] == InstanceKind::Static ? derived.staticSegment : derived.skinnedSegment;
        segment = segment.empty() ? span.range : Range{segment.first, span.range.end() - segment.first};
    }
    return derived;
}

std::vector<Range> FrameSnapshot::faultySlots() const {
    std::vector<Range> ranges;
    for (const Fault& fault : validation.faults)
        if (fault.slot)
            ranges.push_back(clipped({*fault.slot, 1}, maxMarkedSlots));
    for (const ModelRange& range : buffer.ranges)
        if (const Range run = clipped(range.run, maxMarkedSlots); !run.empty() && run.end() > buffer.count)
            ranges.push_back({std::max(run.first, buffer.count), run.end() - std::max(run.first, buffer.count)});
    return mergeRanges(std::move(ranges), 0);
}

} // namespace wadwright
