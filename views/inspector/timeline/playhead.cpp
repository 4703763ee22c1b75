#include "views/inspector/timeline/playhead.h"

#include "core/base/tics.h"

#include <algorithm>

namespace wadwright {

Playhead::Playhead(QObject* parent) : QObject(parent) {
    m_timer.setInterval(1000 / ticsPerSecond);
    connect(&m_timer, &QTimer::timeout, this, &Playhead::advance);
}

void Playhead::setHistory(std::shared_ptr<const History> history, bool isLive) {
    m_search.cancel();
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
        Q_EMIT reported(QString::fromStdString(snapshot.error().message));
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

void Playhead::setFilter(const FrameFilter& filter) {
    if (std::exchange(m_filter, filter) != filter)
        Q_EMIT changed();
}

void Playhead::seekToEpisode(std::size_t firstIndex, const std::function<bool(const RecordedEpisode&)>& accepts,
                             const QString& otherwise) {
    const auto isWanted = [&](const RecordedEpisode& recorded) {
        return !recorded.isNote() && m_filter.accepts(recorded) && accepts(recorded);
    };
    if (const auto index = m_snapshot ? m_history->nextEpisode(firstIndex, isWanted) : std::nullopt)
        seek(*index);
    else
        Q_EMIT reported(m_filter.empty() ? otherwise : tr("%1 that the filter accepts").arg(otherwise));
}

void Playhead::seekToFirstFault() {
    seekToEpisode(0, [](const RecordedEpisode&) { return true; }, tr("No frame has a fault"));
}

void Playhead::seekToNextEpisode() {
    seekToEpisode(
        m_snapshot ? m_snapshot->index + 1 : 0, [](const RecordedEpisode&) { return true; },
        tr("No later frame begins an episode"));
}

void Playhead::seekToDifferentFault() {
    const std::size_t current = m_snapshot ? m_snapshot->index : 0;
    // Every kind of episode up to the current frame counts as seen.
    std::vector<Episode> seen;
    const auto isNew = [&seen](const RecordedEpisode& recorded) {
        return std::ranges::none_of(seen, [&](const Episode& episode) { return areAlike(episode, recorded.episode); });
    };
    if (m_history)
        m_history->withStatistics([&](const FrameStatistics& statistics) {
            for (const RecordedEpisode& recorded : statistics.episodes())
                if (recorded.firstIndex <= current && isNew(recorded))
                    seen.push_back(recorded.episode);
        });
    seekToEpisode(current + 1, isNew, tr("No later frame has a different fault"));
}

void Playhead::seekToNextEvent() {
    m_search.cancel();
    if (!m_snapshot)
        return;
    m_search = m_tasks.start(
        [this, history = m_history, first = m_snapshot->index + 1, filter = m_filter](const std::stop_token& stop) {
            return [this, found = findEvent(history->recordedFrames(), first, filter, stop)] {
                if (found && found->has_value())
                    seek(**found);
                else
                    Q_EMIT reported(found ? tr("No later frame has such an event")
                                          : QString::fromStdString(found.error().message));
            };
        },
        [this](const Error& error) { Q_EMIT reported(QString::fromStdString(error.message)); });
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
