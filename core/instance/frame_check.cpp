#include "core/instance/frame_check.h"

#include "core/base/text.h"
#include "core/instance/entity_finder.h"
#include "core/instance/slot_claims.h"

#include <glm/glm.hpp>

#include <cmath>

namespace wadwright {
namespace {

using enum FaultKind;

/// How flat the axes may be, as the volume between them when each has length 1. Scale alone is never singular.
constexpr double flattest = 1e-6;

/// Null if the matrix can be drawn with.
const char* flawOf(const DrawnBuffer& buffer, std::uint32_t slot) {
    if (!buffer.isWritten(slot))
        return "was never written";
    const glm::dmat4 matrix(buffer.matrices[slot]);
    const glm::dvec4 sums = matrix[0] + matrix[1] + matrix[2] + matrix[3];
    if (!std::isfinite(sums.x + sums.y + sums.z + sums.w))
        return "holds a matrix that is not finite";
    const glm::dmat3 axes(matrix);
    const double lengths = glm::length(axes[0]) * glm::length(axes[1]) * glm::length(axes[2]);
    return std::abs(glm::determinant(matrix)) <= flattest * lengths ? "holds a singular matrix" : nullptr;
}

std::string textOf(glm::vec3 point) {
    return formatted("({}, {}, {})", point.x, point.y, point.z);
}

/// A range of a faulty engine may end beyond 32 bits.
std::uint64_t endOf(Range run) {
    return std::uint64_t{run.first} + run.count;
}

class Checker {
public:
    explicit Checker(const DrawnFrame& frame)
        : m_frame(frame), m_buffer(frame.buffer),
          m_entities(frame.roster ? frame.roster->entities() : std::span<const LiveEntity>()),
          m_claims(m_buffer.ranges, m_buffer.count), m_finder(m_entities), m_drawnFrom(m_entities.size()) {}

    FrameCheck run() {
        checkEnds();
        checkOverlaps();
        const std::size_t rangeFaults = m_verdict.faults.size();
        // Exact matches go first, so that a slot that is merely near cannot take another's entity.
        std::vector<std::uint32_t> doubtful;
        for (std::uint32_t slot = 0; slot < m_claims.end(); ++slot)
            if (m_claims[slot].model && checkMatrix(slot) && m_frame.roster && !matchExactly(slot))
                doubtful.push_back(slot);
        for (const std::uint32_t slot : doubtful)
            checkOwner(slot);
        std::ranges::sort(std::span(m_verdict.faults).subspan(rangeFaults), {}, &Fault::slot);
        checkEntities();
        return {std::move(m_verdict), std::move(m_drawnFrom)};
    }

private:
    /// Counts a fault, and gives it back for its message if it is to be listed.
    Fault* add(FaultKind kind, ModelId model, std::optional<std::uint32_t> slot, std::optional<EntityId> entity = {}) {
        if (++m_verdict.counts[static_cast<std::size_t>(kind)] > Verdict::mostListedOfAKind)
            return nullptr;
        return &m_verdict.faults.emplace_back(m_frame.number, kind, model, slot, entity);
    }

    [[nodiscard]] std::string drawOf(ModelId model, std::uint32_t slot) const {
        return formatted("{} is drawn from slot {}", m_frame.nameOf(model), slot);
    }

    void checkEnds() {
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
        const ModelId model = *m_claims[slot].model;
        if (const char* flaw = flawOf(m_buffer, slot)) {
            if (Fault* fault = add(BadMatrix, model, slot))
                fault->message = formatted("{}, which {}", drawOf(model, slot), flaw);
            return false;
        }
        const glm::vec3 translation = m_buffer.translationAt(slot);
        if (!m_frame.bounds || m_frame.bounds->contains(translation))
            return true;
        if (Fault* fault = add(OutOfBounds, model, slot)) {
            fault->message = formatted("{} at {}, outside the world", drawOf(model, slot), textOf(translation));
            if (const auto entity = m_finder.find(translation))
                fault->entity = m_entities[*entity].id;
        }
        return false;
    }

    bool matchExactly(std::uint32_t slot) {
        if (m_claims[slot].rival)
            return false;
        const auto entity = m_finder.takeExactly(m_buffer.translationAt(slot), *m_claims[slot].model);
        if (entity)
            m_drawnFrom[*entity] = slot;
        return entity.has_value();
    }

    void checkOwner(std::uint32_t slot) {
        const glm::vec3 translation = m_buffer.translationAt(slot);
        const auto& [model, rival] = m_claims[slot];
        const EntityFinder::Filter drawsIt = [this, slot](ModelId other) { return m_claims.draws(other, slot); };
        const auto taken = m_finder.take(translation, drawsIt);
        if (taken)
            m_drawnFrom[*taken] = slot;
        const auto owner = taken.or_else([&] { return m_finder.find(translation, drawsIt); }).or_else([&] {
            return m_finder.find(translation);
        });
        if (!owner) {
            if (Fault* fault = add(StaleSlot, *model, slot))
                fault->message =
                    formatted("{} at {}, where no live entity is", drawOf(*model, slot), textOf(translation));
            return;
        }
        const LiveEntity& entity = m_entities[*owner];
        if (const auto stranger = entity.model != model ? model : rival) {
            if (Fault* fault = add(WrongModel, *stranger, slot, entity.id))
                fault->message = formatted("{}, which holds {}", drawOf(*stranger, slot), m_frame.nameOf(entity));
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
                    fault->message = formatted("{} is alive at {}, but no sound slot in a range of {} holds it",
                                               m_frame.nameOf(entity), textOf(entity.at), m_frame.nameOf(entity.model));
    }

    const DrawnFrame& m_frame;
    const DrawnBuffer& m_buffer;
    std::span<const LiveEntity> m_entities;
    SlotClaims m_claims;
    EntityFinder m_finder;
    std::vector<std::optional<std::uint32_t>> m_drawnFrom;
    Verdict m_verdict;
};

} // namespace

FrameCheck checkFrame(const DrawnFrame& frame) {
    return Checker(frame).run();
}

} // namespace wadwright
