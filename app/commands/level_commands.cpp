#include "app/commands/level_commands.h"

#include "app/docks/inspector_docks.h"
#include "app/window/stand_in_switch.h"
#include "app/window/workspaces.h"
#include "views/panels/translate.h"
#include "views/view3d/view_3d.h"

#include <QActionGroup>
#include <QMainWindow>
#include <QMenuBar>

namespace wadwright {
namespace {

/// Adds mutually exclusive actions with the ids "`group`.NAME". Their shortcuts are `modifiers` plus 1, 2 and so on.
template <class Choice, std::size_t count>
void addChoices(ActionRegistry& actions, QMenu& menu, const QString& group, const QString& modifiers,
                const std::array<Choice, count>& choices, const std::array<QString, count>& titles, Choice chosen,
                const std::function<void(Choice)>& choose) {
    auto* actionGroup = new QActionGroup(&menu);
    for (std::size_t i = 0; i < count; ++i) {
        const ActionRegistry::Spec spec{group + '.' + QString::fromUtf8(nameOf(choices[i])),
                                        titles[i],
                                        {QKeySequence(modifiers + QString::number(i + 1))},
                                        {},
                                        false};
        menu.addAction(actionGroup->addAction(
            actions.addToggle(spec, choices[i] == chosen, [choose, choice = choices[i]](bool on) {
                if (on)
                    choose(choice);
            })));
    }
}

/// Tells the live scene which workspace is active, and enables the spawn and kill commands when the scene allows them.
void connectWorkspace(const ActionRegistry& actions, const CommandTargets& targets) {
    QList<QAction*> spawnAndKillActions;
    for (const ActionRegistry::Command& command : actions.commands())
        if (command.id.startsWith("spawn.") || command.id.startsWith("kill."))
            spawnAndKillActions << command.action;
    const auto updateEnabled = [spawnAndKillActions, &session = targets.session] {
        for (QAction* action : spawnAndKillActions)
            action->setEnabled(session.scene() && session.simulation().canSpawn());
    };
    QObject::connect(&targets.session, &MapSession::sceneReplaced, &targets.window, updateEnabled);
    QObject::connect(&targets.session.simulation(), &Simulation::modeChanged, &targets.window, updateEnabled);
    const auto updateInspecting = [targets] {
        targets.session.simulation().setInspecting(targets.workspaces.current() == Workspace::Inspect);
    };
    QObject::connect(&targets.workspaces, &Workspaces::switched, &targets.session, updateInspecting);
    updateInspecting();
}

void addStandInSwitch(ActionRegistry& actions, const CommandTargets& targets) {
    targets.session.simulation().setWantsStandIns(targets.settings.standInModels);
    QAction* action = actions.addToggle({"instances.standIns", tr("Stand-in Mo&dels"), {}, {}, false},
                                        targets.settings.standInModels, [targets](bool on) {
                                            targets.settings.standInModels = on;
                                            targets.session.simulation().setWantsStandIns(on);
                                        });
    new StandInSwitch(targets.session, *action, targets.view3d);
}

} // namespace

void addBatchingMenu(ActionRegistry& actions, const CommandTargets& targets) {
    QMenu& menu = *targets.window.menuBar()->addMenu(tr("&Batching"));
    addChoices<Strategy>(actions, menu, "strategy", "Ctrl+", allStrategies,
                         {tr("A Batch per &Surface"), tr("A Batch per Texture in a S&ector"),
                          tr("A Batch per &Texture"), tr("&Merged into Texture Pages")},
                         targets.session.batching().strategy(),
                         [targets](Strategy strategy) { targets.session.batching().setStrategy(strategy); });
    actions.add({"batching.compact", tr("Com&pact Buffers")}, [targets] { targets.session.batching().compact(); });
    actions.fill(menu, {"", "batching.cull", "batching.freeze", "batching.tint", "batching.compact"});
}

void addInstancesMenu(ActionRegistry& actions, const CommandTargets& targets) {
    constexpr std::size_t waveSize = 12;
    constexpr std::size_t hordeSize = 1000;
    QMenu& menu = *targets.window.menuBar()->addMenu(tr("&Instances"));
    addChoices<LayoutKind>(actions, menu, "layout", "Alt+", allLayouts,
                           {tr("&Legacy: Packed, with Known Bugs"), tr("&Concat: Two Lists Joined"),
                            tr("&Manager: On Its Own Thread"), tr("&Pooled: Runs with Slack")},
                           targets.session.simulation().layout(),
                           [targets](LayoutKind layout) { targets.session.simulation().setLayout(layout); });
    actions
        .addToggle({"spawn.click", tr("Cl&ick Spawns and Kills"), {QKeySequence("X")}, "aim", false}, false,
                   [targets](bool on) { targets.session.spawner().setClickSpawns(on); })
        ->setIconText(tr("Spawn"));
    const auto add = [&](const QString& id, const QString& title, const QList<QKeySequence>& keys,
                         std::function<void()> run) { actions.add({id, title, keys, {}, false}, std::move(run)); };
    add("spawn.one", tr("Spawn &One"), {QKeySequence("Shift+N")},
        [targets] { targets.session.spawner().spawnMany(1); });
    add("spawn.wave", tr("Spawn a &Wave"), {QKeySequence("N")},
        [targets] { targets.session.spawner().spawnMany(waveSize); });
    add("spawn.horde", tr("Spawn a &Thousand"), {QKeySequence("Ctrl+Shift+N")},
        [targets] { targets.session.spawner().spawnMany(hordeSize); });
    add("kill.one", tr("&Kill One at Random"), {QKeySequence("K")},
        [targets] { targets.session.spawner().killMany(1); });
    add("kill.first", tr("Kill the &First"), {}, [targets] { targets.session.spawner().killAtEnd(false); });
    add("kill.last", tr("Kill the L&ast"), {}, [targets] { targets.session.spawner().killAtEnd(true); });
    add("kill.selected", tr("Kill the &Selected"), {}, [targets] { targets.session.spawner().killSelected(); });
    add("kill.wave", tr("Kill a Wa&ve"), {QKeySequence("Shift+K")},
        [targets] { targets.session.spawner().killMany(waveSize); });
    add("kill.horde", tr("Kill a T&housand"), {QKeySequence("Ctrl+Shift+K")},
        [targets] { targets.session.spawner().killMany(hordeSize); });
    actions.addToggle({"rooms.stream", tr("Stream &Rooms")}, false,
                      [targets](bool on) { targets.session.simulation().setRoomStreaming(on); });
    addStandInSwitch(actions, targets);
    connectWorkspace(actions, targets);
    actions.fill(menu,
                 {"", "spawn.click", "spawn.one", "spawn.wave", "spawn.horde", "", "kill.one", "kill.first",
                  "kill.last", "kill.selected", "kill.wave", "kill.horde", "", "instances.standIns", "rooms.stream"});
}

void addLevelMenu(ActionRegistry& actions, const CommandTargets& targets) {
    actions.addToggle({"level.simulate", tr("&Simulate"), {QKeySequence("F5")}, "play"}, false,
                      [targets, &actions](bool on) {
                          actions["spawn.click"]->setChecked(on);
                          targets.session.simulation().setSimulating(on);
                          if (!on)
                              targets.loader.restart();
                      });
    actions.addToggle({"level.pause", tr("&Pause"), {QKeySequence("P")}, "pause"}, false,
                      [targets](bool paused) { targets.inspector.history().playhead().setPlaying(!paused); });
    actions.add({"level.restart", tr("&Restart Level"), {QKeySequence("Ctrl+R")}, "restart"},
                [targets] { targets.loader.restart(); });
    targets.view3d.addAction(
        actions.add({"level.use", tr("&Use in 3D View"), {QKeySequence("E")}}, [targets] { targets.view3d.use(); }));
    QAction* trigger =
        actions.add({"level.trigger", tr("&Trigger Selected Line"), {QKeySequence("Ctrl+E")}, "trigger"}, [targets] {
            if (const auto line = targets.session.selectedLine())
                targets.session.simulation().trigger(*line);
            else
                targets.session.report(tr("Click a line in the 2D view first; those with a special are green"));
        });
    trigger->setIconText(tr("Trigger line"));
    actions["level.restart"]->setIconText(tr("Restart"));
    actions["view.fit"]->setIconText(tr("Fit map"));
    actions.fill(*targets.window.menuBar()->addMenu(tr("&Level")),
                 {"level.simulate", "level.pause", "level.restart", "", "level.use", "level.trigger", "",
                  "view.problems", "test.map", "test.here"});
}

} // namespace wadwright
