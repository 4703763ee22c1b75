#include "views/viewport/live_scene.h"

#include "core/base/tics.h"
#include "core/edit/edit_mode.h"
#include "core/scene/start_camera.h"
#include "core/scene/viewpoint.h"

namespace wadwright {
namespace {

/// After a stall, the level slows down and does not leap.
constexpr qint64 mostTicsAtOnce = 8;
constexpr std::uint64_t simulationSeed = 1;

} // namespace

LiveScene::LiveScene(QObject* parent) : QObject(parent) {
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(1000 / ticsPerSecond);
    connect(&m_timer, &QTimer::timeout, this, &LiveScene::catchUp);
    setPlaying(true);
}

void LiveScene::setScene(std::unique_ptr<Scene> scene, std::unique_ptr<Document> document) {
    if (!document)
        document = std::make_unique<Document>(scene->map());
    install(std::move(scene), std::move(document), {});
}

void LiveScene::remakeScene(std::unique_ptr<Scene> scene, const ChangeSet& missed) {
    install(std::move(scene), nullptr, missed);
}

void LiveScene::install(std::unique_ptr<Scene> scene, std::unique_ptr<Document> document, const ChangeSet& missed) {
    const bool keepView = !document;
    const ModelId modelsBefore = m_scene ? m_scene->models().size() : scene->models().size();
    Q_EMIT sceneEnding();
    m_scene = std::move(scene);
    if (!missed.empty())
        m_scene->follow(m_document->map(), missed);
    if (m_scene->level().batcher().strategy() != m_strategy)
        m_scene->level().setStrategy(m_strategy);
    const ModelId models = m_scene->models().size();
    m_chosenModel = models > modelsBefore ? modelsBefore : m_chosenModel < models ? m_chosenModel : 0;
    m_options.hoveredSlot.reset();
    m_options.hoveredSurface.reset();
    m_options.hoveredThing.reset();
    m_inspection = {keepView ? SharedSelection{.elements = selection().elements, .surfaces = selection().surfaces}
                             : SharedSelection{}};
    if (!keepView) {
        m_document = std::move(document);
        m_edits = m_document->listen([this](const ChangeSet& changes) { follow(changes); });
        m_camera = startCameraOf(*m_scene);
        m_options.cullFrom = m_options.cullFrom.transform([this](const Camera&) { return m_camera; });
    }
    m_scene->setStandIns(m_wantsStandIns && maySpawn());
    if (m_layout != LayoutKind::Pooled)
        m_scene->setLayout(m_layout);
    m_scene->setPlayer(m_camera.position);
    m_scene->setRoomStreaming(m_streamsRooms);
    if (m_simulating)
        m_scene->startSimulation(simulationSeed);
    if (!keepView)
        Q_EMIT documentReplaced();
    Q_EMIT sceneReplaced(keepView);
    Q_EMIT selectionChanged();
    Q_EMIT sceneChanged();
    if (models > modelsBefore)
        Q_EMIT reported((maySpawn()
                             ? tr("The new models are in the Spawn list. Ctrl+click in the 3D view to place %1")
                             : tr("The new models are in the Models panel. Choose there which things %1 is drawn for"))
                            .arg(QString::fromStdString(m_scene->models()[m_chosenModel].name)));
}

void LiveScene::follow(const ChangeSet& changes) {
    m_scene->follow(m_document->map(), changes);
    SharedSelection kept = selection();
    kept.elements = stillIn(m_document->map(), kept.elements);
    if (kept.elements != selection().elements)
        std::erase_if(kept.surfaces,
                      [&](SurfaceId id) { return !includes(kept.elements, SharedSelection::ofSurface(id).elements); });
    const bool lostSome = std::exchange(m_inspection.selection, kept) != kept;
    Q_EMIT mapEdited(changes);
    Q_EMIT sceneChanged();
    if (lostSome)
        Q_EMIT selectionChanged();
}

void LiveScene::setCamera(const Camera& camera) {
    if (std::exchange(m_camera, camera) == camera || !m_scene)
        return;
    const auto room = m_scene->liveRoom();
    m_scene->setPlayer(camera.position);
    if (m_scene->liveRoom() != room)
        announceRoom();
    Q_EMIT cameraMoved();
}

void LiveScene::setLayout(LayoutKind layout) {
    if (std::exchange(m_layout, layout) == layout || !m_scene)
        return;
    m_scene->setLayout(layout);
    Q_EMIT sceneChanged();
    Q_EMIT layoutChanged();
    if (layout == LayoutKind::Legacy)
        Q_EMIT reported(tr("The legacy layout is faulty on purpose: kill some enemies and watch the props"));
}

void LiveScene::setSimulating(bool simulating) {
    m_simulating = simulating;
    if (simulating && m_scene && !m_scene->isSimulating())
        m_scene->startSimulation(simulationSeed);
    applyStandIns();
    Q_EMIT modeChanged();
}

void LiveScene::setInspecting(bool inspecting) {
    m_inspecting = inspecting;
    applyStandIns();
    Q_EMIT modeChanged();
}

void LiveScene::setWantsStandIns(bool wanted) {
    m_wantsStandIns = wanted;
    applyStandIns();
}

void LiveScene::applyStandIns() {
    if (!m_scene || !m_scene->setStandIns(m_wantsStandIns && maySpawn()))
        return;
    // Every instance is a new one. A trace's are not the scene's, and stay.
    SharedSelection kept = selection();
    if (!m_inspection.showsTrace() && (kept.entity || kept.slot))
        kept = {.elements = kept.elements, .surfaces = kept.surfaces};
    const bool lostSome = std::exchange(m_inspection.selection, kept) != kept;
    Q_EMIT sceneChanged();
    if (lostSome)
        Q_EMIT selectionChanged();
}

void LiveScene::setRoomStreaming(bool on) {
    m_streamsRooms = on;
    if (!m_scene)
        return;
    m_scene->setRoomStreaming(on);
    announceRoom();
}

void LiveScene::announceRoom() {
    Q_EMIT sceneChanged();
    if (const auto room = m_scene->liveRoom())
        Q_EMIT reported(tr("Entered room %1 of %2: every instance was dropped, and its things loaded")
                            .arg(*room + 1)
                            .arg(m_scene->rooms().count()));
}

void LiveScene::setOptions(const ViewOptions& options) {
    if (std::exchange(m_options, options) != options)
        Q_EMIT optionsChanged();
}

void LiveScene::setStrategy(Strategy strategy) {
    if (std::exchange(m_strategy, strategy) == strategy || !m_scene)
        return;
    m_scene->level().setStrategy(strategy);
    forgetBatches();
}

void LiveScene::compact() {
    if (!m_scene)
        return;
    m_scene->level().compact();
    forgetBatches();
    Q_EMIT reported(tr("Built the vertex and index buffers again, without holes"));
}

void LiveScene::forgetBatches() {
    m_inspection.selection.batch.reset();
    m_inspection.selection.element.reset();
    Q_EMIT batchesRebuilt();
    Q_EMIT sceneChanged();
}

void LiveScene::setPlaying(bool playing) {
    if (playing == isPlaying())
        return;
    m_ticsRun = 0;
    m_clock.start();
    playing ? m_timer.start() : m_timer.stop();
}

void LiveScene::runOneTic() {
    m_scene->advance(1);
    Q_EMIT sceneChanged();
}

void LiveScene::catchUp() {
    const qint64 due = m_clock.elapsed() * ticsPerSecond / 1000;
    const qint64 tics = std::min(due - std::exchange(m_ticsRun, due), mostTicsAtOnce);
    if (!m_scene || tics == 0)
        return;
    const auto isSkinned = [](const ModelRange& range) {
        return range.kind == InstanceKind::Skinned && !range.run.empty();
    };
    const bool moves =
        m_scene->level().isAnimated() || std::ranges::any_of(m_scene->population().layout().ranges(), isSkinned);
    m_scene->advance(static_cast<int>(tics));
    if (moves)
        Q_EMIT sceneChanged();
}

void LiveScene::select(const SharedSelection& selection) {
    if (std::exchange(m_inspection.selection, selection) != selection)
        Q_EMIT selectionChanged();
}

std::optional<LinedefId> LiveScene::selectedLine() const {
    return selection().elements.linedefs.size() == 1 ? std::optional(selection().elements.linedefs.front())
                                                     : std::nullopt;
}

void LiveScene::goToSelection() {
    Q_EMIT selectionSought();
    if (const auto camera = m_scene ? viewpointOn(*m_scene, m_inspection, m_camera) : std::nullopt)
        setCamera(*camera);
    else
        Q_EMIT reported(selection().empty() ? tr("Nothing is selected") : tr("Nothing is drawn from what is selected"));
}

void LiveScene::show(std::shared_ptr<const Moment> moment, const std::optional<Staging>& staging) {
    if (!m_scene)
        return;
    const bool wasTrace = m_inspection.showsTrace();
    m_inspection.reenactment =
        moment && staging ? std::make_shared<Reenactment>(*moment, *staging, m_scene->models()) : nullptr;
    m_inspection.moment = std::move(moment);
    // A trace numbers its entities and models in its own way.
    if (wasTrace != m_inspection.showsTrace())
        m_inspection.selection = {};
    Q_EMIT inspectionChanged();
}

void LiveScene::observeInstances(Population::Observer observer) {
    if (m_scene)
        m_scene->observeInstances(std::move(observer));
}

} // namespace wadwright
