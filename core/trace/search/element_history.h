#pragma once

#include "core/trace/history/history.h"

#include <stop_token>

namespace wadwright {

/// Everything that has happened to one element of a buffer: who allocated, wrote, uploaded and freed it, and when.
class ElementHistory {
public:
    /// Only this many of the latest entries are kept.
    static constexpr std::size_t maxEntries = 2000;

    enum class Action { Allocated, Freed, MovedHere, MovedAway, Written, Uploaded, Discarded, Killed, Hidden, Shown };

    struct Entry {
        Action action = Action::Written;
        std::string detail;
        std::string source;
        std::size_t index = 0; ///< The first frame's index in the history.
        std::int64_t firstFrame = 0;
        std::int64_t lastFrame = 0;
        std::uint64_t times = 1; ///< Equal writes or uploads in consecutive frames make one entry.
        std::size_t lastIndex = 0;
    };

    ElementHistory(BufferId buffer, std::uint32_t element) : m_buffer(buffer), m_element(element) {}

    /// Reads the frames that earlier calls have not read.
    [[nodiscard]] Result<> read(const History::RecordedFrames& frames, const std::stop_token& stop = {});

    [[nodiscard]] const std::deque<Entry>& entries() const { return m_entries; }
    /// Returns the index of the frame after the last one that was read.
    [[nodiscard]] std::size_t end() const { return m_end; }

private:
    using Step = History::RecordedFrames::Step;

    void add(const Step& step, Action action, std::string detail, Label source);
    void readEvents(const Step& step, std::span<const std::string> modelNames);
    void readHeap(const Step& step, std::span<const std::string> modelNames);
    void readWrites(const Step& step, const History::RecordedFrames& frames);
    /// Finds the entity whose matrix the slot now holds, and describes the slot's contents.
    std::string describeSlot(const Step& step, const History::RecordedFrames& frames);

    BufferId m_buffer;
    std::uint32_t m_element;
    std::deque<Entry> m_entries;
    std::size_t m_end = 0;
    bool m_exists = false; ///< Whether the buffer is long enough to have the element.
    std::map<TraceId, Allocation> m_allocations;
    std::optional<TraceId> m_occupant; ///< The entity whose matrix the slot holds.
};

[[nodiscard]] std::string_view nameOf(ElementHistory::Action action);

} // namespace wadwright
