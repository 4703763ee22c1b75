#pragma once

#include "core/trace/history/chunk_store.h"
#include "core/trace/history/frame_snapshot.h"
#include "core/trace/history/frame_statistics.h"

#include <functional>
#include <mutex>

namespace wadwright {

/// A recording of an engine's buffers and draws, frame by frame, which the Timeline panel displays.
///
/// It stores validated frames as changes, with occasional key frames. A key frame is added once the changes since the
/// last one are larger than it. Key frames therefore take at most half of the memory, and seeking to any frame costs
/// about as much as reading two key frames. One thread may append while others read.
class History {
public:
    using Overflow = ChunkStore::Overflow;
    static constexpr std::size_t defaultCap = std::size_t{256} << 20U;

    /// A range of frame indices. Index 0 is the first frame ever appended, so discarding old frames raises `first`.
    struct Extent {
        std::size_t first = 0;
        std::size_t end = 0;

        [[nodiscard]] bool empty() const { return first == end; }
        friend bool operator==(Extent, Extent) = default;
    };

    History(TraceHeader header, Overflow overflow, std::size_t cap = defaultCap);

    /// Validates and appends a frame, whose labels must come from the header's pool.
    void append(StoredFrame frame, std::span<const std::string> modelNames, double layoutMilliseconds = 0);
    // Only the appending thread may call these two.
    /// Returns the last frame without replaying anything, or null if there is none.
    [[nodiscard]] std::shared_ptr<const FrameSnapshot> latest() const;
    [[nodiscard]] const EngineState& latestState() const { return m_validator.state(); }

    /// Sets the memory cap. The newest key frame and its changes are always kept, however low the cap is.
    void setCap(std::size_t bytes);
    [[nodiscard]] std::size_t bytesInMemory() const;
    [[nodiscard]] const TraceHeader& header() const { return m_header; }
    [[nodiscard]] Extent extent() const;
    [[nodiscard]] std::vector<std::string> modelNames() const;

    /// Calls `read` with the statistics, which do not change meanwhile, and returns its result.
    auto withStatistics(const auto& read) const {
        const std::scoped_lock lock(m_mutex);
        return read(m_statistics);
    }
    /// Visits the summary of each frame in `range` that is still stored.
    void forEachSummary(Extent range, const std::function<void(std::size_t, const FrameSummary&)>& visit) const;
    /// Finds the first episode from `index` on that satisfies `accepts`, and returns its first frame. An episode that
    /// began before the oldest frame counts as beginning there.
    [[nodiscard]] std::optional<std::size_t>
    nextEpisode(std::size_t index, const std::function<bool(const RecordedEpisode&)>& accepts) const;
    [[nodiscard]] Result<std::shared_ptr<const FrameSnapshot>> snapshotAt(std::size_t index) const;

    /// A fixed copy of the frames that a history had at one time, for long-running work. It must not outlive the
    /// history.
    class RecordedFrames {
    public:
        /// A frame, with the state after it. The state's allocations are those of the last key frame.
        struct Step {
            std::size_t index = 0;
            const FrameRecord& frame;
            const EngineState& state;
        };

        [[nodiscard]] const TraceHeader& header() const { return m_history->header(); }
        [[nodiscard]] const std::vector<std::string>& modelNames() const { return m_modelNames; }
        [[nodiscard]] Extent extent() const { return m_extent; }
        [[nodiscard]] std::size_t count() const { return m_extent.end - m_extent.first; }
        /// Visits the frames in order. If older frames were discarded, it starts with a frame that restores their
        /// state.
        [[nodiscard]] Result<> forEachFrame(const std::function<Result<>(const FrameRecord&)>& visit) const;
        /// Visits the frames from index `first` on, for as long as `visit` returns true.
        [[nodiscard]] Result<> replay(std::size_t first, const std::function<bool(const Step&)>& visit) const;

    private:
        friend History;

        [[nodiscard]] Result<std::shared_ptr<const ChunkStore::Storage>> load(const ChunkStore::Chunk& chunk) const;

        const History* m_history = nullptr;
        Extent m_extent;
        std::deque<ChunkStore::Chunk> m_chunks;
        std::vector<std::string> m_modelNames;
    };
    [[nodiscard]] RecordedFrames recordedFrames() const;

private:
    // `m_mutex` must be locked for these.
    [[nodiscard]] std::size_t memoryUsage() const;
    void enforceCap();
    [[nodiscard]] std::shared_ptr<FrameSnapshot> beginSnapshot(std::size_t index) const;

    TraceHeader m_header;

    // Only the appending thread uses these members.
    Validator m_validator;
    FrameRecord m_lastFrame;
    Verdict m_lastValidation;
    SceneStructure m_structure;
    std::size_t m_keyFrameBytes = 0;

    mutable std::mutex m_mutex;
    std::size_t m_memoryCap;
    ChunkStore m_store;
    ChunkStore::Storage m_openChunk; ///< The chunk that is being filled.
    std::size_t m_openChunkFirst = 0;
    Extent m_extent;
    FrameStatistics m_statistics;
    std::vector<std::string> m_modelNames;
};

} // namespace wadwright
