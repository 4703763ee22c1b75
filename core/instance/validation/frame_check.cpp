#include "core/instance/validation/frame_check.h"

#include "core/base/text.h"
#include "core/instance/validation/entity_finder.h"
#include "core/instance/validation/slot_models.h"

#include <glm/glm.hpp>

#include <cmath>

namespace wadwright {
namespace {

using enum FaultKind;

/// A matrix counts as singular if its normalised axes span no more than this volume. Because the axes are normalised, a
/// small scale alone does not make it singular.
constexpr double minAxesVolume = 1e-6;

/// Returns why the slot's matrix cannot be used for drawing, or null if it can.
const char* matrixErrorOf(const DrawnBuffer& buffer, std::uint32_t slot) {
    if (!buffer.isWritten(slot))
        return "was never written";
    const glm::dmat4 matrix(buffer.matrices[slot]);
    const glm::dvec4 sums = matrix[0] + matrix[1] + matrix[2] + matrix[3];
    if (!std::isfinite(sums.x + sums.y + sums.z + sums.w))
        return "holds a matrix that is not finite";
    const glm::dmat3 axes(matrix);
    const double lengths = glm::length(axes[0]) * glm::length(axes[1]) * glm::length(axes[2]);
    return std::abs(glm::determinant(matrix)) <= minAxesVolume * lengths ? "holds a singular matrix" : nullptr;
}

std::string formatPoint(glm::vec3 point) {
    return formatted("({}, {}, {})", point.x, point.y, point.z);
}

/// Returns the end in 64 bits, because the range of a faulty engine may overflow 32 bits.
std::uint64_t endOf(Range run) {
    return std::uint64_t{run.first} + run.count;
}

class FrameChecker {
public:
    explicit FrameChecker(const DrawnFrame& frame)
        : m_frame(frame), m_buffer(frame.buffer),
          m_entities(frame.roster ? frame.roster->entities() : std::span<const LiveEntity>()),
          m_drawnModels(m_buffer.ranges, m_buffer.count), m_finder(m_entities), m_drawnFrom(m_entities.size()) {}

    FrameCheck run() {
        checkRangeEnds();
        checkOverlaps();
        const std::size_t rangeFaults = m_result.faults.size();
        // Exact matches are made first, so that a slot that is only close to an entity cannot take it from another
        // slot.
        std::vector<std::uint32_t> unmatchedSlots;
        for (std::uint32_t slot = 0; slot < m_drawnModels.end(); ++slot)
            if (m_drawnModels[slot].model && checkMatrix(slot) && m_frame.roster && !matchExactly(slot))
                unmatchedSlots.push_back(slot);
        for (const std::uint32_t slot : unmatchedSlots)
            checkOwner(slot);
        std::ranges::sort(std::span(m_result.faults).subspan(rangeFaults), {}, &Fault::slot);
        checkEntities();
        return {std::move(m_result), std::move(m_drawnFrom)};
    }

private:
    /// Counts a fault. If the fault is to be listed, returns it so that the caller can set its message.
    Fault* add(FaultKind kind, ModelId model, std::optional<std::uint32_t> slot, std::optional<EntityId> entity = {}) {
        if (++m_result.counts[static_cast<std::size_t>(kind)] > Verdict::mostListedOfAKind)
            return nullptr;
        return &m_result.faults.emplace_back(m_frame.number, kind, model, slot, entity);
    }

    [[nodiscard]] std::string describeDraw(ModelId model, std::uint32_t slot) const {
        return formatted("{} is drawn from slot {}", m_frame.nameOf(model), slot);
    }

    void checkRangeEnds() {
        for (const auto& [model, kind, run] : m_buffer.ranges)
            if (!run.empty() && endOf(run) > m_buffer.count)
                if (Fault* fault = add(RangePastEnd, model, std::max(run.first, m_buffer.count)))
                    fault->message = formatted("the range of {} reaches slot {}, but the buffer's count is {}",
                                               m_frame.nameOf(model), endOf(run) - 1, m_buffer.count);
    }

    void checkOverlaps() {
        std::vector<ModelRange> sorted = m_buffer.ranges;
        std::erase_if(sorted, [](const ModelRange& range) { return range.run.empty(); });
        std::ranges::stable_sort(sorted, {}, [](const ModelRange& range) { return range.run.first; });
        const ModelRange* farthest = nullptr;
        for (const ModelRange& range : sorted) {
            if (farthest && range.run.first < endOf(farthest->run))
                if (Fault* fault = add(RangeOverlap, range.model, range.run.first))
                    fault->message = formatted("the ranges of {} and {} share slot {}", m_frame.nameOf(farthest->model),
                                               m_frame.nameOf(range.model), range.run.first);
            if (!farthest || endOf(range.run) > endOf(farthest->run))
                farthest = &range;
        }
    }

    bool checkMatrix(std::uint32_t slot) {
        const ModelId model = *m_drawnModels[slot].model;
        if (const char* error = matrixErrorOf(m_buffer, slot)) {
            if (Fault* fault = add(BadMatrix, model, slot))
                fault->message = formatted("{}, which {}", describeDraw(model, slot), error);
            return false;
        }
        const glm::vec3 translation = m_buffer.translationAt(slot);
        if (!m_frame.bounds || m_frame.bounds->contains(translation))
            return true;
        if (Fault* fault = add(OutOfBounds, model, slot)) {
            fault->message =
                formatted("{} at {}, outside the world", describeDraw(model, slot), formatPoint(translation));
            if (const auto entity = m_finder.find(translation))
                fault->entity = m_entities[*entity].id;
        }
        return false;
    }

    bool matchExactly(std::uint32_t slot) {
        if (m_drawnModels[slot].otherModel)
            return false;
        const auto entity = m_finder.takeExactly(m_buffer.translationAt(slot), *m_drawnModels[slot].model);
        if (entity)
            m_drawnFrom[*entity] = slot;
        return entity.has_value();
    }

    void checkOwner(std::uint32_t slot) {
        const glm::vec3 translation = m_buffer.translationAt(slot);
        const auto& [model, otherModel] = m_drawnModels[slot];
        const EntityFinder::Filter isDrawnFromSlot = [this, slot](ModelId other) {
            return m_drawnModels.draws(other, slot);
        };
        const auto taken = m_finder.take(translation, isDrawnFromSlot);
        if (taken)
            m_drawnFrom[*taken] = slot;
        const auto owner = taken.or_else([&] { return m_finder.find(translation, isDrawnFromSlot); }).or_else([&] {
            return m_finder.find(translation);
        });
        if (!owner) {
            if (Fault* fault = add(StaleSlot, *model, slot))
                fault->message = formatted("{} at {}, where no live entity is", describeDraw(*model, slot),
                                           formatPoint(translation));
            return;
        }
        const LiveEntity& entity = m_entities[*owner];
        if (const auto wrongModel = entity.model != model ? model : otherModel) {
            if (Fault* fault = add(WrongModel, *wrongModel, slot, entity.id))
                fault->message =
                    formatted("{}, which holds {}", describeDraw(*wrongModel, slot), m_frame.nameOf(entity));
        } else if (!taken) {
            if (Fault* fault = add(DrawnTwice, *model, slot, entity.id))
                fault->message = formatted("{} is drawn from slot {} and again from slot {}", m_frame.nameOf(entity),
                                           *m_drawnFrom[*owner], slot);
        }
    }

    void checkEntities() {
        for (std::size_t index = 0; index < m_entities.size(); ++index)
            if (const LiveEntity& entity = m_entities[index]; !m_drawnFrom[index])
                if (Fault* fault = add(NotDrawn, entity.model, std::nullopt, entity.id))
                    fault->message =
                        formatted("{} is alive at {}, but no valid slot in a range of {} holds it",
                                  m_frame.nameOf(entity), formatPoint(entity.at), m_frame.nameOf(entity.model));
    }

    const DrawnFrame& m_frame;
    const DrawnBuffer& m_buffer;
    std::span<const LiveEntity> m_entities;
    SlotModels m_drawnModels;
    EntityFinder m_finder;
    std::vector<std::optional<std::uint32_t>> m_drawnFrom;
    Verdict m_result;
};

} // namespace

FrameCheck checkFrame(const DrawnFrame& frame) {
    return FrameChecker(frame).run();
}

} // namespace wadwright
