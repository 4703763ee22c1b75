#include "core/trace/history/frame_statistics.h"

#include "core/base/sorted.h"
#include "core/base/text.h"

namespace wadwright {
namespace {

std::size_t bytesOf(const RecordedEpisode& recorded) {
    const Episode& episode = recorded.episode;
    return sizeof recorded + episode.explanation.size() + std::span(episode.models).size_bytes() +
           std::span(episode.entities).size_bytes();
}

std::optional<float> medianScaleOf(const RendererState& renderer) {
    constexpr std::size_t maxSamples = 64;
    std::vector<float> scales;
    for (const DrawCall& draw : *renderer.draws) {
        const std::vector<MatrixInfo>& infos = renderer.buffers[draw.instances.buffer].infos;
        for (std::size_t index = 0;
             draw.isInstanced() && index < std::min<std::uint64_t>(draw.instanceCount(), maxSamples); ++index)
            if (const auto slot = static_cast<std::uint64_t>(draw.slotAt(index)); slot < infos.size())
                scales.push_back(std::abs(infos[slot].scale * (draw.parent ? MatrixInfo::of(*draw.parent).scale : 1)));
    }
    std::erase_if(scales, [](float scale) { return !std::isnormal(scale); });
    std::ranges::sort(scales);
    return scales.empty() ? std::nullopt : std::optional(scales[scales.size() / 2]);
}

} // namespace

void FrameStatistics::add(std::size_t index, const FrameSummary& summary, const StoredFrame& frame,
                          const EngineState& state, const Verdict& verdict, const SceneStructure& structure) {
    m_summaries.push_back(summary);
    m_parts.add(summary, state);
    m_parts.errors = m_parts.errors || !frame.record.errors.empty();
    m_checked += verdict.checked;
    if (!m_typicalScale)
        m_typicalScale = medianScaleOf(state.renderer());
    addEpisodes(index, frame.record, verdict);
    addHoles(index, frame, state, structure);
}

void FrameStatistics::addEpisodes(std::size_t index, const FrameRecord& frame, const Verdict& verdict) {
    const auto append = [&](const Episode& episode) {
        RecordedEpisode& recorded = m_episodes.emplace_back(episode, index);
        for (const GameEvent& event : frame.events)
            recorded.eventKinds |= static_cast<std::uint8_t>(1U << static_cast<unsigned>(event.op));
        m_otherBytes += bytesOf(recorded);
    };
    const auto startsBefore = std::exchange(m_episodeStarts, {});
    for (const Episode& episode : verdict.episodes) {
        const auto start = startsBefore.find(episode.serial);
        m_episodeStarts[episode.serial] = start == startsBefore.end() ? index : start->second;
        if (start == startsBefore.end()) {
            append(episode);
            continue;
        }
        RecordedEpisode& recorded = *std::ranges::find_if(
            std::ranges::equal_range(m_episodes, start->second, {}, &RecordedEpisode::firstIndex),
            [&](const RecordedEpisode& each) { return !each.isNote() && each.episode.serial == episode.serial; });
        m_otherBytes -= bytesOf(recorded);
        recorded.episode = episode;
        m_otherBytes += bytesOf(recorded);
    }
    if (verdict.notes.empty())
        return;
    Episode notes{.firstFrame = frame.number,
                  .lastFrame = frame.number,
                  .frames = 1,
                  .explanation = verdict.notes.front().message};
    if (verdict.notes.size() > 1)
        notes.explanation += formatted(", and {} more changed too", verdict.notes.size() - 1);
    for (const Note& note : verdict.notes) {
        notes.models.push_back(note.model);
        notes.entities.push_back(note.entity.bits);
    }
    sortUnique(notes.models);
    sortUnique(notes.entities);
    append(notes);
}

void FrameStatistics::addHoles(std::size_t index, const StoredFrame& frame, const EngineState& state,
                               const SceneStructure& structure) {
    const std::vector<DrawnBuffer>& buffers = state.renderer().buffers;
    while (m_buffers.size() < buffers.size())
        m_buffers.push_back({buffers[m_buffers.size()].settings.name});
    const FrameRecord& record = frame.record;
    std::set<BufferId> changed;
    if (frame.structure.layout || (record.count && !structure.layout))
        changed.insert(0);
    for (const BufferDeclaration& declaration : record.buffers)
        changed.insert(declaration.buffer);
    for (const HeapOperation& operation : record.heap)
        changed.insert(operation.buffer);
    for (const DrawCall& draw : record.draws || record.ranges ? *state.renderer().draws : std::span<const DrawCall>())
        if (!buffers[draw.instances.buffer].allocations)
            changed.insert(draw.instances.buffer);

    // A slot that no draw reads is a hole only if it cannot belong to an entity that is culled or hidden.
    const bool drawsEveryEntity =
        changed.empty() || std::ranges::all_of(state.roster().entities(),
                                               [](const LiveEntity& entity) { return entity.slot.has_value(); });
    for (const BufferId id : changed) {
        const DrawnBuffer& buffer = buffers[id];
        std::deque<HolesFrom>& series = m_buffers[id].holes;
        const bool hasLayout = id == 0 && structure.layout;
        if (!hasLayout && !buffer.allocations &&
            (!drawsEveryEntity || buffer.settings.kind != BufferKind::Instance ||
             (buffer.count == 0 && series.empty())))
            continue;
        const Holes holes = hasLayout            ? Holes::of(structure.layout->description)
                            : buffer.allocations ? Holes::of(describeAllocations(buffer, structure.blocksOf(id)))
                                                 : Holes::of(describeDrawnSlots(state.renderer(), id));
        if (series.empty() || series.back().holes != holes) {
            series.push_back({index, holes});
            m_otherBytes += sizeof(HolesFrom);
        }
    }
}

void FrameStatistics::discardBefore(std::size_t first) {
    if (first == m_first)
        return;
    m_summaries.erase(m_summaries.begin(),
                      m_summaries.begin() + static_cast<std::ptrdiff_t>(first - std::exchange(m_first, first)));
    std::erase_if(m_episodes, [&](const RecordedEpisode& recorded) {
        // An episode of the newest frame may still go on.
        const bool isGone =
            recorded.endIndex() <= first && (recorded.isNote() || !m_episodeStarts.contains(recorded.episode.serial));
        m_otherBytes -= isGone ? bytesOf(recorded) : 0;
        return isGone;
    });
    for (Buffer& buffer : m_buffers)
        for (; buffer.holes.size() > 1 && buffer.holes[1].index <= first; buffer.holes.pop_front())
            m_otherBytes -= sizeof(HolesFrom);
}

} // namespace wadwright
