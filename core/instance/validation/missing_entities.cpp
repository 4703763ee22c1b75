#include "core/instance/validation/missing_entities.h"

#include "core/base/text.h"

#include <map>

namespace wadwright {
namespace {

bool isInView(const glm::mat4& view, glm::vec3 position) {
    const glm::dvec4 clip = glm::dmat4(view) * glm::dvec4(position, 1);
    return std::abs(clip.x) <= clip.w && std::abs(clip.y) <= clip.w && clip.z >= 0 && clip.z <= clip.w;
}

bool mustBeDrawn(const ValidationInput& frame, const LiveEntity& entity) {
    const auto& view = frame.state.renderer().view;
    const bool mayLag = frame.options.match.isInterpolated && entity.previousAt;
    if (entity.isHidden || entity.scale == glm::vec3(0) || (mayLag && entity.previousScale == glm::vec3(0)))
        return false;
    return !view || (isInView(*view, entity.at) && (!mayLag || isInView(*view, *entity.previousAt)));
}

std::string describeMissing(const ValidationInput& frame, const LiveEntity& entity) {
    const DrawnBuffer& buffer = frame.buffer(entity.buffer);
    const bool wasScaledAway = entity.slot && *entity.slot < buffer.infos.size() &&
                               buffer.infos[*entity.slot].state == MatrixInfo::State::Hidden;
    return formatted("{} is alive at {}{}, but no valid slot in a range of {} holds it{}", frame.nameOf(entity),
                     formatPoint(entity.at), frame.state.renderer().view ? " and in view" : "",
                     frame.nameOf(entity.model),
                     wasScaledAway ? formatted("; {} is now scaled to nothing, and there was no hide event",
                                               frame.describe({entity.buffer, *entity.slot, 1}))
                                   : "");
}

void assignSurplusSlots(SlotMatcher& matcher, DrawnEntities& drawn) {
    matcher.finder().releaseAll();
    for (std::uint32_t index = 0; index < drawn.from.size(); ++index)
        if (drawn.from[index].slot)
            matcher.finder().take(index);
    for (DrawnSlot& slot : drawn.surplusSlots)
        if (matcher.takeNearest(slot))
            drawn.from[slot.entity] = {slot.draw->instances.buffer, slot.slot};
}

} // namespace

void checkMissingEntities(const ValidationInput& frame, SlotMatcher& matcher, DrawnEntities& drawn, FaultList& faults) {
    const std::span<const LiveEntity> entities = frame.entities();
    if (!frame.state.renderer().recordsInstances || (frame.options.culls && faults.verdict.checked.slots == 0))
        return;
    faults.verdict.checked.entities = entities.size();
    if (frame.options.culls)
        return;

    std::vector<std::uint32_t> missing;
    for (std::uint32_t index = 0; index < entities.size(); ++index)
        if (!drawn.from[index].slot && mustBeDrawn(frame, entities[index]))
            missing.push_back(index);
    if (missing.empty())
        return;
    assignSurplusSlots(matcher, drawn);
    std::map<ModelId, BufferId> buffers;
    for (const DrawCall& draw : frame.draws()) {
        if (draw.pass.empty() && draw.isInstanced())
            buffers.try_emplace(draw.model, draw.instances.buffer);
        else if (draw.pass.empty())
            ++drawn.unknownSlots[draw.model];
    }

    std::erase_if(missing, [&](std::uint32_t index) { return drawn.from[index].slot.has_value(); });
    std::map<ModelId, std::uint64_t> missingCounts;
    for (const std::uint32_t index : missing) {
        const LiveEntity& entity = entities[index];
        if (drawn.unknownSlots[entity.model] > 0)
            ++missingCounts[entity.model];
        else
            faults.add({FaultKind::NotDrawn,
                        entity.model,
                        entity.slot ? entity.buffer : buffers[entity.model],
                        {},
                        entity.traceId()},
                       [&] { return describeMissing(frame, entity); });
    }
    for (const auto& [model, count] : missingCounts)
        if (count > drawn.unknownSlots[model])
            faults.add({FaultKind::NotDrawn, model, buffers[model]}, [&] {
                return formatted("{} live entities of {} are in no recorded slot, but only {} can be drawn without one",
                                 count, frame.nameOf(model), drawn.unknownSlots[model]);
            });
}

} // namespace wadwright
