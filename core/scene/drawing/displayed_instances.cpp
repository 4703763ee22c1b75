#include "core/scene/drawing/displayed_instances.h"

#include "core/inspect/model_instance.h"

#include <glm/gtc/constants.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <deque>
#include <map>

namespace wadwright {

DisplayedInstances::DisplayedInstances(const Scene& scene, const InspectorState& inspectorState)
    : m_scene(scene), m_inspectorState(inspectorState),
      m_matrices(inspectorState.playback ? inspectorState.playback->matrices : scene.actors().layout().matrices()) {
    if (inspectorState.playback) {
        m_ranges = inspectorState.playback->ranges;
        return;
    }
    // Limit the total number of slots, because overlapping ranges may cover the buffer many times.
    std::uint64_t budget = 2 * std::uint64_t{m_matrices.size()};
    std::uint32_t pastEndBudget = FramePlayback::maxUnwritten;
    for (ModelRange range : scene.actors().layout().ranges()) {
        const Range whole = clipped(range.run, ModelInstance::standIn);
        const std::uint32_t slotsInBuffer = clipped(whole, m_matrices.size()).count;
        const std::uint32_t slotsPastEnd = std::min(whole.count - slotsInBuffer, pastEndBudget);
        if (slotsInBuffer > budget)
            continue;
        budget -= slotsInBuffer;
        pastEndBudget -= slotsPastEnd;
        range.run = {whole.first, slotsInBuffer + slotsPastEnd};
        m_ranges.push_back(range);
    }
}

ModelId DisplayedInstances::catalogIdOf(ModelId model) const {
    return m_inspectorState.playback ? m_inspectorState.playback->catalogIdOf[model] : model;
}

const BakedModel& DisplayedInstances::meshOf(ModelId model) const {
    return catalogIdOf(model) == placeholderBoxId ? placeholderBox() : m_scene.models()[catalogIdOf(model)];
}

const Box3& DisplayedInstances::worldBounds() const {
    if (m_worldBounds)
        return *m_worldBounds;
    Box3 box{{}, {}};
    if (const Box2& mapBounds = m_scene.level().geometry().bounds();
        m_inspectorState.showsLevel() && !mapBounds.empty()) {
        box = {{mapBounds.low, 0}, {mapBounds.high, 0}};
        for (const SectorId sector : m_scene.map().sectors.ids())
            box.add({mapBounds.low, m_scene.map().sectors[sector].ceilingHeight});
    } else if (m_inspectorState.playback && !m_inspectorState.playback->traceTransform.instanceBounds.empty()) {
        box = m_inspectorState.playback->traceTransform.instanceBounds;
    }
    return m_worldBounds.emplace(box);
}

glm::mat4 DisplayedInstances::matrixOf(std::uint32_t slot) const {
    if (hasMatrix(slot))
        return m_matrices[slot];
    // Multiples of an irrational number spread out evenly, however few of them there are.
    const auto fraction = [slot](double step) { return static_cast<float>(glm::fract(slot * step)); };
    const float angle = glm::two_pi<float>() * fraction(0.6180339887);
    const glm::vec2 ringRadii = glm::vec2(worldBounds().size()) * 0.6F * (0.3F + 0.9F * fraction(0.7548776662)) + 96.0F;
    const glm::vec3 position(glm::vec2(worldBounds().centre()) +
                                 ringRadii * glm::vec2(std::cos(angle), std::sin(angle)),
                             worldBounds().high.z + 160 + 160 * fraction(0.5698402910));
    return glm::scale(glm::rotate(glm::translate(glm::mat4(1), position), angle, {1, 2, 1}), glm::vec3(2.5F));
}

const Actor* DisplayedInstances::actorIn(std::uint32_t slot) const {
    const auto handle = m_inspectorState.playback ? std::nullopt : m_scene.actors().layout().ownerOf(slot);
    return handle ? m_scene.actors().find(*handle) : nullptr;
}

std::optional<ModelId> DisplayedInstances::modelDrawingSlot(std::uint32_t slot) const {
    const auto found =
        std::ranges::find_if(m_ranges, [slot](const ModelRange& range) { return range.run.contains(slot); });
    return found == m_ranges.end() ? std::nullopt : std::optional(found->model);
}

std::unordered_set<std::uint32_t> DisplayedInstances::wrongSlots() const {
    std::unordered_set<std::uint32_t> found;
    for (const WrongInstance& wrong : wrongInstances())
        if (wrong.slot)
            found.insert(*wrong.slot);
    return found;
}

std::vector<WrongInstance> DisplayedInstances::wrongInstances() const {
    std::vector<WrongInstance> list;
    const FrameSnapshot* snapshot = m_inspectorState.snapshot.get();
    if (!snapshot || snapshot->validation.faults.empty())
        return list;
    std::unordered_set<EntityId> undrawn;
    for (const Fault& fault : snapshot->validation.faults) {
        const bool isOfSlot = fault.slot && snapshot->buffer(fault.buffer).settings.kind == BufferKind::Instance &&
                              fault.kind != FaultKind::RangePastEnd && fault.kind != FaultKind::RangeOverlap &&
                              fault.kind <= FaultKind::NotUploaded;
        const auto slot = isOfSlot ? displayedSlotOf({fault.buffer, *fault.slot}, fault.model) : std::nullopt;
        if (slot)
            list.push_back({fault.model, slot});
        // An entity whose matrix was not uploaded is drawn where it used to be.
        if (fault.entity && (fault.kind == FaultKind::NotDrawn || fault.kind == FaultKind::NotUploaded))
            undrawn.insert(*fault.entity);
        const LiveEntity* skinned =
            fault.kind == FaultKind::WrongJoints && fault.entity ? snapshot->find(*fault.entity) : nullptr;
        if (const auto skinnedSlot = skinned && skinned->slot
                                         ? displayedSlotOf({skinned->buffer, *skinned->slot}, skinned->model)
                                         : std::nullopt)
            list.push_back({skinned->model, skinnedSlot});
    }
    for (const ModelRange& range : snapshot->validation.counts[std::to_underlying(FaultKind::RangePastEnd)] > 0
                                       ? m_ranges
                                       : std::span<const ModelRange>())
        for (std::uint32_t slot = range.run.first; slot < range.run.end(); ++slot)
            if (const auto source = sourceOf(slot); source && source->slot >= snapshot->buffer(source->buffer).count)
                list.push_back({range.model, slot});

    std::map<ModelId, std::deque<std::size_t>> unpaired;
    for (std::size_t index = 0; index < list.size(); ++index)
        unpaired[list[index].model].push_back(index);
    for (const LiveEntity& entity : snapshot->entities) {
        if (!undrawn.contains(entity.id))
            continue;
        auto& waiting = unpaired[entity.model];
        WrongInstance& wrong = waiting.empty() ? list.emplace_back(entity.model) : list[waiting.front()];
        wrong.entity = entity.id;
        wrong.expectedPosition =
            m_inspectorState.playback ? m_inspectorState.playback->traceTransform.transformPoint(entity.at) : entity.at;
        if (!waiting.empty())
            waiting.pop_front();
    }
    return list;
}

std::optional<std::uint32_t> DisplayedInstances::displayedSlotOf(BufferSlot place, ModelId model) const {
    return m_inspectorState.playback ? m_inspectorState.playback->displayedSlotOf(place, model) : place.slot;
}

std::optional<BufferSlot> DisplayedInstances::sourceOf(std::uint32_t slot) const {
    if (!m_inspectorState.playback)
        return BufferSlot{sceneBuffer::matrices, slot};
    const auto& sources = m_inspectorState.playback->sources;
    return slot < sources.size() ? sources[slot] : std::nullopt;
}

std::optional<std::uint32_t> DisplayedInstances::selectedSlot() const {
    const SharedSelection& selection = m_inspectorState.selection;
    if (!selection.entity)
        return selection.slot ? displayedSlotOf({selection.slotBuffer, *selection.slot}) : std::nullopt;
    if (m_inspectorState.snapshot) {
        const LiveEntity* entity = m_inspectorState.snapshot->find(*selection.entity);
        return entity && entity->slot ? displayedSlotOf({entity->buffer, *entity->slot}, entity->model) : std::nullopt;
    }
    const auto handle = m_scene.actors().handleOf(*selection.entity);
    return handle ? std::optional(m_scene.actors().layout().slotOf(*handle).value()) : std::nullopt;
}

SharedSelection DisplayedInstances::selectionOf(std::uint32_t slot) const {
    const auto source = sourceOf(slot);
    if (!source)
        return {.model = modelDrawingSlot(slot)};
    if (wrongSlots().contains(slot))
        return SharedSelection::ofSlot(*source);
    if (const Actor* actor = actorIn(slot))
        return {.elements = {.things = actor->thing ? std::vector{*actor->thing} : std::vector<ThingId>()},
                .entity = actor->id};
    const LiveEntity* entity = m_inspectorState.snapshot ? m_inspectorState.snapshot->entityIn(*source) : nullptr;
    return entity ? SharedSelection{.entity = entity->id} : SharedSelection::ofSlot(*source);
}

} // namespace wadwright
