#include "core/trace/search/element_history.h"

#include "core/base/text.h"
#include "core/instance/validation/entity_match.h"

#include <ranges>

namespace wadwright {

std::string_view nameOf(ElementHistory::Action action) {
    constexpr std::array<std::string_view, 10> names{"allocated", "freed",     "moved here", "moved away", "written",
                                                     "uploaded",  "discarded", "killed",     "hidden",     "shown"};
    return names[static_cast<std::size_t>(action)];
}

void ElementHistory::add(const Step& step, Action action, std::string detail, Label source) {
    if (!step.frame.label.empty() && step.frame.label != source)
        detail += formatted("{}{}", detail.empty() ? "" : " · ", step.frame.label.text());
    const auto repeats = [](Action each) { return each == Action::Written || each == Action::Uploaded; };
    // A write and an upload may take turns, so the last two entries are compared.
    for (Entry& entry : m_entries | std::views::reverse | std::views::take(repeats(action) ? 2 : 0)) {
        if (entry.action == action && entry.detail == detail && entry.source == source.text() &&
            entry.lastIndex + 1 >= step.index) {
            entry.lastIndex = step.index;
            entry.lastFrame = step.frame.number;
            ++entry.times;
            return;
        }
        if (entry.action == action || !repeats(entry.action))
            break;
    }
    if (m_entries.size() == maxEntries)
        m_entries.pop_front();
    m_entries.push_back({action, std::move(detail), std::string(source.text()), step.index, step.frame.number,
                         step.frame.number, 1, step.index});
}

void ElementHistory::readEvents(const Step& step, std::span<const std::string> modelNames) {
    for (const Roster::Change& change :
         m_occupant ? step.state.roster().changes() : std::span<const Roster::Change>()) {
        if (change.entity.traceId() != m_occupant || change.op == EventKind::Spawn || change.op == EventKind::Move)
            continue;
        add(step,
            change.endsEntity()            ? Action::Killed
            : change.op == EventKind::Hide ? Action::Hidden
                                           : Action::Shown,
            entityName(modelNames, change.entity.model, *m_occupant), change.source);
        if (change.endsEntity())
            m_occupant.reset();
    }
}

void ElementHistory::readHeap(const Step& step, std::span<const std::string> modelNames) {
    const BufferSettings& settings = step.state.renderer().buffers[m_buffer].settings;
    const auto addIfInside = [&](Action action, const Allocation& allocation, Label source) {
        if (allocation.first > m_element || allocation.end() <= m_element)
            return;
        add(step, action,
            formatted("{}{}, {}", allocation.name(),
                      allocation.entity ? " of " + entityName(modelNames, allocation.ownerModel, *allocation.entity)
                                        : "",
                      settings.describe(allocation.first, allocation.count)),
            source);
    };
    for (const HeapOperation& operation : step.frame.heap) {
        if (operation.buffer != m_buffer || operation.op == HeapOperation::Kind::Fail)
            continue;
        const bool isMove = operation.op == HeapOperation::Kind::Move;
        auto old = m_allocations.extract(operation.id);
        if (old)
            addIfInside(isMove ? Action::MovedAway : Action::Freed, old.mapped(), operation.source);
        if (old && isMove) {
            old.mapped().first = operation.first;
            addIfInside(Action::MovedHere, m_allocations.insert(std::move(old)).position->second, operation.source);
        } else if (operation.op == HeapOperation::Kind::Alloc) {
            const LiveEntity* owner = operation.entity ? step.state.roster().find(*operation.entity) : nullptr;
            Allocation& allocation = m_allocations[operation.id];
            allocation = {operation.id, operation.first, operation.count, operation.entity, operation.label};
            allocation.ownerModel = owner ? owner->model : noModel;
            addIfInside(Action::Allocated, allocation, operation.source);
        }
    }
}

std::string ElementHistory::describeSlot(const Step& step, const History::RecordedFrames& frames) {
    const DrawnBuffer& buffer = step.state.renderer().buffers[m_buffer];
    if (!buffer.isWritten(m_element)) {
        m_occupant.reset();
        return "the contents were not recorded";
    }
    if (buffer.infos[m_element].state == MatrixInfo::State::Hidden)
        return "a matrix that is scaled to nothing";

    // Take the parent matrix and the model from the draw that reads this slot, or else from any draw of the buffer.
    const DrawCall* reader = nullptr;
    for (const DrawCall& draw : *step.state.renderer().draws)
        if (draw.isInstanced() && draw.instances.buffer == m_buffer &&
            (!reader || (draw.slots.empty() ? draw.instances.within(~0U).contains(m_element)
                                            : std::ranges::contains(draw.slots, m_element))))
            reader = &draw;
    const DrawnPosition position =
        DrawnPosition::of(buffer.matrices[m_element], reader ? reader->parent : std::nullopt);
    const MatchRules& rules = frames.header().match;
    const LiveEntity* occupant = m_occupant ? step.state.roster().find(*m_occupant) : nullptr;
    if (!occupant || !(isAt(position, occupant->at, rules) || isOnTheWay(position, *occupant, rules))) {
        occupant = nullptr;
        int bestRank = 0;
        for (const LiveEntity& entity : step.state.roster().entities()) {
            const int closeness = isAt(position, entity.at, rules) ? 4 : isOnTheWay(position, entity, rules) ? 2 : 0;
            if (const int rank = closeness + (reader && reader->model == entity.model ? 1 : 0);
                closeness > 0 && rank > bestRank) {
                bestRank = rank;
                occupant = &entity;
            }
        }
    }
    m_occupant = occupant ? std::optional(occupant->traceId()) : std::nullopt;
    return occupant ? "the matrix of " + entityName(frames.modelNames(), occupant->model, *m_occupant)
                    : "a matrix at " + formatPoint(position.point);
}

void ElementHistory::readWrites(const Step& step, const History::RecordedFrames& frames) {
    const BufferTraffic* traffic = step.state.effects().trafficOf(m_buffer);
    if (!traffic)
        return;
    const auto covers = [this](Range range) { return clipped(range, ~0U).contains(m_element); };
    std::vector<Label> sources;
    if (traffic->written.contains(m_element)) {
        for (const MatrixRun& run : step.frame.writes)
            if (run.buffer == m_buffer &&
                (run.slots.empty() ? covers({run.first, run.size()}) : std::ranges::contains(run.slots, m_element)))
                sources.push_back(run.source);
        for (const ElementWrite& write : step.frame.elementWrites)
            if (write.buffer == m_buffer && covers(write.range))
                sources.push_back(write.source);
    }
    const bool isInstance = step.state.renderer().buffers[m_buffer].settings.kind == BufferKind::Instance;
    for (std::size_t index = 0; index < sources.size(); ++index)
        add(step, Action::Written,
            index + 1 < sources.size()              ? "overwritten later in the frame"
            : !traffic->changed.contains(m_element) ? "the same value as before"
            : isInstance                            ? describeSlot(step, frames)
                                                    : "",
            sources[index]);
    for (const Upload& upload : step.frame.uploads)
        if (upload.buffer == m_buffer && covers(upload.range))
            add(step, Action::Uploaded, {}, upload.source);
}

Result<> ElementHistory::read(const History::RecordedFrames& frames, const std::stop_token& stop) {
    bool missedFrames = m_end < frames.extent().first;
    return frames.replay(m_end, [&](const Step& step) {
        m_end = step.index + 1;
        const bool isAfterKeyFrame = std::exchange(missedFrames, false);
        if (m_buffer >= step.state.renderer().buffers.size())
            return !stop.stop_requested();
        const DrawnBuffer& buffer = step.state.renderer().buffers[m_buffer];
        if (isAfterKeyFrame) {
            m_allocations.clear();
            for (const Allocation& allocation :
                 buffer.allocations ? buffer.allocations->live : std::span<const Allocation>())
                m_allocations[allocation.id] = allocation;
            if (buffer.isWritten(m_element))
                describeSlot(step, frames);
        }
        readEvents(step, frames.modelNames());
        if (std::exchange(m_exists, m_element < buffer.count) && !m_exists) {
            add(step, Action::Discarded, formatted("the buffer shrank to {}", buffer.count), {});
            m_occupant.reset();
        }
        readHeap(step, frames.modelNames());
        readWrites(step, frames);
        return !stop.stop_requested();
    });
}

} // namespace wadwright
