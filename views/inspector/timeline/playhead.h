#pragma once

#include "core/trace/history/history.h"
#include "core/trace/history/snapshot_comparison.h"

#include <QObject>
#include <QTimer>

namespace wadwright {

/// The current position in a history. It either stays on a chosen frame or follows the latest frame.
class Playhead final : public QObject {
    Q_OBJECT

public:
    explicit Playhead(QObject* parent = nullptr);

    /// Switches to another history, which may be null, and follows its latest frame. A live history is one that this
    /// thread appends to.
    void setHistory(std::shared_ptr<const History> history, bool isLive);
    /// Call this after frames were appended. In a live history, it moves the playhead to the latest frame.
    void framesAppended();

    [[nodiscard]] const std::shared_ptr<const History>& history() const { return m_history; }
    [[nodiscard]] bool isLive() const { return m_isLive; }
    [[nodiscard]] bool isFollowing() const { return m_isFollowing; }
    /// Returns the current frame, or null if there is none.
    [[nodiscard]] const std::shared_ptr<const FrameSnapshot>& snapshot() const { return m_snapshot; }
    /// Returns the matrices that the frame's spawns and kills moved to other slots. While following, they come from the
    /// last frame that had a spawn or a kill.
    [[nodiscard]] const std::vector<SlotMove>& moves() const { return m_moves; }

    /// `seek`, `step` and `seekToFault` pause playback.
    void seek(std::size_t index);
    void step(std::ptrdiff_t frames);
    /// Goes to the first frame with faults or, if `next` is set, to the next frame where faults begin. Returns false if
    /// there is none.
    bool seekToFault(bool next);
    void follow();

    /// Playback goes through the recorded frames at 35 per second, and then follows the latest frame.
    [[nodiscard]] bool isPlaying() const { return m_isPlaying; }
    void setPlaying(bool playing);

Q_SIGNALS:
    /// This is emitted when the history, the current frame or the playback state changes.
    void changed();
    void failed(const QString& cause);

private:
    void show(std::size_t index);
    void advance();

    std::shared_ptr<const History> m_history;
    bool m_isLive = true;
    bool m_isFollowing = true;
    bool m_isPlaying = true;
    std::shared_ptr<const FrameSnapshot> m_snapshot;
    std::vector<SlotMove> m_moves;
    QTimer m_timer;
};

} // namespace wadwright
