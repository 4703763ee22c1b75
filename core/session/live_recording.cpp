#include "core/session/live_recording.h"

#include "core/scene/inspection/frame_source.h"
#include "core/session/map_session.h"

namespace wadwright {

LiveRecording::LiveRecording(MapSession& session) : m_session(session) {
    connect(&session, &MapSession::sceneEdited, this, &LiveRecording::onSceneEdited);
    connect(&session, &MapSession::sceneChanged, this, &LiveRecording::onSceneChanged);
    connect(&session, &MapSession::sceneAboutToReset, this, &LiveRecording::endFrame);
}

LiveRecording::~LiveRecording() {
    m_session.simulation().observeInstances({});
}

void LiveRecording::followScene(bool keptDocument, std::size_t memoryLimit) {
    const Scene& scene = *m_session.scene();
    std::vector<std::string> names = modelNamesOf(scene.models());
    m_frame.reset();
    if (!m_history || !keptDocument || names != m_modelNames || scene.map().name != m_history->header().map) {
        m_modelNames = std::move(names);
        m_history =
            std::make_shared<History>(TraceHeader{.map = scene.map().name}, History::Overflow::Discard, memoryLimit);
        m_recorder = {};
    }
    m_undoPosition = m_session.document()->position();
    observe();
}

void LiveRecording::setRecording(bool on) {
    m_isRecording = on;
    observe();
}

void LiveRecording::observe() {
    ActorList::Observer observer;
    if (m_isRecording)
        observer = [this](const Layout&, std::vector<GameEvent> events, double milliseconds) {
            beginFrame(std::move(events), milliseconds);
        };
    m_session.simulation().observeInstances(observer);
    endFrame();
}

void LiveRecording::beginFrame(std::vector<GameEvent> events, double layoutMilliseconds) {
    endFrame();
    const Scene& scene = *m_session.scene();
    LabelPool& labels = *m_history->header().labels;
    const auto number = static_cast<std::int64_t>(m_history->extent().end);
    const char* cause = number == 0                         ? ""
                        : m_recorder.wasLevelRebuilt(scene) ? "buffers rebuilt"
                        : m_recorder.hasLevelChanged(scene) ? "sectors or switches moved"
                                                            : "";
    m_frame = m_recorder.record(scene, {.number = number, .events = std::move(events), .label = labels.labelOf(cause)},
                                labels);
    m_layoutMilliseconds = layoutMilliseconds;
}

void LiveRecording::endFrame() {
    if (!m_frame)
        return;
    for (HeapOperation& operation : m_frame->record.heap)
        operation.source = m_frame->record.label;
    m_history->append(*std::exchange(m_frame, std::nullopt), m_modelNames, m_layoutMilliseconds);
    m_hasNewFrames = true;
}

void LiveRecording::onSceneEdited() {
    const Document& document = *m_session.document();
    std::string name = "edit in progress";
    if (!document.isEditing()) {
        const std::size_t before = std::exchange(m_undoPosition, document.position());
        name = document.position() < before && document.canRedo() ? "undo " + document.stepName(document.position())
               : document.position() > before                     ? document.stepName(document.position() - 1)
                                                                  : "edit";
    }
    if (!m_isRecording || !m_history)
        return;
    if (!m_frame)
        beginFrame({}, 0);
    m_frame->record.label = m_history->header().labels->labelOf(name);
}

void LiveRecording::onSceneChanged() {
    endFrame();
    if (m_isRecording && m_history && m_recorder.hasLevelChanged(*m_session.scene())) {
        beginFrame({}, 0);
        endFrame();
    }
    if (std::exchange(m_hasNewFrames, false))
        Q_EMIT framesAppended();
}

} // namespace wadwright
