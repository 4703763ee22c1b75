#include "core/session/simulation.h"

#include "core/base/tics.h"
#include "core/session/map_session.h"
#include "core/sim/specials/line_specials.h"

namespace wadwright {
namespace {

/// After a stall, the level runs late instead of jumping ahead.
constexpr qint64 maxTicsAtOnce = 8;
constexpr std::uint64_t simulationSeed = 1;

} // namespace

Simulation::Simulation(MapSession& session) : m_session(session) {
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(1000 / ticsPerSecond);
    connect(&m_timer, &QTimer::timeout, this, &Simulation::runDueTics);
    setPlaying(true);
}

Scene* Simulation::scene() const {
    return m_session.m_scene.get();
}

void Simulation::onSceneReplaced() {
    scene()->setStandIns(m_wantsStandIns && canSpawn());
    if (m_layout != LayoutKind::Pooled)
        scene()->setLayout(m_layout);
    scene()->setPlayer(m_session.view().camera().position);
    scene()->setRoomStreaming(m_streamsRooms);
    if (m_isSimulating)
        scene()->startSimulation(simulationSeed);
}

void Simulation::setPlaying(bool playing) {
    if (playing == isPlaying())
        return;
    m_ticsRun = 0;
    m_clock.start();
    playing ? m_timer.start() : m_timer.stop();
}

void Simulation::runOneTic() {
    scene()->advance(1);
    Q_EMIT m_session.sceneChanged();
}

void Simulation::runDueTics() {
    const qint64 due = m_clock.elapsed() * ticsPerSecond / 1000;
    const qint64 tics = std::min(due - std::exchange(m_ticsRun, due), maxTicsAtOnce);
    if (!scene() || tics == 0)
        return;
    const auto isSkinned = [](const ModelRange& range) {
        return range.kind == InstanceKind::Skinned && !range.run.empty();
    };
    const bool isAnimated =
        scene()->level().isAnimated() || std::ranges::any_of(scene()->actors().layout().ranges(), isSkinned);
    scene()->advance(static_cast<int>(tics));
    if (isAnimated)
        Q_EMIT m_session.sceneChanged();
}

void Simulation::setSimulating(bool simulating) {
    m_isSimulating = simulating;
    if (simulating && scene() && !scene()->isSimulating())
        scene()->startSimulation(simulationSeed);
    applyStandIns();
    Q_EMIT modeChanged();
}

void Simulation::setInspecting(bool inspecting) {
    m_isInspecting = inspecting;
    applyStandIns();
    Q_EMIT modeChanged();
}

void Simulation::setWantsStandIns(bool on) {
    m_wantsStandIns = on;
    applyStandIns();
}

void Simulation::applyStandIns() {
    if (!scene() || !scene()->setStandIns(m_wantsStandIns && canSpawn()))
        return;
    // All of the scene's instances were replaced, so a selected one no longer exists. A trace's instances are kept.
    SharedSelection remaining = m_session.selection();
    if (!m_session.view().inspectorState().showsTrace() && (remaining.entity || remaining.slot))
        remaining = {.elements = remaining.elements, .surfaces = remaining.surfaces};
    const bool selectionShrank = std::exchange(m_session.m_inspectorState.selection, remaining) != remaining;
    Q_EMIT m_session.sceneChanged();
    if (selectionShrank)
        Q_EMIT m_session.selectionChanged();
}

void Simulation::setLayout(LayoutKind layout) {
    if (std::exchange(m_layout, layout) == layout || !scene())
        return;
    scene()->setLayout(layout);
    Q_EMIT m_session.sceneChanged();
    Q_EMIT layoutChanged();
    if (layout == LayoutKind::Legacy)
        m_session.report(tr("The legacy layout is faulty on purpose: kill some enemies and watch the props"));
}

void Simulation::setRoomStreaming(bool on) {
    m_streamsRooms = on;
    if (!scene())
        return;
    scene()->setRoomStreaming(on);
    reportRoom();
}

void Simulation::movePlayer(glm::vec3 position) {
    const auto room = scene()->streamedRoom();
    scene()->setPlayer(position);
    if (scene()->streamedRoom() != room)
        reportRoom();
}

void Simulation::reportRoom() {
    Q_EMIT m_session.sceneChanged();
    if (const auto room = scene()->streamedRoom())
        m_session.report(tr("Entered room %1 of %2: all instances were removed, and this room's things were loaded")
                             .arg(*room + 1)
                             .arg(scene()->rooms().count()));
}

void Simulation::observeInstances(ActorList::Observer observer) {
    if (scene())
        scene()->observeInstances(std::move(observer));
}

void Simulation::trigger(LinedefId line) {
    const TriggerResult result = scene()->trigger(line);
    Q_EMIT m_session.sceneChanged();
    const auto message = [&] {
        switch (result) {
        case TriggerResult::Started:
            return isPlaying() ? tr("Triggered %1") : tr("Triggered %1. It moves when the pause ends");
        case TriggerResult::NoSpecial: return tr("Nothing to trigger on %1");
        case TriggerResult::AlreadyUsed: return tr("Already used: %1. Restart the level to use it again");
        case TriggerResult::NoEffect: return tr("No effect: %1 has no target sector, or it is already moving");
        case TriggerResult::NotSimulated: return tr("The editor does not simulate %1. Use Test Map to try it");
        }
        std::unreachable();
    };
    m_session.report(message().arg(describeLinedef(*scene(), line)));
}

QString describeLinedef(const Scene& scene, LinedefId line) {
    const Map& map = scene.map();
    const int number = map.linedefs[line].special;
    if (number == 0)
        return Simulation::tr("linedef %1").arg(line.index);
    const auto special = lineSpecial(scene.project()->tables, map, map.linedefs[line]);
    return Simulation::tr("linedef %1 (%2)")
        .arg(line.index)
        .arg(special ? QString::fromStdString(special->name) : Simulation::tr("special %1").arg(number));
}

} // namespace wadwright
