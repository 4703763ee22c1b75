#pragma once

#include "core/background/task_queue.h"
#include "core/trace/history/snapshot_comparison.h"
#include "core/trace/search/frame_filter.h"

#include <QObject>
#include <QTimer>

namespace wadwright {

/// The current position in a recording of frames. It either stays on a chosen frame or follows the latest frame.
class Playhead final : public QObject {
    Q_OBJECT

public:
    explicit Playhead(QObject* parent = nullptr);

    /// Switches to another history, which may be null, and follows its latest frame. `isLive` is true for the editor's
    /// own scene, whose frames this thread appends, and false for a trace file.
    void setHistory(std::shared_ptr<const History> history, bool isLive);
    /// Call this after frames were appended. In a live history, it moves the playhead to the latest frame.
    void framesAppended();

    [[nodiscard]] const std::shared_ptr<const History>& history() const { return m_history; }
    [[nodiscard]] bool isLive() const { return m_isLive; }
    [[nodiscard]] bool isFollowing() const { return m_isFollowing; }
    /// Returns the current frame, or null if there is none.
    [[nodiscard]] const std::shared_ptr<const FrameSnapshot>& snapshot() const { return m_snapshot; }
    /// Returns the matrices that changed slots in this frame because an entity was spawned or killed. While following
    /// the latest frame, they come from the last frame in which that happened.
    [[nodiscard]] const std::vector<SlotMove>& moves() const { return m_moves; }

    // Seeking and stepping pause playback.
    void seek(std::size_t index);
    void step(std::ptrdiff_t frames);
    void followLatestFrame();

    [[nodiscard]] const FrameFilter& filter() const { return m_filter; }
    void setFilter(const FrameFilter& filter);
    // These go to a frame that the filter accepts, or report that there is none.
    void seekToFirstFault();
    void seekToNextEpisode();
    /// Skips the episodes that are like one that has already begun.
    void seekToDifferentFault();
    /// The frames are searched on a worker thread.
    void seekToNextEvent();

    /// Playback goes through the recorded frames at 35 per second, and then follows the latest frame.
    [[nodiscard]] bool isPlaying() const { return m_isPlaying; }
    void setPlaying(bool playing);

Q_SIGNALS:
    /// This is emitted when the history, the current frame, the filter or the playback state changes.
    void changed();
    /// Says why the playhead could not go where it was asked to.
    void reported(const QString& message);

private:
    void seekToEpisode(std::size_t firstIndex, const std::function<bool(const RecordedEpisode&)>& accepts,
                       const QString& otherwise);
    void show(std::size_t index);
    void advance();

    std::shared_ptr<const History> m_history;
    bool m_isLive = true;
    bool m_isFollowing = true;
    bool m_isPlaying = true;
    std::shared_ptr<const FrameSnapshot> m_snapshot;
    std::vector<SlotMove> m_moves;
    FrameFilter m_filter;
    QTimer m_timer;
    Task m_search;
    TaskQueue m_tasks{this};
};

} // namespace wadwright
