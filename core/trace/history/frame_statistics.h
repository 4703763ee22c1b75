#pragma once

#include "core/trace/history/buffer_spans.h"
#include "core/trace/history/frame_summary.h"
#include "core/trace/history/stored_frame.h"

#include <deque>

namespace wadwright {

/// A buffer's holes from one frame on, until they next change.
struct HolesFrom {
    std::size_t index = 0;
    Holes holes;
};

/// What a history keeps of all its frames at hand, for the Timeline's plots and lists.
class FrameStatistics {
public:
    struct Buffer {
        std::string name;
        std::deque<HolesFrom> holes; ///< This is empty if the frames do not tell where the buffer has holes.
    };

    /// Adds the frame with this index, which `state` has just applied.
    void add(std::size_t index, const FrameSummary& summary, const StoredFrame& frame, const EngineState& state,
             const Verdict& verdict, const SceneStructure& structure);
    /// Forgets the oldest frames, so that the frame with index `first` is the first one.
    void discardBefore(std::size_t first);

    [[nodiscard]] const FrameSummary& summaryAt(std::size_t index) const { return m_summaries[index - m_first]; }
    /// Returns the episodes and notes, sorted by their first frame.
    [[nodiscard]] const std::deque<RecordedEpisode>& episodes() const { return m_episodes; }
    [[nodiscard]] const std::vector<Buffer>& buffers() const { return m_buffers; }
    [[nodiscard]] const RecordedParts& parts() const { return m_parts; }
    [[nodiscard]] const CheckedCounts& checked() const { return m_checked; }
    /// Returns the median scale of the instances in the first frame that draws any.
    [[nodiscard]] std::optional<float> typicalScale() const { return m_typicalScale; }
    [[nodiscard]] std::size_t bytes() const { return m_summaries.size() * sizeof(FrameSummary) + m_otherBytes; }

private:
    void addEpisodes(std::size_t index, const FrameRecord& frame, const Verdict& verdict);
    void addHoles(std::size_t index, const StoredFrame& frame, const EngineState& state,
                  const SceneStructure& structure);

    std::size_t m_first = 0;
    std::deque<FrameSummary> m_summaries;
    std::deque<RecordedEpisode> m_episodes;
    std::map<std::uint64_t, std::size_t>
        m_episodeStarts; ///< The first index of each episode of the last frame, by serial.
    std::vector<Buffer> m_buffers;
    RecordedParts m_parts;
    CheckedCounts m_checked;
    std::optional<float> m_typicalScale;
    std::size_t m_otherBytes = 0;
};

} // namespace wadwright
