#include "views/inspector/timeline/trace_loader.h"

#include "core/base/guarded.h"
#include "core/trace/file/trace_reader.h"
#include "core/trace/history/history_recorder.h"
#include "core/trace/replay/replay.h"

#include <QFile>
#include <QFileInfo>

namespace wadwright {
namespace {

constexpr std::chrono::milliseconds pollInterval{60};

/// Returns whether the trace has events but no buffer data. It reads up to the first frame that has buffer data.
bool isScenario(const std::filesystem::path& path, const std::stop_token& stop) {
    auto reader = TraceReader::open(path, TraceParts::All, TraceEnd::Growing);
    bool hasEvents = false;
    while (reader && !stop.stop_requested()) {
        const auto frame = reader->next();
        if (!frame || !frame->has_value())
            break;
        if ((*frame)->tellsOfBuffer())
            return false;
        hasEvents = hasEvents || !(*frame)->events.empty();
    }
    return hasEvents;
}

} // namespace

bool isTrace(const QString& path) {
    QFile file(path);
    if (path.endsWith(".jsonl", Qt::CaseInsensitive) || path.endsWith(".ndjson", Qt::CaseInsensitive))
        return true;
    const QByteArray start =
        QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(1024) : QByteArray();
    return start.left(16).contains('{') && start.contains(traceFormatName);
}

TraceLoader::TraceLoader(const QString& path, LayoutKind scenarioLayout, std::size_t cap) : m_path(path) {
    m_poll.callOnTimeout(this, [this] {
        std::unique_lock lock(m_mutex);
        const State before = std::exchange(m_displayedState, m_latest);
        lock.unlock();
        if (m_displayedState != before)
            Q_EMIT changed(before);
    });
    m_poll.start(pollInterval);
    m_tasks.start([this, scenarioLayout, cap](const std::stop_token& stop) {
        Result<> outcome;
        while (outcome && !stop.stop_requested()) {
            const auto finished = guarded([&] { outcome = read(scenarioLayout, cap, stop); });
            if (!finished)
                outcome = failIn(m_path.toStdString(), finished.error());
        }
        const std::scoped_lock lock(m_mutex);
        m_latest.hasCaughtUp = true;
        m_latest.error = outcome ? "" : outcome.error().message;
        return nullptr;
    });
}

void TraceLoader::publish(const State& state) {
    const std::scoped_lock lock(m_mutex);
    m_latest = state;
}

Result<> TraceLoader::read(LayoutKind scenarioLayout, std::size_t cap, const std::stop_token& stop) {
    const std::filesystem::path path = QFileInfo(m_path).filesystemFilePath();
    State state{.isScenario = isScenario(path, stop)};
    auto reader = TraceReader::open(path, state.isScenario ? TraceParts::Events : TraceParts::All, TraceEnd::Growing);
    if (!reader)
        return std::unexpected(reader.error());
    state.history = std::make_shared<History>(state.isScenario ? replayHeaderOf(reader->header()) : reader->header(),
                                              History::Overflow::Spill, cap);
    const auto layout = makeLayout(scenarioLayout);
    Replay replay(*layout);
    HistoryRecorder recorder;
    std::uint64_t size = reader->fileSize();
    while (!stop.stop_requested() && !reader->restarted()) {
        auto frame = reader->next();
        if (!frame)
            return std::unexpected(frame.error());
        if (frame->has_value() && state.isScenario) {
            const FrameCost cost = replay.play((*frame)->events);
            state.history->append(recorder.record(*layout, std::move(**frame), *reader->header().labels),
                                  reader->modelNames(), cost.milliseconds);
        } else if (frame->has_value()) {
            state.history->append({std::move(**frame)}, reader->modelNames());
        }
        size = std::max({size, reader->bytesRead(), std::uint64_t{1}});
        state.frames += frame->has_value() ? 1 : 0;
        state.percentRead = static_cast<int>(100 * reader->bytesRead() / size);
        state.hasCaughtUp = state.hasCaughtUp || !frame->has_value();
        state.waitingFor = reader->waitingFor().value_or("");
        // The counts in the warnings grow with every frame, so they are updated only at the end of the file.
        if (!frame->has_value()) {
            const EngineState& engine = state.history->latestState();
            state.warnings = reader->warnings();
            for (const std::string& warning :
                 warningsOf(engine.roster().strayEvents(), engine.invalidHeapOperations(),
                            state.history->withStatistics(
                                [](const FrameStatistics& statistics) { return statistics.checked(); })))
                state.warnings.push_back(formatted("{}: {}", reader->label(), warning));
        }
        publish(state);
        if (std::unique_lock lock(m_mutex); !frame->has_value())
            m_pollWait.wait_for(lock, stop, pollInterval, [] { return false; });
    }
    return {};
}

} // namespace wadwright
