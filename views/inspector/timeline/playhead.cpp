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
    followLatestFrame();
}

void Playhead::framesAppended() {
    if (m_isLive || m_isFollowing)
        followLatestFrame();
    else
        Q_EMIT changed();
}

void Playhead::followLatestFrame() {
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
    const auto snapshotAt = [this](std::size_t frameIndex) -> Result<std::shared_ptr<const FrameSnapshot>> {
        if (m_snapshot && m_snapshot->index == frameIndex)
            return m_snapshot;
        if (m_isLive && frameIndex + 1 == m_history->extent().end)
            return m_history->latest();
        return m_history->snapshotAt(frameIndex);
    };
    const auto snapshot = snapshotAt(index);
    if (!snapshot) {
        Q_EMIT failed(QString::fromStdString(snapshot.error().message));
        return;
    }
    const FrameSummary& summary = (*snapshot)->summary;
    const bool hasSpawnsOrKills = summary.spawns + summary.kills > 0;
    if (hasSpawnsOrKills || summary.removesAllEntities || !m_isFollowing)
        m_moves.clear();
    if (hasSpawnsOrKills && !summary.removesAllEntities && index > 0)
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

bool Playhead::seekToFaultFrom(std::size_t firstIndex) {
    const auto index = m_snapshot ? m_history->nextFaultStart(firstIndex) : std::nullopt;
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
        followLatestFrame();
        return;
    }
    show(std::max(m_snapshot->index + 1, m_history->extent().first));
    Q_EMIT changed();
}

} // namespace wadwright
