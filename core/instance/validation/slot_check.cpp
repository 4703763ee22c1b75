#include "core/instance/validation/slot_check.h"

#include "core/base/text.h"
#include "core/instance/validation/missing_entities.h"
#include "core/instance/validation/palette_check.h"

#include <algorithm>
#include <map>
#include <utility>

namespace wadwright {
namespace {

using enum FaultKind;

std::string describeBadMatrix(const glm::mat4& matrix, MatrixInfo::State state) {
    const std::string lastRow = formatted("{}, {}, {}, {}", matrix[0].w, matrix[1].w, matrix[2].w, matrix[3].w);
    switch (state) {
    case MatrixInfo::State::NotFinite: return "a matrix that is not finite";
    case MatrixInfo::State::Transposed:
        return formatted("a matrix that looks transposed: its last row is {}, and its translation is 0", lastRow);
    case MatrixInfo::State::BadLastRow: return formatted("a matrix whose last row is {} and not 0, 0, 0, 1", lastRow);
    default: return "a singular matrix";
    }
}

class SlotChecker {
public:
    SlotChecker(const ValidationInput& frame, SlotMemory& memory, FaultList& faults)
        : m_frame(frame), m_entities(frame.entities()), m_memory(memory), m_faults(faults), m_matcher(frame),
          m_drawn{std::vector<DrawnFrom>(m_entities.size())} {
        const auto& buffers = frame.state.renderer().buffers;
        ++m_memory.frame;
        m_memory.buffers.resize(buffers.size());
        for (BufferId id = 0; id < buffers.size(); ++id) {
            m_memory.buffers[id].resize(buffers[id].matrices.size());
            m_budget += 32 * buffers[id].matrices.size();
        }
    }

    std::vector<DrawnFrom> run(std::span<const DrawGroup> groups) {
        const std::size_t earlierFaults = m_faults.verdict.faults.size();
        for (const DrawGroup& group : groups) {
            collectSlots(group);
            if (m_frame.state.hadEvent())
                matchSlots(group);
        }
        std::ranges::stable_sort(std::span(m_faults.verdict.faults).subspan(earlierFaults), {},
                                 [](const Fault& fault) { return std::pair(fault.buffer, fault.slot); });
        checkMissingEntities(m_frame, m_matcher, m_drawn, m_faults);
        return std::move(m_drawn.from);
    }

private:
    [[nodiscard]] std::string describeSlot(const DrawCall& draw, std::uint32_t slot) const {
        return m_frame.describe({draw.instances.buffer, slot, 1});
    }
    [[nodiscard]] std::string describeDraw(const DrawCall& draw, std::uint32_t slot) const {
        return formatted("{} is drawn from {}", m_frame.nameOf(draw), describeSlot(draw, slot));
    }

    /// Adds a fault, unless the slot already has one in this frame.
    void add(FaultKind kind, const DrawCall& draw, std::uint32_t slot, std::optional<std::uint32_t> entity,
             const auto& message) {
        std::vector<SlotMemory::Slot>& slots = m_memory.buffers[draw.instances.buffer];
        if (slot >= slots.size() || std::exchange(slots[slot].faultFrame, m_memory.frame) != m_memory.frame)
            m_faults.add({kind, draw.model, draw.instances.buffer, slot,
                          entity.transform([this](std::uint32_t index) { return m_entities[index].traceId(); })},
                         message);
    }

    /// Checks the matrices that a group draws, and lists the valid ones in `m_slots`.
    void collectSlots(const DrawGroup& group) {
        const DrawnBuffer& buffer = m_frame.buffer(group.buffer);
        const auto stored = static_cast<std::uint32_t>(buffer.matrices.size());
        ++m_memory.group;
        m_slots.clear();
        std::map<ModelId, std::uint32_t>
            modelEnds; // Skipping what a model's earlier ranges cover keeps overlaps cheap.
        for (std::uint32_t index = 0; index < group.draws.size(); ++index) {
            const DrawCall& draw = *group.draws[index];
            Range range =
                draw.instancing == DrawCall::Instancing::Range ? draw.instances.within(buffer.count) : Range{};
            if (!draw.parent && !range.empty()) {
                std::uint32_t& end = modelEnds[draw.model];
                const std::uint32_t first = std::clamp(end, range.first, range.end());
                end = std::max(end, range.end());
                range = {first, range.end() - first};
            }
            const Range inStore = clipped(range, stored);
            if (inStore.count > m_budget) {
                ++m_faults.verdict.checked.skippedDraws;
                m_drawn.unknownSlots[draw.model] += inStore.count;
                continue;
            }
            m_budget -= inStore.count;
            m_faults.verdict.checked.slots += range.count + draw.slots.size();
            bool hasOverlapFault = false;
            for (std::uint32_t slot = inStore.first; slot < inStore.end(); ++slot)
                checkSlot(group, index, slot, hasOverlapFault);
            checkUnwritten(group, draw, {std::max(range.first, stored), range.count - inStore.count});
            for (const std::uint32_t slot : draw.slots) {
                if (slot < stored)
                    checkSlot(group, index, slot, hasOverlapFault);
                else if (slot < buffer.count)
                    checkUnwritten(group, draw, {slot, 1});
            }
        }
    }

    /// Checks slots that hold no recorded matrix. There may be millions, so only the first are visited one by one.
    void checkUnwritten(const DrawGroup& group, const DrawCall& draw, Range range) {
        if (range.empty())
            return;
        const DrawnBuffer& buffer = m_frame.buffer(group.buffer);
        const auto addAll = [&](FaultKind kind, const RangeSet& slots, std::string_view cause) {
            std::uint64_t visited = 0;
            for (const Range part : slots.ranges())
                for (std::uint32_t slot = part.first; slot < part.end() && visited < Verdict::mostListedOfAKind;
                     ++slot, ++visited)
                    add(kind, draw, slot, {},
                        [&] { return formatted("{}, which {}", describeDraw(draw, slot), cause); });
            m_faults.addUnlisted(kind, slots.size() - visited);
        };
        const RangeSet unrecorded = buffer.unrecorded.within(range);
        RangeSet unwritten({range});
        unwritten.remove(unrecorded);
        addAll(NotUploaded, buffer.notUploaded.within(range), "was written after its last upload");
        addAll(BadMatrix, unwritten, "was never written");
        if (group.isMainPass)
            m_drawn.unknownSlots[draw.model] += unrecorded.size();
    }

    /// Returns false if an earlier draw of the group has already drawn the same mesh from the slot.
    bool checkSharing(const DrawGroup& group, const DrawCall& draw, const DrawCall& earlier, std::uint32_t slot,
                      bool& hasOverlapFault) {
        if (&draw == &earlier) {
            const auto entity = m_frame.buffer(group.buffer).isWritten(slot)
                                    ? m_matcher.finder().find({m_matcher.positionOf({&draw, slot}), draw.model})
                                    : std::nullopt;
            add(DrawnTwice, draw, slot, entity, [&] {
                return formatted("the slot list of {} has {} more than once", m_frame.nameOf(draw),
                                 describeSlot(draw, slot));
            });
        } else if (draw.instancing == DrawCall::Instancing::List && !std::exchange(hasOverlapFault, true)) {
            m_faults.add({RangeOverlap, draw.model, group.buffer, slot}, [&] {
                return formatted("the draws of {} and {} share {}", m_frame.nameOf(earlier), m_frame.nameOf(draw),
                                 describeSlot(draw, slot));
            });
        }
        return earlier.model != draw.model || earlier.parent != draw.parent;
    }

    void checkSlot(const DrawGroup& group, std::uint32_t drawIndex, std::uint32_t slot, bool& hasOverlapFault) {
        const DrawCall& draw = *group.draws[drawIndex];
        const DrawnBuffer& buffer = m_frame.buffer(group.buffer);
        SlotMemory::Slot& memory = m_memory.buffers[group.buffer][slot];
        const std::uint32_t earlier = std::exchange(memory.draw, drawIndex);
        if (std::exchange(memory.group, m_memory.group) == m_memory.group &&
            !checkSharing(group, draw, *group.draws[earlier], slot, hasOverlapFault))
            return;

        MatrixInfo::State state = buffer.infos[slot].state;
        if (state == MatrixInfo::State::Unwritten) {
            checkUnwritten(group, draw, {slot, 1});
            return;
        }
        // The slot is still compared as it was written, so that a missing upload causes no further faults.
        if (!buffer.notUploaded.empty() && buffer.notUploaded.contains(slot))
            add(NotUploaded, draw, slot, m_matcher.finder().find({m_matcher.positionOf({&draw, slot}), draw.model}),
                [&] { return formatted("{}, which was written after its last upload", describeDraw(draw, slot)); });
        const bool blamesParent = state == MatrixInfo::State::Valid && draw.parent;
        if (blamesParent)
            state = stateOfParent(draw);
        if (state == MatrixInfo::State::Hidden)
            return;
        if (state != MatrixInfo::State::Valid) {
            add(BadMatrix, draw, slot, {}, [&] {
                return formatted("{}, {} {}", describeDraw(draw, slot),
                                 blamesParent ? "and its parent is" : "which holds",
                                 describeBadMatrix(blamesParent ? *draw.parent : buffer.matrices[slot], state));
            });
            return;
        }
        const DrawnSlot drawn{&draw, slot, memory.entity};
        if (!m_frame.bounds || m_frame.bounds->contains(m_matcher.positionOf(drawn).point)) {
            m_slots.push_back(drawn);
            return;
        }
        const DrawnPosition position = m_matcher.positionOf(drawn);
        add(OutOfBounds, draw, slot, m_matcher.finder().find({position}), [&] {
            return formatted("{} at {}, outside the world", describeDraw(draw, slot), formatPoint(position.point));
        });
    }

    MatrixInfo::State stateOfParent(const DrawCall& draw) {
        if (std::exchange(m_parentOf, &draw) != &draw)
            m_parentState = MatrixInfo::of(*draw.parent).state;
        return m_parentState;
    }

    void matchSlots(const DrawGroup& group) {
        m_matcher.match(m_slots);
        m_faults.verdict.checked.comparedSlots += m_slots.size();
        for (DrawnSlot& slot : m_slots) {
            if (slot.entity == DrawnSlot::noEntity) {
                blame(slot);
            } else if (m_matcher.holdsKilledEntity(slot)) {
                slot.entity = DrawnSlot::noEntity;
                addStaleSlot(slot);
            }
            m_memory.buffers[group.buffer][slot.slot].entity = slot.entity;
            if (slot.entity == DrawnSlot::noEntity || !group.isMainPass)
                continue;
            if (DrawnFrom& from = m_drawn.from[slot.entity]; from.slot)
                m_drawn.surplusSlots.push_back(slot);
            else
                from = {group.buffer, slot.slot};
        }
        for (const auto* draws : {&group.draws, &group.repeats})
            for (const DrawCall* draw : *draws)
                if (draw->joints && m_frame.buffer(draw->joints->buffer).allocations)
                    m_palettes.check(*draw, m_memory.buffers[group.buffer]);
    }

    /// Finds out why a slot matches no entity.
    void blame(DrawnSlot& slot) {
        const DrawCall& draw = *slot.draw;
        const DrawnPosition position = m_matcher.positionOf(slot);
        const MatchRules& rules = m_frame.options.match;
        EntityFinder& finder = m_matcher.finder();
        if (const auto found = finder.find({.position = position, .model = draw.model, .skipsTaken = true})) {
            const LiveEntity& entity = m_entities[*found];
            m_matcher.take(slot, *found);
            add(WrongTransform, draw, slot.slot, found, [&] {
                return formatted("{} is {}drawn from {}{}", m_frame.nameOf(entity),
                                 entity.isHidden ? "hidden, but it is still " : "", describeSlot(draw, slot.slot),
                                 entity.isHidden ? ""
                                                 : " with " + describeMismatch(m_matcher.axesOf(slot), entity, rules));
            });
        } else if (const auto taken =
                       finder.find({.position = position, .model = draw.model, .followsWay = rules.isInterpolated})) {
            add(DrawnTwice, draw, slot.slot, taken, [&] {
                return formatted("{} is drawn from slot {} and again from {}", m_frame.nameOf(m_entities[*taken]),
                                 m_matcher.slotMatchedTo(*taken).slot, describeSlot(draw, slot.slot));
            });
        } else if (const auto other = finder.find({.position = position, .followsWay = rules.isInterpolated})) {
            add(WrongModel, draw, slot.slot, other, [&] {
                return formatted("{}, which holds {}", describeDraw(draw, slot.slot),
                                 m_frame.nameOf(m_entities[*other]));
            });
        } else {
            addStaleSlot(slot);
        }
    }

    void addStaleSlot(const DrawnSlot& slot) {
        const DrawCall& draw = *slot.draw;
        const DrawnPosition position = m_matcher.positionOf(slot);
        add(StaleSlot, draw, slot.slot, {}, [&] {
            const auto nearest = m_matcher.finder().findNearest(position.point);
            return formatted("{} at {}, where no live entity is{}", describeDraw(draw, slot.slot),
                             formatPoint(position.point),
                             nearest ? formatted("; the nearest is {}, at a distance of {:.6g}",
                                                 m_frame.nameOf(m_entities[*nearest]),
                                                 glm::distance(position.point, m_entities[*nearest].at))
                                     : "");
        });
    }

    const ValidationInput& m_frame;
    std::span<const LiveEntity> m_entities;
    SlotMemory& m_memory;
    FaultList& m_faults;
    SlotMatcher m_matcher;
    DrawnEntities m_drawn;
    std::vector<DrawnSlot> m_slots; ///< The valid slots of the current group.
    /// How many more slots this frame may visit. Without a limit, a short trace could draw a large buffer countless
    /// times.
    std::uint64_t m_budget = 1U << 22U;
    const DrawCall* m_parentOf = nullptr;
    MatrixInfo::State m_parentState = MatrixInfo::State::Valid;
    PaletteChecker m_palettes{m_frame, m_matcher, m_faults};
};

} // namespace

std::vector<DrawnFrom> checkSlots(const ValidationInput& frame, std::span<const DrawGroup> groups, SlotMemory& memory,
                                  FaultList& faults) {
    return SlotChecker(frame, memory, faults).run(groups);
}

} // namespace wadwright
