#include "app/window/instance_history.h"

#include "core/archive/replaced_contents.h"
#include "core/archive/save_file.h"
#include "core/base/guarded.h"
#include "core/base/text.h"
#include "core/scene/viewpoint.h"
#include "core/trace/writer.h"
#include "views/panels/wording.h"

#include <QFileInfo>

namespace wadwright {
namespace {

Result<> writeTrace(const History::Snapshot& frames, const QString& path) {
    if (auto isFree = checkNotWadOrArchive(path); !isFree)
        return isFree;
    return streamToFile(path, [&](const FileSink& write) {
        return write(traceLineOf(frames.header())).and_then([&] {
            return frames.forEachFrame(
                [&](const FrameRecord& frame) { return write(traceLineOf(frame, frames.modelNames())); });
        });
    });
}

} // namespace

InstanceHistory::InstanceHistory(LiveScene& live) : m_live(live) {
    connect(&live, &LiveScene::sceneReplaced, this, &InstanceHistory::followScene);
    connect(&live, &LiveScene::sceneChanged, this, [this] {
        if (std::exchange(m_hasGrown, false) && !m_feed)
            m_playhead.grew();
    });
    connect(&live, &LiveScene::layoutChanged, this, [this] {
        if (m_feed && m_feed->state().isScenario)
            openTrace(m_feed->path(), m_overLevel);
    });
    connect(&m_playhead, &Playhead::changed, this, &InstanceHistory::showPlayhead);
    // A line that an engine is in the middle of is no news. One that stays unfinished is.
    m_waitTimer.setSingleShot(true);
    m_waitTimer.setInterval(std::chrono::seconds(1));
    m_waitTimer.callOnTimeout(this, &InstanceHistory::warn);
    connect(&m_playhead, &Playhead::failed, &live, &LiveScene::reported);
}

InstanceHistory::~InstanceHistory() {
    m_live.observeInstances({});
}

void InstanceHistory::followScene(bool keptView) {
    const Scene& scene = *m_live.scene();
    std::vector<std::string> names;
    names.reserve(scene.models().size());
    for (ModelId model = 0; model < scene.models().size(); ++model)
        names.push_back(scene.models()[model].name);
    const bool isFirst = !m_recording;
    // A restart is a new floor of the same story. On another map, the old frames would show things in walls.
    if (!keptView || names != m_modelNames || scene.map().name != m_mapName) {
        m_modelNames = std::move(names);
        m_mapName = scene.map().name;
        m_recording = std::make_shared<History>(TraceHeader{.map = m_mapName}, History::Overflow::Forget, capBytes());
        m_recorder = {};
    }
    observe();
    if (!m_feed) {
        m_playhead.setHistory(m_isRecording ? m_recording : nullptr, true);
        return;
    }
    if (!keptView) {
        m_levelCamera.reset();
        m_staging.reset();
        m_overLevel = m_overLevel || !isFirst || m_feed->state().history->header().map == m_mapName;
    }
    showPlayhead();
}

void InstanceHistory::observe() {
    if (!m_isRecording) {
        m_live.observeInstances({});
        return;
    }
    m_live.observeInstances([this](const Layout& layout, std::vector<GameEvent> events, double milliseconds) {
        const auto number = static_cast<std::int64_t>(m_recording->extent().end);
        m_recorder.record(*m_recording, layout, {number, std::move(events)}, m_modelNames, milliseconds);
        m_hasGrown = true;
    });
}

void InstanceHistory::setRecording(bool on) {
    if (std::exchange(m_isRecording, on) == on)
        return;
    observe();
    if (!m_feed)
        m_playhead.setHistory(on ? m_recording : nullptr, true);
}

void InstanceHistory::setCapMebibytes(int cap) {
    m_capMebibytes = cap;
    for (const auto& history : {m_recording, m_feed ? m_feed->state().history : nullptr})
        if (history)
            history->setCap(capBytes());
    Q_EMIT changed();
}

void InstanceHistory::openTrace(const QString& path, bool overLevel) {
    m_opensOverLevel = overLevel;
    m_opening = std::make_unique<TraceFeed>(path, m_live.layout(), capBytes());
    connect(m_opening.get(), &TraceFeed::changed, this,
            [this, feed = m_opening.get()](const TraceFeed::State& before) { hear(*feed, before); });
    Q_EMIT m_live.reported(tr("Opening %1…").arg(QFileInfo(path).fileName()));
}

void InstanceHistory::hear(TraceFeed& feed, const TraceFeed::State& before) {
    const TraceFeed::State& state = feed.state();
    const bool opens = &feed == m_opening.get() && state.history;
    if (opens) {
        m_feed = std::move(m_opening);
        m_overLevel = m_opensOverLevel || (!m_mapName.empty() && state.history->header().map == m_mapName);
    } else if (&feed == m_opening.get()) {
        // It is in the middle of a signal.
        m_opening.release()->deleteLater();
    }
    if (state.history != before.history) {
        m_staging.reset();
        m_live.select({});
        m_playhead.setHistory(state.history, false);
    } else if (state.history) {
        m_playhead.grew();
    }
    if (opens)
        Q_EMIT traceOpened();
    if (state.history && state.hasCaughtUp && !before.hasCaughtUp) {
        if (m_playhead.isFollowing()) {
            m_playhead.toBadFrame(false);
            // Until now, it was staged for whichever frame the reading had reached.
            m_staging.reset();
            showPlayhead();
        }
        Q_EMIT m_live.reported(tr("Opened %1").arg(QFileInfo(feed.path()).fileName()));
    }
    if (state.history && state.waitingFor != before.waitingFor)
        m_waitTimer.start();
    if (opens || state.warnings != before.warnings)
        warn();
    if (state.error != before.error) {
        m_waitTimer.stop();
        m_hasComplained = true;
        Q_EMIT failed(QString::fromStdString(state.error));
    }
}

void InstanceHistory::warn() {
    std::vector<std::string> warnings = m_feed ? m_feed->state().warnings : std::vector<std::string>();
    if (m_feed && !m_waitTimer.isActive() && !m_feed->state().waitingFor.empty())
        warnings.push_back(m_feed->state().waitingFor);
    if (std::exchange(m_hasComplained, !warnings.empty()) || !warnings.empty())
        Q_EMIT warned(warnings);
}

void InstanceHistory::closeTrace() {
    m_opening.reset();
    if (!std::exchange(m_feed, nullptr))
        return;
    m_playhead.setHistory(m_isRecording ? m_recording : nullptr, true);
    m_playhead.setPlaying(true);
    warn();
}

void InstanceHistory::setShowsLevel(bool on) {
    if (!m_feed || std::exchange(m_overLevel, on) == on)
        return;
    m_staging.reset();
    showPlayhead();
}

std::optional<Staging> InstanceHistory::stagingOf(const Moment& moment) {
    if (!m_feed)
        return m_playhead.isFollowing() ? std::nullopt : std::optional(Staging{});
    if (m_staging && (!m_staging->crowd.empty() || moment.summary.instances == 0))
        return m_staging;
    m_staging = Staging::of(m_feed->state().history->header(), moment, m_overLevel);
    if (!m_overLevel) {
        m_levelCamera = m_levelCamera.value_or(m_live.camera());
        m_live.setCamera(overviewOf(m_staging->crowd));
    }
    return m_staging;
}

void InstanceHistory::showPlayhead() {
    m_live.setPlaying(m_playhead.isPlaying() && m_playhead.isFollowing() && !m_feed);
    if (m_live.scene()) {
        // A trace without frames still hides the scene's own instances.
        const auto moment = m_playhead.moment() || !m_feed ? m_playhead.moment() : std::make_shared<const Moment>();
        const bool wasStaged = m_staging.has_value();
        const auto staging = moment ? stagingOf(*moment) : std::nullopt;
        const Inspection& shown = m_live.inspection();
        if (moment != shown.moment || staging.has_value() != (shown.reenactment != nullptr) || (m_feed && !wasStaged))
            m_live.show(moment, staging);
        if (showsLevel() && m_levelCamera)
            m_live.setCamera(*std::exchange(m_levelCamera, std::nullopt));
    }
    Q_EMIT changed();
}

void InstanceHistory::save(const QString& path) {
    const auto history = m_playhead.history();
    if (!history)
        return;
    m_saver.add([this, history, frames = history->snapshot(), path] {
        return [this, path, count = frames.count(), outcome = guarded([&] { return writeTrace(frames, path); })] {
            if (outcome)
                Q_EMIT m_live.reported(tr("Saved %1 frames to %2").arg(countText(count), path));
            else
                Q_EMIT failed(QString::fromStdString(outcome.error().message));
        };
    });
}

QString InstanceHistory::sourceText() const {
    const auto& history = m_playhead.history();
    if (!history)
        return {};
    const History::Extent extent = history->extent();
    QStringList parts{m_feed                     ? QFileInfo(m_feed->path()).fileName()
                      : m_playhead.isFollowing() ? tr("Live")
                                                 : tr("Recorded"),
                      extent.end - extent.first == 1 ? tr("1 frame")
                                                     : tr("%1 frames").arg(countText(extent.end - extent.first)),
                      bytesText(history->bytesInMemory())};
    if (const std::string& map = history->header().map;
        m_overLevel && m_feed && !map.empty() && upperCased(map) != m_mapName)
        parts << tr("recorded in %1, not in this map").arg(QString::fromStdString(map));
    if (m_feed && !m_feed->state().hasCaughtUp)
        parts << tr("reading, %1%").arg(m_feed->state().percentRead);
    else if (m_feed && !m_feed->state().error.empty())
        parts << tr("the rest is unreadable");
    else if (m_feed && !m_feed->state().waitingFor.empty())
        parts << tr("waiting for the rest");
    else if (m_feed && m_playhead.isFollowing())
        parts << tr("following");
    return parts.join(" · ");
}

} // namespace wadwright
