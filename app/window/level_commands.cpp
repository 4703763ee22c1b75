#include "app/window/level_commands.h"

#include "app/window/inspector_docks.h"
#include "app/window/stand_in_switch.h"
#include "app/window/workspaces.h"
#include "views/panels/translate.h"
#include "views/viewport/view_3d.h"

#include <QActionGroup>
#include <QMainWindow>
#include <QMenuBar>

namespace wadwright {
namespace {

/// One of several, with the ids "`group`.NAME" and the keys `modifiers` and 1, 2 and so on.
template <class Choice, std::size_t count>
void addChoices(ActionRegistry& actions, QMenu& menu, const QString& group, const QString& modifiers,
                const std::array<Choice, count>& choices, const std::array<QString, count>& titles, Choice chosen,
                const std::function<void(Choice)>& choose) {
    auto* exclusive = new QActionGroup(&menu);
    for (std::size_t i = 0; i < count; ++i) {
        const ActionRegistry::Spec spec{group + '.' + QString::fromUtf8(nameOf(choices[i])),
                                        titles[i],
                                        {QKeySequence(modifiers + QString::number(i + 1))},
                                        {},
                                        false};
        menu.addAction(
            exclusive->addAction(actions.addToggle(spec, choices[i] == chosen, [choose, choice = choices[i]](bool on) {
                if (on)
                    choose(choice);
            })));
    }
}

/// The live scene follows the workspace, and the commands that spawn and kill follow the live scene.
void followWorkspace(const ActionRegistry& actions, const CommandTargets& to) {
    QList<QAction*> spawning;
    for (const ActionRegistry::Command& command : actions.commands())
        if (command.id.startsWith("spawn.") || command.id.startsWith("kill."))
            spawning << command.action;
    const auto enable = [spawning, &live = to.live] {
        for (QAction* action : spawning)
            action->setEnabled(live.scene() && live.maySpawn());
    };
    QObject::connect(&to.live, &LiveScene::sceneReplaced, &to.window, enable);
    QObject::connect(&to.live, &LiveScene::modeChanged, &to.window, enable);
    const auto follow = [to] { to.live.setInspecting(to.workspaces.current() == Workspace::Inspect); };
    QObject::connect(&to.workspaces, &Workspaces::switched, &to.live, follow);
    follow();
}

void addStandInSwitch(ActionRegistry& actions, const CommandTargets& to) {
    to.live.setWantsStandIns(to.settings.standInModels);
    QAction* action = actions.addToggle({"instances.standIns", tr("Stand-in Mo&dels"), {}, {}, false},
                                        to.settings.standInModels, [to](bool on) {
                                            to.settings.standInModels = on;
                                            to.live.setWantsStandIns(on);
                                        });
    new StandInSwitch(to.live, *action, to.view3d);
}

} // namespace

void addBatchingMenu(ActionRegistry& actions, const CommandTargets& to) {
    QMenu& menu = *to.window.menuBar()->addMenu(tr("&Batching"));
    addChoices<Strategy>(actions, menu, "strategy", "Ctrl+", allStrategies,
                         {tr("A Batch per &Surface"), tr("A Batch per Texture in a S&ector"),
                          tr("A Batch per &Texture"), tr("&Merged into Texture Pages")},
                         to.live.strategy(), [to](Strategy strategy) { to.live.setStrategy(strategy); });
    actions.add({"batching.compact", tr("Com&pact Buffers")}, [to] { to.live.compact(); });
    actions.fill(menu, {"", "batching.cull", "batching.freeze", "batching.tint", "batching.compact"});
}

void addInstancesMenu(ActionRegistry& actions, const CommandTargets& to) {
    constexpr std::size_t wave = 12;
    constexpr std::size_t horde = 1000;
    QMenu& menu = *to.window.menuBar()->addMenu(tr("&Instances"));
    addChoices<LayoutKind>(actions, menu, "layout", "Alt+", allLayouts,
                           {tr("&Legacy: Packed, and Faulty"), tr("&Concat: Two Lists Joined"),
                            tr("&Manager: On Its Own Thread"), tr("&Pooled: Runs with Slack")},
                           to.live.layout(), [to](LayoutKind layout) { to.live.setLayout(layout); });
    actions
        .addToggle({"spawn.click", tr("Cl&ick Spawns and Kills"), {QKeySequence("X")}, "aim", false}, false,
                   [to](bool on) { to.live.setClickSpawns(on); })
        ->setIconText(tr("Spawn"));
    const auto add = [&](const QString& id, const QString& title, const QList<QKeySequence>& keys,
                         std::function<void()> run) { actions.add({id, title, keys, {}, false}, std::move(run)); };
    add("spawn.one", tr("Spawn &One"), {QKeySequence("Shift+N")}, [to] { to.live.spawnMany(1); });
    add("spawn.wave", tr("Spawn a &Wave"), {QKeySequence("N")}, [to] { to.live.spawnMany(wave); });
    add("spawn.horde", tr("Spawn a &Thousand"), {QKeySequence("Ctrl+Shift+N")}, [to] { to.live.spawnMany(horde); });
    add("kill.one", tr("&Kill One at Random"), {QKeySequence("K")}, [to] { to.live.killMany(1); });
    add("kill.first", tr("Kill the &First"), {}, [to] { to.live.killAtEnd(false); });
    add("kill.last", tr("Kill the L&ast"), {}, [to] { to.live.killAtEnd(true); });
    add("kill.selected", tr("Kill the &Selected"), {}, [to] { to.live.killSelected(); });
    add("kill.wave", tr("Kill a Wa&ve"), {QKeySequence("Shift+K")}, [to] { to.live.killMany(wave); });
    add("kill.horde", tr("Kill a T&housand"), {QKeySequence("Ctrl+Shift+K")}, [to] { to.live.killMany(horde); });
    actions.addToggle({"rooms.stream", tr("Stream &Rooms")}, false, [to](bool on) { to.live.setRoomStreaming(on); });
    addStandInSwitch(actions, to);
    followWorkspace(actions, to);
    actions.fill(menu,
                 {"", "spawn.click", "spawn.one", "spawn.wave", "spawn.horde", "", "kill.one", "kill.first",
                  "kill.last", "kill.selected", "kill.wave", "kill.horde", "", "instances.standIns", "rooms.stream"});
}

void addLevelMenu(ActionRegistry& actions, const CommandTargets& to) {
    actions.addToggle({"level.simulate", tr("&Simulate"), {QKeySequence("F5")}, "play"}, false,
                      [to, &actions](bool on) {
                          actions["spawn.click"]->setChecked(on);
                          to.live.setSimulating(on);
                          if (!on)
                              to.loader.restart();
                      });
    actions.addToggle({"level.pause", tr("&Pause"), {QKeySequence("P")}, "pause"}, false,
                      [to](bool paused) { to.inspector.history().playhead().setPlaying(!paused); });
    actions.add({"level.restart", tr("&Restart Level"), {QKeySequence("Ctrl+R")}, "restart"},
                [to] { to.loader.restart(); });
    to.view3d.addAction(
        actions.add({"level.use", tr("&Use in 3D View"), {QKeySequence("E")}}, [to] { to.view3d.use(); }));
    QAction* trigger =
        actions.add({"level.trigger", tr("&Trigger Selected Line"), {QKeySequence("Ctrl+E")}, "trigger"}, [to] {
            if (const auto line = to.live.selectedLine())
                to.live.trigger(*line);
            else
                Q_EMIT to.live.reported(tr("Click a line in the 2D view first; those with a special are green"));
        });
    trigger->setIconText(tr("Trigger line"));
    actions["level.restart"]->setIconText(tr("Restart"));
    actions["view.fit"]->setIconText(tr("Fit map"));
    actions.fill(*to.window.menuBar()->addMenu(tr("&Level")),
                 {"level.simulate", "level.pause", "level.restart", "", "level.use", "level.trigger", "",
                  "view.problems", "test.map", "test.here"});
}

} // namespace wadwright
