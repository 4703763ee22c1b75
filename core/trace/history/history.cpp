#include "core/trace/history/history.h"

#include <algorithm>
#include <numeric>

namespace wadwright {
namespace {

/// The minimum size of the changes between two key frames. Without it, the history of a scene with few instances would
/// consist largely of key frames.
constexpr std::size_t minChangeBytes = std::size_t{32} << 10U;

std::uint32_t saturated(std::uint64_t count) {
    return static_cast<std::uint32_t>(std::min<std::uint64_t>(count, std::numeric_limits<std::uint32_t>::max()));
}

FrameSummary summaryOf(const FrameRecord& frame, const Validator& validator, const Verdict& validation) {
    FrameSummary summary{.number = frame.number,
                         .faults = saturated(std::reduce(validation.counts.begin(), validation.counts.end()))};
    for (const GameEvent& event : frame.events) {
        summary.spawns += event.op == EventKind::Spawn ? 1 : 0;
        summary.kills += event.op == EventKind::Kill ? 1 : 0;
        summary.removesAllEntities = summary.removesAllEntities || event.endsAll();
    }
    for (const MatrixRun& run : frame.writes)
        summary.bytesUploaded += std::span(run.matrices).size_bytes();
    std::uint64_t drawn = 0;
    for (const ModelRange& range : validator.buffer().ranges)
        drawn += range.run.count;
    summary.instances = saturated(validator.hadEvent() ? validator.roster().entities().size() : drawn);
    return summary;
}

std::size_t bytesOf(const FaultStart& faultStart) {
    return sizeof faultStart + faultStart.explanation.size();
}

} // namespace

History::History(TraceHeader header, Overflow overflow, std::size_t cap)
    : m_header(std::move(header)), m_validator(m_header.bounds), m_memoryCap(cap), m_store(overflow) {
    keyFrame().appendTo(m_openChunk);
    m_keyFrameBytes = m_openChunk.size();
}

/// Returns a frame that brings a new validator to the current state of `m_validator`.
StoredFrame History::keyFrame() const {
    const DrawnBuffer& buffer = m_validator.buffer();
    FrameRecord key{.number = m_lastFrame.number, .count = buffer.count, .ranges = buffer.ranges};
    if (m_validator.hadEvent())
        key.events.push_back({EventKind::Floor});
    for (const LiveEntity& entity : m_validator.roster().entities())
        key.events.push_back({EventKind::Spawn, entity.id, entity.at, entity.model, m_kinds[entity.model]});
    for (std::uint32_t slot = 0; slot < buffer.matrices.size(); ++slot) {
        if (!buffer.isWritten(slot))
            continue;
        if (slot == 0 || !buffer.isWritten(slot - 1))
            key.writes.push_back({slot, {}});
        key.writes.back().matrices.push_back(buffer.matrices[slot]);
    }
    return {std::move(key), m_structure};
}

void History::append(StoredFrame frame, std::span<const std::string> modelNames, std::optional<FrameCost> cost) {
    ChunkStore::Storage key;
    if (m_openChunk.size() - m_keyFrameBytes >= std::max(m_keyFrameBytes, minChangeBytes)) {
        keyFrame().appendTo(key);
        m_keyFrameBytes = key.size();
    }
    m_kinds.resize(std::max(m_kinds.size(), modelNames.size()));
    for (const GameEvent& event : frame.record.events)
        if (event.op == EventKind::Spawn)
            m_kinds[event.model] = event.kind;
    const bool wasValid = m_lastValidation.faults.empty();
    m_lastValidation = m_validator.check(frame.record, modelNames);
    FrameSummary summary = summaryOf(frame.record, m_validator, m_lastValidation);
    if (cost) {
        summary.bytesUploaded = cost->bytesUploaded;
        summary.layoutMilliseconds = static_cast<float>(cost->milliseconds);
    }

    const std::scoped_lock lock(m_mutex);
    if (!key.empty())
        m_store.add(std::exchange(m_openChunkFirst, m_extent.end), std::exchange(m_openChunk, std::move(key)));
    frame.appendTo(m_openChunk);
    if (wasValid && summary.faults > 0)
        m_faultStartBytes +=
            bytesOf(m_faultStarts.emplace_back(m_extent.end, summary.number, m_lastValidation.explanation));
    m_summaries.push_back(summary);
    ++m_extent.end;
    if (modelNames.size() != m_modelNames.size())
        m_modelNames.assign(modelNames.begin(), modelNames.end());
    enforceCap();
    m_lastFrame = std::move(frame.record);
    if (frame.structure)
        m_structure = std::move(frame.structure);
}

std::size_t History::memoryUsage() const {
    return m_store.bytesInMemory() + m_openChunk.capacity() + m_summaries.size() * sizeof(FrameSummary) +
           m_faultStartBytes;
}

void History::enforceCap() {
    while (memoryUsage() > m_memoryCap && m_store.freeOldest()) {
        const std::size_t first = m_store.chunks().empty() ? m_openChunkFirst : m_store.chunks().front().firstIndex;
        m_summaries.erase(m_summaries.begin(),
                          m_summaries.begin() + static_cast<std::ptrdiff_t>(first - m_extent.first));
        m_extent.first = first;
        // The last entry before the oldest frame is kept, because it may still explain that frame's faults.
        for (; m_faultStarts.size() > 1 && m_faultStarts[1].index <= first; m_faultStarts.pop_front())
            m_faultStartBytes -= bytesOf(m_faultStarts.front());
    }
}

void History::setCap(std::size_t bytes) {
    const std::scoped_lock lock(m_mutex);
    m_memoryCap = bytes;
    enforceCap();
}

std::size_t History::bytesInMemory() const {
    const std::scoped_lock lock(m_mutex);
    return memoryUsage();
}

History::Extent History::extent() const {
    const std::scoped_lock lock(m_mutex);
    return m_extent;
}

void History::forEachSummary(Extent range, const std::function<void(std::size_t, const FrameSummary&)>& visit) const {
    const std::scoped_lock lock(m_mutex);
    for (std::size_t index = std::max(range.first, m_extent.first); index < std::min(range.end, m_extent.end); ++index)
        visit(index, m_summaries[index - m_extent.first]);
}

std::optional<std::size_t> History::nextFaultStart(std::size_t index) const {
    const std::scoped_lock lock(m_mutex);
    if (index <= m_extent.first && !m_extent.empty() && m_summaries.front().faults > 0)
        return m_extent.first;
    const auto found = std::ranges::lower_bound(m_faultStarts, std::max(index, m_extent.first), {}, &FaultStart::index);
    return found == m_faultStarts.end() ? std::nullopt : std::optional(found->index);
}

void History::fillSummary(FrameSnapshot& snapshot) const {
    snapshot.summary = m_summaries[snapshot.index - m_extent.first];
    snapshot.modelNames = m_modelNames;
    if (snapshot.summary.faults > 0)
        snapshot.faultStart =
            *std::prev(std::ranges::upper_bound(m_faultStarts, snapshot.index, {}, &FaultStart::index));
}

std::shared_ptr<const FrameSnapshot> History::latest() const {
    const std::scoped_lock lock(m_mutex);
    if (m_extent.empty())
        return nullptr;
    auto snapshot = std::make_shared<FrameSnapshot>(
        FrameSnapshot{.index = m_extent.end - 1, .validation = m_lastValidation, .structure = m_structure});
    fillSummary(*snapshot);
    snapshot->fillFrom(m_validator, m_lastFrame);
    return snapshot;
}

Result<std::shared_ptr<const FrameSnapshot>> History::snapshotAt(std::size_t index) const {
    auto snapshot = std::make_shared<FrameSnapshot>(FrameSnapshot{.index = index});
    std::unique_lock lock(m_mutex);
    if (index < m_extent.first || index >= m_extent.end)
        return fail("that frame is no longer in the history");
    fillSummary(*snapshot);
    const ChunkStore::Chunk chunk =
        index >= m_openChunkFirst
            ? ChunkStore::Chunk{m_openChunkFirst, m_openChunk.size(),
                                std::make_shared<const ChunkStore::Storage>(m_openChunk)}
            : *std::prev(std::ranges::upper_bound(m_store.chunks(), index, {}, &ChunkStore::Chunk::firstIndex));
    const auto stored = m_store.load(chunk);
    lock.unlock();
    if (!stored)
        return std::unexpected(stored.error());

    std::span<const std::byte> bytes = **stored;
    const auto next = [&] {
        StoredFrame frame = StoredFrame::takeFrom(bytes);
        if (frame.structure)
            snapshot->structure = std::move(frame.structure);
        return std::move(frame.record);
    };
    Validator validator(m_header.bounds);
    // Apply the key frame and all frames before the requested one.
    for (; snapshot->framesReplayed <= index - chunk.firstIndex; ++snapshot->framesReplayed)
        validator.skip(next());
    const FrameRecord frame = next();
    snapshot->validation = validator.check(frame, snapshot->modelNames);
    snapshot->fillFrom(validator, frame);
    return snapshot;
}

History::RecordedFrames History::recordedFrames() const {
    const std::scoped_lock lock(m_mutex);
    RecordedFrames frames;
    frames.m_history = this;
    frames.m_extent = m_extent;
    frames.m_modelNames = m_modelNames;
    frames.m_chunks = m_store.chunks();
    frames.m_chunks.push_back(
        {m_openChunkFirst, m_openChunk.size(), std::make_shared<const ChunkStore::Storage>(m_openChunk)});
    return frames;
}

Result<> History::RecordedFrames::forEachFrame(const std::function<Result<>(const FrameRecord&)>& visit) const {
    bool needsKeyFrame = m_extent.first > 0;
    for (const ChunkStore::Chunk& chunk : m_chunks) {
        std::unique_lock lock(m_history->m_mutex);
        const auto stored = m_history->m_store.load(chunk);
        lock.unlock();
        if (!stored)
            return std::unexpected(stored.error());
        std::span<const std::byte> bytes = **stored;
        if (!std::exchange(needsKeyFrame, false))
            std::ignore = StoredFrame::takeFrom(bytes);
        while (!bytes.empty())
            if (auto visited = visit(StoredFrame::takeFrom(bytes).record); !visited)
                return visited;
    }
    return {};
}

} // namespace wadwright
