#include "core/trace/history/history.h"

#include "core/trace/history/restoring_frame.h"

#include <algorithm>

namespace wadwright {
namespace {

/// The minimum size of the changes between two key frames. Without it, the history of a scene with few instances would
/// consist largely of key frames.
constexpr std::size_t minChangeBytes = std::size_t{32} << 10U;

} // namespace

History::History(TraceHeader header, Overflow overflow, std::size_t cap)
    : m_header(std::move(header)), m_validator(m_header.bounds, m_header.validationOptions()), m_memoryCap(cap),
      m_store(overflow) {
    KeyFrame().appendTo(m_openChunk);
    m_keyFrameBytes = m_openChunk.size();
}

void History::append(StoredFrame frame, std::span<const std::string> modelNames, double layoutMilliseconds) {
    ChunkStore::Storage key;
    if (m_openChunk.size() - m_keyFrameBytes >= std::max(m_keyFrameBytes, minChangeBytes)) {
        KeyFrame{m_lastFrame.number, m_validator.state().saved(), m_structure}.appendTo(key);
        m_keyFrameBytes = key.size();
    }
    m_lastValidation = m_validator.check(frame.record, modelNames);
    m_structure.update(frame.structure);
    FrameSummary summary = FrameSummary::of(frame.record, m_validator.state(), m_lastValidation);
    summary.layoutMilliseconds = static_cast<float>(layoutMilliseconds);

    const std::scoped_lock lock(m_mutex);
    if (!key.empty())
        m_store.add(std::exchange(m_openChunkFirst, m_extent.end), std::exchange(m_openChunk, std::move(key)));
    frame.appendTo(m_openChunk);
    m_statistics.add(m_extent.end++, summary, frame, m_validator.state(), m_lastValidation, m_structure);
    if (modelNames.size() != m_modelNames.size())
        m_modelNames.assign(modelNames.begin(), modelNames.end());
    enforceCap();
    m_lastFrame = std::move(frame.record);
}

std::size_t History::memoryUsage() const {
    return m_store.bytesInMemory() + m_openChunk.capacity() + m_statistics.bytes();
}

void History::enforceCap() {
    while (memoryUsage() > m_memoryCap && m_store.freeOldest()) {
        m_extent.first = m_store.chunks().empty() ? m_openChunkFirst : m_store.chunks().front().firstIndex;
        m_statistics.discardBefore(m_extent.first);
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

std::vector<std::string> History::modelNames() const {
    const std::scoped_lock lock(m_mutex);
    return m_modelNames;
}

void History::forEachSummary(Extent range, const std::function<void(std::size_t, const FrameSummary&)>& visit) const {
    const std::scoped_lock lock(m_mutex);
    for (std::size_t index = std::max(range.first, m_extent.first); index < std::min(range.end, m_extent.end); ++index)
        visit(index, m_statistics.summaryAt(index));
}

std::optional<std::size_t> History::nextEpisode(std::size_t index,
                                                const std::function<bool(const RecordedEpisode&)>& accepts) const {
    const std::scoped_lock lock(m_mutex);
    for (const RecordedEpisode& recorded : m_statistics.episodes())
        if (const std::size_t start = std::max(recorded.firstIndex, m_extent.first);
            start >= index && accepts(recorded))
            return start;
    return std::nullopt;
}

std::shared_ptr<FrameSnapshot> History::beginSnapshot(std::size_t index) const {
    auto snapshot = std::make_shared<FrameSnapshot>(FrameSnapshot{
        .index = index, .header = m_header, .summary = m_statistics.summaryAt(index), .modelNames = m_modelNames});
    if (snapshot->summary.faults > 0 || snapshot->summary.hasNotes)
        for (const RecordedEpisode& recorded : m_statistics.episodes())
            if (recorded.firstIndex <= index && index < recorded.endIndex())
                snapshot->episodes.push_back(recorded);
    return snapshot;
}

std::shared_ptr<const FrameSnapshot> History::latest() const {
    const std::scoped_lock lock(m_mutex);
    if (m_extent.empty())
        return nullptr;
    const auto snapshot = beginSnapshot(m_extent.end - 1);
    snapshot->validation = m_lastValidation;
    snapshot->structure = m_structure;
    snapshot->fillFrom(m_validator.state(), m_lastFrame);
    return snapshot;
}

Result<std::shared_ptr<const FrameSnapshot>> History::snapshotAt(std::size_t index) const {
    std::unique_lock lock(m_mutex);
    if (index < m_extent.first || index >= m_extent.end)
        return fail("that frame is no longer in the history");
    auto snapshot = beginSnapshot(index);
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
    KeyFrame key = KeyFrame::takeFrom(bytes);
    snapshot->structure = std::move(key.structure);
    const auto next = [&] {
        StoredFrame frame = StoredFrame::takeFrom(bytes);
        snapshot->structure.update(frame.structure);
        return std::move(frame.record);
    };
    ValidationOptions options = m_header.validationOptions();
    options.findsEpisodes = false;
    Validator validator(m_header.bounds, options, EngineState(std::move(key.state)));
    for (; snapshot->framesReplayed < index - chunk.firstIndex; ++snapshot->framesReplayed) {
        // Some messages and the notes refer to the frame before, so that one is checked too if there are any.
        if (snapshot->framesReplayed + 1 == index - chunk.firstIndex && !snapshot->episodes.empty())
            std::ignore = validator.check(next(), snapshot->modelNames);
        else
            validator.skip(next());
    }
    const FrameRecord frame = next();
    snapshot->validation = validator.check(frame, snapshot->modelNames);
    snapshot->fillFrom(validator.state(), frame);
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

Result<std::shared_ptr<const ChunkStore::Storage>> History::RecordedFrames::load(const ChunkStore::Chunk& chunk) const {
    const std::scoped_lock lock(m_history->m_mutex);
    return m_history->m_store.load(chunk);
}

Result<> History::RecordedFrames::forEachFrame(const std::function<Result<>(const FrameRecord&)>& visit) const {
    for (const ChunkStore::Chunk& chunk : m_chunks) {
        const auto stored = load(chunk);
        if (!stored)
            return std::unexpected(stored.error());
        std::span<const std::byte> bytes = **stored;
        Result<> visited;
        if (chunk.firstIndex == m_extent.first && m_extent.first > 0)
            visited = visit(restoringFrameOf(KeyFrame::takeFrom(bytes)));
        else
            KeyFrame::skip(bytes);
        while (visited && !bytes.empty())
            visited = visit(StoredFrame::takeFrom(bytes).record);
        if (!visited)
            return visited;
    }
    return {};
}

Result<> History::RecordedFrames::replay(std::size_t first, const std::function<bool(const Step&)>& visit) const {
    first = std::max(first, m_extent.first);
    const auto start = std::prev(std::ranges::upper_bound(m_chunks, first, {}, &ChunkStore::Chunk::firstIndex));
    EngineState state;
    for (auto chunk = start; chunk != m_chunks.end(); ++chunk) {
        const auto stored = load(*chunk);
        if (!stored)
            return std::unexpected(stored.error());
        std::span<const std::byte> bytes = **stored;
        if (chunk == start)
            state = EngineState(KeyFrame::takeFrom(bytes).state);
        else
            KeyFrame::skip(bytes);
        for (std::size_t index = chunk->firstIndex; !bytes.empty(); ++index) {
            const FrameRecord frame = StoredFrame::takeFrom(bytes).record;
            state.apply(frame);
            if (index >= first && !visit({index, frame, state}))
                return {};
        }
    }
    return {};
}

} // namespace wadwright
