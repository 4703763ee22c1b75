#include "core/instance/validation/palette_check.h"

#include "core/base/text.h"

#include <algorithm>

namespace wadwright {

void PaletteChecker::check(const DrawCall& draw, std::span<const SlotMemory::Slot> slots) {
    const auto& [jointBuffer, jointCount, firsts] = *draw.joints;
    const std::span<const LiveEntity> entities = m_frame.entities();
    std::vector<std::uint32_t> sortedFirsts;
    const auto isUsedOnce = [&](std::uint32_t first) {
        if (sortedFirsts.empty()) {
            sortedFirsts = firsts;
            std::ranges::sort(sortedFirsts);
        }
        return std::ranges::equal_range(sortedFirsts, first).size() == 1;
    };
    for (std::size_t index = 0; index < std::min<std::uint64_t>(firsts.size(), draw.instanceCount()); ++index) {
        const std::int64_t number = draw.slotAt(index);
        if (number < 0 || number >= std::ssize(slots))
            continue;
        const auto slot = static_cast<std::uint32_t>(number);
        const std::uint32_t entity = slots[slot].entity;
        if (entity >= entities.size() || !m_matcher.finder().isTaken(entity) ||
            m_matcher.slotMatchedTo(entity).slot != slot)
            continue;
        const Allocation* palette = m_frame.buffer(jointBuffer).allocations->containing(firsts[index], jointCount);
        if (!palette || !palette->entity || palette->entity == entities[entity].traceId())
            continue;
        // Entities with the same transform cannot be told apart, so the slot may be that of the palette's owner.
        const LiveEntity* owner = m_frame.state.roster().find(*palette->entity);
        if ((owner && m_matcher.matches({&draw, slot}, *owner) && isUsedOnce(firsts[index])) ||
            !m_reported.emplace(entity, firsts[index]).second)
            continue;
        m_faults.add(
            {FaultKind::WrongJoints, draw.model, jointBuffer, firsts[index], entities[entity].traceId(), jointCount},
            [&] {
                return formatted(
                    "{} in {} is drawn with {}, which belong to {}{}", m_frame.nameOf(entities[entity]),
                    m_frame.describe({draw.instances.buffer, slot, 1}),
                    m_frame.describe({jointBuffer, firsts[index], jointCount}), palette->isOrphan() ? "the dead " : "",
                    entityName(m_frame.modelNames, owner ? owner->model : palette->ownerModel, *palette->entity));
            });
    }
}

} // namespace wadwright
