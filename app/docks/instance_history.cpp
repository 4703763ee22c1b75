#include "app/docks/instance_history.h"

#include "core/archive/file_io.h"
#include "core/base/guarded.h"
#include "core/base/text.h"
#include "core/save/overwrite_protection.h"
#include "core/scene/camera/viewpoint.h"
#include "core/trace/file/trace_writer.h"
#include "views/panels/text_formatting.h"

#include <QFileInfo>

namespace wadwright {
namespace {

Result<> writeTrace(const History::RecordedFrames& frames, const QString& path) {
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

InstanceHistory::InstanceHistory(MapSession& session) : m_session(session) {
    connect(&session, &MapSession::sceneReplaced, this, &InstanceHistory::onSceneReplaced);
    connect(&session, &MapSession::sceneChanged, this, [this] {
        if (std::exchange(m_hasNewFrames, false) && !m_feed)
            m_playhead.framesAppended();
    });
    connect(&session.simulation(), &Simulation::layoutChanged, this, [this] {
        if (m_feed && m_feed->state().isScenario)
            openTrace(m_feed->path(), m_overLevel);
    });
    connect(&m_playhead, &Playhead::changed, this, &InstanceHistory::showPlayhead);
    // An incomplete last line is normal while an engine is writing, so it is reported only after a delay.
    m_waitTimer.setSingleShot(true);
    m_waitTimer.setInterval(std::chrono::seconds(1));
    m_waitTimer.callOnTimeout(this, &InstanceHistory::warn);
    connect(&m_playhead, &Playhead::failed, &session, &MapSession::reported);
}

InstanceHistory::~InstanceHistory() {
    m_session.simulation().observeInstances({});
}

void InstanceHistory::onSceneReplaced(bool keptView) {
    const Scene& scene = *m_session.scene();
    std::vector<std::string> names;
    names.reserve(scene.models().size());
    for (ModelId model = 0; model < scene.models().size(); ++model)
        names.push_back(scene.models()[model].name);
    const bool isFirst = !m_recording;
    // Restarting the level continues the same recording. Another map needs a new recording, because the old frames
    // would show things inside its walls.
    if (!keptView || names != m_modelNames || scene.map().name != m_mapName) {
        m_modelNames = std::move(names);
        m_mapName = scene.map().name;
        m_recording = std::make_shared<History>(TraceHeader{.map = m_mapName}, History::Overflow::Discard, capBytes());
        m_recorder = {};
    }
    observe();
    if (!m_feed) {
        m_playhead.setHistory(m_isRecording ? m_recording : nullptr, true);
        return;
    }
    if (!keptView) {
        m_levelCamera.reset();
        m_traceTransform.reset();
        m_overLevel = m_overLevel || !isFirst || m_feed->state().history->header().map == m_mapName;
    }
    showPlayhead();
}

void InstanceHistory::observe() {
    if (!m_isRecording) {
        m_session.simulation().observeInstances({});
        return;
    }
    m_session.simulation().observeInstances(
        [this](const Layout& layout, std::vector<GameEvent> events, double milliseconds) {
            const auto number = static_cast<std::int64_t>(m_recording->extent().end);
            m_recorder.record(*m_recording, layout, {number, std::move(events)}, m_modelNames, milliseconds);
            m_hasNewFrames = true;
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
    m_opening = std::make_unique<TraceLoader>(path, m_session.simulation().layout(), capBytes());
    connect(m_opening.get(), &TraceLoader::changed, this,
            [this, feed = m_opening.get()](const TraceLoader::State& before) { onFeedChanged(*feed, before); });
    m_session.report(tr("Opening %1…").arg(QFileInfo(path).fileName()));
}

void InstanceHistory::onFeedChanged(TraceLoader& feed, const TraceLoader::State& before) {
    const TraceLoader::State& state = feed.state();
    const bool opens = &feed == m_opening.get() && state.history;
    if (opens) {
        m_feed = std::move(m_opening);
        m_overLevel = m_opensOverLevel || (!m_mapName.empty() && state.history->header().map == m_mapName);
    } else if (&feed == m_opening.get()) {
        // The feed is emitting a signal, so it cannot be deleted yet.
        m_opening.release()->deleteLater();
    }
    if (state.history != before.history) {
        m_traceTransform.reset();
        m_session.select({});
        m_playhead.setHistory(state.history, false);
    } else if (state.history) {
        m_playhead.framesAppended();
    }
    if (opens)
        Q_EMIT traceOpened();
    if (state.history && state.hasCaughtUp && !before.hasCaughtUp) {
        if (m_playhead.isFollowing()) {
            m_playhead.seekToFault(false);
            // Until now, the trace's transform was based on whichever frame had been read so far.
            m_traceTransform.reset();
            showPlayhead();
        }
        m_session.report(tr("Opened %1").arg(QFileInfo(feed.path()).fileName()));
    }
    if (state.history && state.waitingFor != before.waitingFor)
        m_waitTimer.start();
    if (opens || state.warnings != before.warnings)
        warn();
    if (state.error != before.error) {
        m_waitTimer.stop();
        m_hasReportedProblem = true;
        Q_EMIT failed(QString::fromStdString(state.error));
    }
}

void InstanceHistory::warn() {
    std::vector<std::string> warnings = m_feed ? m_feed->state().warnings : std::vector<std::string>();
    if (m_feed && !m_waitTimer.isActive() && !m_feed->state().waitingFor.empty())
        warnings.push_back(m_feed->state().waitingFor);
    if (std::exchange(m_hasReportedProblem, !warnings.empty()) || !warnings.empty())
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
    m_traceTransform.reset();
    showPlayhead();
}

std::optional<TraceTransform> InstanceHistory::traceTransformOf(const FrameSnapshot& snapshot) {
    if (!m_feed)
        return m_playhead.isFollowing() ? std::nullopt : std::optional(TraceTransform{});
    if (m_traceTransform && (!m_traceTransform->instanceBounds.empty() || snapshot.summary.instances == 0))
        return m_traceTransform;
    m_traceTransform = TraceTransform::of(m_feed->state().history->header(), snapshot, m_overLevel);
    if (!m_overLevel) {
        m_levelCamera = m_levelCamera.value_or(m_session.view().camera());
        m_session.view().setCamera(overviewOf(m_traceTransform->instanceBounds));
    }
    return m_traceTransform;
}

void InstanceHistory::showPlayhead() {
    m_session.simulation().setPlaying(m_playhead.isPlaying() && m_playhead.isFollowing() && !m_feed);
    if (m_session.scene()) {
        // A trace without frames still hides the scene's own instances.
        const auto snapshot =
            m_playhead.snapshot() || !m_feed ? m_playhead.snapshot() : std::make_shared<const FrameSnapshot>();
        const bool hadTransform = m_traceTransform.has_value();
        const auto traceTransform = snapshot ? traceTransformOf(*snapshot) : std::nullopt;
        const Inspection& shown = m_session.view().inspection();
        if (snapshot != shown.snapshot || traceTransform.has_value() != (shown.playback != nullptr) ||
            (m_feed && !hadTransform))
            m_session.view().showFrame(snapshot, traceTransform);
        if (showsLevel() && m_levelCamera)
            m_session.view().setCamera(*std::exchange(m_levelCamera, std::nullopt));
    }
    Q_EMIT changed();
}

void InstanceHistory::save(const QString& path) {
    const auto history = m_playhead.history();
    if (!history)
        return;
    m_saver.add([this, history, frames = history->recordedFrames(), path] {
        return [this, path, count = frames.count(), outcome = guarded([&] { return writeTrace(frames, path); })] {
            if (outcome)
                m_session.report(tr("Saved %1 frames to %2").arg(countText(count), path));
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
        parts << tr("waiting for more data");
    else if (m_feed && m_playhead.isFollowing())
        parts << tr("following");
    return parts.join(" · ");
}

} // namespace wadwright
