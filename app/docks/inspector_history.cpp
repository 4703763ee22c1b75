#include "app/docks/inspector_history.h"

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
    if (auto overwriteCheck = checkNotWadOrArchive(path); !overwriteCheck)
        return overwriteCheck;
    return streamToFile(path, [&](const FileSink& write) {
        TraceWriter writer;
        return write(traceLineOf(frames.header())).and_then([&] {
            return frames.forEachFrame(
                [&](const FrameRecord& frame) { return write(writer.lineOf(frame, frames.modelNames())); });
        });
    });
}

} // namespace

InspectorHistory::InspectorHistory(MapSession& session) : m_session(session) {
    connect(&session, &MapSession::sceneReplaced, this, &InspectorHistory::onSceneReplaced);
    connect(&m_live, &LiveRecording::framesAppended, this, [this] {
        if (!m_trace)
            m_playhead.framesAppended();
    });
    connect(&session.simulation(), &Simulation::layoutChanged, this, [this] {
        if (m_trace && m_trace->state().isScenario)
            openTrace(m_trace->path(), m_isTraceOverLevel);
    });
    connect(&m_playhead, &Playhead::changed, this, &InspectorHistory::showPlayheadFrame);
    // An incomplete last line is normal while an engine is writing, so it is reported only after a delay.
    m_incompleteLineTimer.setSingleShot(true);
    m_incompleteLineTimer.setInterval(std::chrono::seconds(1));
    m_incompleteLineTimer.callOnTimeout(this, &InspectorHistory::emitWarnings);
    connect(&m_playhead, &Playhead::reported, &session, &MapSession::reported);
}

void InspectorHistory::onSceneReplaced(bool keptView) {
    const bool isFirstScene = !m_live.history();
    m_mapName = m_session.scene()->map().name;
    m_live.followScene(keptView, memoryLimitBytes());
    if (!m_trace) {
        showLiveHistory();
        return;
    }
    if (!keptView) {
        m_levelCamera.reset();
        m_traceTransform.reset();
        m_isTraceOverLevel = m_isTraceOverLevel || !isFirstScene || m_trace->state().history->header().map == m_mapName;
    }
    // Opening a map replaces the window's warnings with the map's own.
    if (!m_trace->state().warnings.empty())
        QMetaObject::invokeMethod(this, &InspectorHistory::emitWarnings, Qt::QueuedConnection);
    showPlayheadFrame();
}

void InspectorHistory::showLiveHistory() {
    m_playhead.setHistory(m_live.isRecording() ? m_live.history() : nullptr, true);
}

void InspectorHistory::setRecording(bool on) {
    if (m_live.isRecording() == on)
        return;
    m_live.setRecording(on);
    if (!m_trace)
        showLiveHistory();
}

void InspectorHistory::setMemoryLimitMebibytes(int cap) {
    m_memoryLimitMebibytes = cap;
    for (const auto& history : {m_live.history(), m_trace ? m_trace->state().history : nullptr})
        if (history)
            history->setCap(memoryLimitBytes());
    Q_EMIT changed();
}

void InspectorHistory::openTrace(const QString& path, bool overLevel) {
    m_opensOverLevel = overLevel;
    m_pendingTrace = std::make_unique<TraceLoader>(path, m_session.simulation().layout(), memoryLimitBytes());
    connect(
        m_pendingTrace.get(), &TraceLoader::changed, this,
        [this, loader = m_pendingTrace.get()](const TraceLoader::State& before) { onLoaderChanged(*loader, before); });
    m_session.report(tr("Opening %1…").arg(QFileInfo(path).fileName()));
}

void InspectorHistory::onLoaderChanged(TraceLoader& loader, const TraceLoader::State& before) {
    const TraceLoader::State& state = loader.state();
    const bool hasJustOpened = &loader == m_pendingTrace.get() && state.history;
    if (hasJustOpened) {
        m_trace = std::move(m_pendingTrace);
        m_isTraceOverLevel = m_opensOverLevel || (!m_mapName.empty() && state.history->header().map == m_mapName);
    } else if (&loader == m_pendingTrace.get()) {
        // The loader is emitting a signal, so it cannot be deleted yet.
        m_pendingTrace.release()->deleteLater();
    }
    if (state.history != before.history) {
        m_traceTransform.reset();
        m_session.select({});
        m_playhead.setHistory(state.history, false);
    } else if (state.history) {
        m_playhead.framesAppended();
    }
    if (hasJustOpened)
        Q_EMIT traceOpened();
    if (state.history && state.hasCaughtUp && !before.hasCaughtUp) {
        if (m_playhead.isFollowing()) {
            if (const auto first = state.history->nextEpisode(0, std::not_fn(&RecordedEpisode::isNote)))
                m_playhead.seek(*first);
            // Until now, the trace's transform was based on whichever frame had been read so far.
            m_traceTransform.reset();
            showPlayheadFrame();
        }
        m_session.report(tr("Opened %1").arg(QFileInfo(loader.path()).fileName()));
    }
    if (state.history && state.waitingFor != before.waitingFor)
        m_incompleteLineTimer.start();
    if (hasJustOpened || state.warnings != before.warnings)
        emitWarnings();
    if (state.error != before.error) {
        m_incompleteLineTimer.stop();
        m_hasReportedProblem = true;
        Q_EMIT failed(QString::fromStdString(state.error));
    }
}

void InspectorHistory::emitWarnings() {
    std::vector<std::string> warnings = m_trace ? m_trace->state().warnings : std::vector<std::string>();
    if (m_trace && !m_incompleteLineTimer.isActive() && !m_trace->state().waitingFor.empty())
        warnings.push_back(m_trace->state().waitingFor);
    if (std::exchange(m_hasReportedProblem, !warnings.empty()) || !warnings.empty())
        Q_EMIT warned(warnings);
}

void InspectorHistory::closeTrace() {
    m_pendingTrace.reset();
    if (!std::exchange(m_trace, nullptr))
        return;
    showLiveHistory();
    m_playhead.setPlaying(true);
    emitWarnings();
}

void InspectorHistory::setShowsLevel(bool on) {
    if (!m_trace || std::exchange(m_isTraceOverLevel, on) == on)
        return;
    m_traceTransform.reset();
    showPlayheadFrame();
}

std::optional<TraceTransform> InspectorHistory::traceTransformOf(const FrameSnapshot& snapshot) {
    if (!m_trace)
        return m_playhead.isFollowing() ? std::nullopt : std::optional(TraceTransform{});
    if (m_traceTransform && (!m_traceTransform->instanceBounds.empty() || snapshot.summary.instances == 0))
        return m_traceTransform;
    const auto typicalScale = m_trace->state().history->withStatistics(
        [](const FrameStatistics& statistics) { return statistics.typicalScale(); });
    m_traceTransform = TraceTransform::of(snapshot, m_isTraceOverLevel, typicalScale.value_or(1));
    if (!m_isTraceOverLevel) {
        m_levelCamera = m_levelCamera.value_or(m_session.view().camera());
        m_session.view().setCamera(overviewOf(m_traceTransform->instanceBounds));
    }
    return m_traceTransform;
}

void InspectorHistory::showPlayheadFrame() {
    m_session.simulation().setPlaying(m_playhead.isPlaying() && m_playhead.isFollowing() && !m_trace);
    if (m_session.scene()) {
        // A trace without frames still hides the scene's own instances.
        const auto snapshot =
            m_playhead.snapshot() || !m_trace
                ? m_playhead.snapshot()
                : std::make_shared<const FrameSnapshot>(FrameSnapshot{.header = m_trace->state().history->header()});
        const bool hadTransform = m_traceTransform.has_value();
        const auto traceTransform = snapshot ? traceTransformOf(*snapshot) : std::nullopt;
        const InspectorState& shown = m_session.view().inspectorState();
        if (snapshot != shown.snapshot || traceTransform.has_value() != (shown.playback != nullptr) ||
            (m_trace && !hadTransform))
            m_session.view().showFrame(snapshot, traceTransform);
        if (showsLevel() && m_levelCamera)
            m_session.view().setCamera(*std::exchange(m_levelCamera, std::nullopt));
    }
    Q_EMIT changed();
}

void InspectorHistory::save(const QString& path) {
    const auto history = m_playhead.history();
    if (!history)
        return;
    m_saveQueue.add([this, history, frames = history->recordedFrames(), path] {
        return [this, path, count = frames.count(), outcome = guarded([&] { return writeTrace(frames, path); })] {
            if (outcome)
                m_session.report(tr("Saved %1 frames to %2").arg(countText(count), path));
            else
                Q_EMIT failed(QString::fromStdString(outcome.error().message));
        };
    });
}

QString InspectorHistory::traceName() const {
    return m_trace ? QFileInfo(m_trace->path()).fileName() : QString();
}

QString InspectorHistory::sourceText() const {
    const auto& history = m_playhead.history();
    if (!history)
        return {};
    const History::Extent extent = history->extent();
    QStringList parts{m_trace                    ? traceName()
                      : m_playhead.isFollowing() ? tr("Live")
                                                 : tr("Recorded"),
                      extent.end - extent.first == 1 ? tr("1 frame")
                                                     : tr("%1 frames").arg(countText(extent.end - extent.first)),
                      bytesText(history->bytesInMemory())};
    if (const std::string& map = history->header().map;
        m_isTraceOverLevel && m_trace && !map.empty() && upperCased(map) != m_mapName)
        parts << tr("recorded in %1, not in this map").arg(QString::fromStdString(map));
    if (m_trace && !m_trace->state().hasCaughtUp)
        parts << tr("reading, %1%").arg(m_trace->state().percentRead);
    else if (m_trace && !m_trace->state().error.empty())
        parts << tr("the rest is unreadable");
    else if (m_trace && !m_trace->state().waitingFor.empty())
        parts << tr("waiting for more data");
    else if (m_trace && m_playhead.isFollowing())
        parts << tr("following");
    return parts.join(" · ");
}

} // namespace wadwright
