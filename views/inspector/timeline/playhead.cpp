#include "views/inspector/timeline/playhead.h"

#include "core/base/tics.h"

#include <algorithm>

namespace wadwright {

Playhead::Playhead(QObject* parent) : QObject(parent) {
    m_timer.setInterval(1000 / ticsPerSecond);
    connect(&m_timer, &QTimer::timeout, this, &Playhead::advance);
}

void Playhead::setHistory(std::shared_ptr<const History> history, bool isLive) {
    m_history = std::move(history);
    m_isLive = isLive;
    m_snapshot.reset();
    m_moves.clear();
    follow();
}

void Playhead::framesAppended() {
    if (m_isLive || m_isFollowing)
        follow();
    else
        Q_EMIT changed();
}

void Playhead::follow() {
    m_timer.stop();
    m_isFollowing = true;
    m_isPlaying = m_isPlaying || !m_isLive;
    if (m_history && !m_history->extent().empty())
        show(m_history->extent().end - 1);
    Q_EMIT changed();
}

void Playhead::show(std::size_t index) {
    if (m_snapshot && m_snapshot->index == index)
        return;
    const auto snapshotAt = [this](std::size_t wanted) -> Result<std::shared_ptr<const FrameSnapshot>> {
        if (m_snapshot && m_snapshot->index == wanted)
            return m_snapshot;
        if (m_isLive && wanted + 1 == m_history->extent().end)
            return m_history->latest();
        return m_history->snapshotAt(wanted);
    };
    const auto snapshot = snapshotAt(index);
    if (!snapshot) {
        Q_EMIT failed(QString::fromStdString(snapshot.error().message));
        return;
    }
    const FrameSummary& summary = (*snapshot)->summary;
    const bool shapeChanged = summary.spawns + summary.kills > 0;
    if (shapeChanged || summary.clears || !m_isFollowing)
        m_moves.clear();
    if (shapeChanged && !summary.clears && index > 0)
        if (const auto before = snapshotAt(index - 1))
            m_moves = movesBetween(**before, **snapshot);
    m_snapshot = *snapshot;
}

void Playhead::seek(std::size_t index) {
    const History::Extent extent = m_history ? m_history->extent() : History::Extent{};
    if (extent.empty())
        return;
    index = std::clamp(index, extent.first, extent.end - 1);
    m_timer.stop();
    m_isPlaying = false;
    m_isFollowing = false;
    show(index);
    m_isFollowing = m_isLive && index + 1 == extent.end;
    Q_EMIT changed();
}

void Playhead::step(std::ptrdiff_t frames) {
    if (m_snapshot)
        seek(static_cast<std::size_t>(
            std::max<std::ptrdiff_t>(0, static_cast<std::ptrdiff_t>(m_snapshot->index) + frames)));
}

bool Playhead::seekToFault(bool next) {
    const auto index = m_snapshot ? m_history->nextFaultStart(next ? m_snapshot->index + 1 : 0) : std::nullopt;
    if (index)
        seek(*index);
    return index.has_value();
}

void Playhead::setPlaying(bool playing) {
    if (std::exchange(m_isPlaying, playing) == playing)
        return;
    m_isFollowing = m_isFollowing && m_isLive;
    playing && !m_isFollowing ? m_timer.start() : m_timer.stop();
    Q_EMIT changed();
}

void Playhead::advance() {
    if (!m_snapshot || m_snapshot->index + 2 >= m_history->extent().end) {
        follow();
        return;
    }
    show(std::max(m_snapshot->index + 1, m_history->extent().first));
    Q_EMIT changed();
}

} // namespace wadwright
