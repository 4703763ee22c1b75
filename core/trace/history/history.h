#pragma once

#include "core/trace/file/trace_format.h"
#include "core/trace/history/chunk_store.h"
#include "core/trace/history/frame_snapshot.h"
#include "core/trace/replay/replay.h"

#include <functional>
#include <mutex>

namespace wadwright {

/// A recording of the instance buffer, frame by frame, which the Timeline panel displays.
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

    /// Validates and appends a frame. If no cost is given, the size of the frame's writes counts as its upload size.
    void append(StoredFrame frame, std::span<const std::string> modelNames, std::optional<FrameCost> cost = {});
    /// Returns the last frame without replaying anything, or null if there is none. Only the appending thread may call
    /// it.
    [[nodiscard]] std::shared_ptr<const FrameSnapshot> latest() const;

    /// Sets the memory cap. The newest key frame and its changes are always kept, however low the cap is.
    void setCap(std::size_t bytes);
    [[nodiscard]] std::size_t bytesInMemory() const;

    [[nodiscard]] const TraceHeader& header() const { return m_header; }
    [[nodiscard]] Extent extent() const;
    /// Visits the summary of each frame in `range` that is still stored.
    void forEachSummary(Extent range, const std::function<void(std::size_t, const FrameSummary&)>& visit) const;
    /// Returns the first frame at or after `index` that has faults and either follows a valid frame or is the oldest
    /// frame.
    [[nodiscard]] std::optional<std::size_t> nextFaultStart(std::size_t index) const;
    [[nodiscard]] Result<std::shared_ptr<const FrameSnapshot>> snapshotAt(std::size_t index) const;

    /// A fixed copy of the frames that a history had at one time, for long-running work. It must not outlive the
    /// history.
    class RecordedFrames {
    public:
        [[nodiscard]] const TraceHeader& header() const { return m_history->header(); }
        [[nodiscard]] const std::vector<std::string>& modelNames() const { return m_modelNames; }
        [[nodiscard]] std::size_t count() const { return m_extent.end - m_extent.first; }
        /// Visits the frames in order. If older frames were discarded, it starts with a key frame that restores their
        /// state.
        [[nodiscard]] Result<> forEachFrame(const std::function<Result<>(const FrameRecord&)>& visit) const;

    private:
        friend History;
        const History* m_history = nullptr;
        Extent m_extent;
        std::deque<ChunkStore::Chunk> m_chunks;
        std::vector<std::string> m_modelNames;
    };
    [[nodiscard]] RecordedFrames recordedFrames() const;

private:
    [[nodiscard]] StoredFrame keyFrame() const;
    // `m_mutex` must be locked for `memoryUsage`, `enforceCap` and `fillSummary`.
    [[nodiscard]] std::size_t memoryUsage() const;
    void enforceCap();
    void fillSummary(FrameSnapshot& snapshot) const;

    TraceHeader m_header;

    // Only the appending thread uses these members.
    Validator m_validator;
    FrameRecord m_lastFrame;
    Verdict m_lastValidation;
    std::optional<LayoutStructure> m_structure;
    std::vector<InstanceKind> m_kinds; ///< Indexed by ModelId.
    std::size_t m_keyFrameBytes = 0;

    mutable std::mutex m_mutex;
    std::size_t m_memoryCap;
    ChunkStore m_store;
    ChunkStore::Storage m_openChunk; ///< The chunk that is being filled.
    std::size_t m_openChunkFirst = 0;
    Extent m_extent;
    std::deque<FrameSummary> m_summaries;
    std::deque<FaultStart> m_faultStarts;
    std::size_t m_faultStartBytes = 0;
    std::vector<std::string> m_modelNames;
};

} // namespace wadwright
