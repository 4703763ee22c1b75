#include "app/commands/inspector_commands.h"

#include "app/dialogs/file_dialogs.h"
#include "app/docks/docks.h"
#include "app/docks/inspector_docks.h"
#include "core/archive/file_io.h"
#include "core/save/overwrite_protection.h"
#include "views/inspector/panels/batches_panel.h"
#include "views/inspector/panels/instances_panel.h"
#include "views/inspector/timeline/timeline_panel.h"
#include "views/panels/notice_bar.h"
#include "views/panels/small_widgets.h"
#include "views/panels/translate.h"

#include <QBuffer>
#include <QDockWidget>
#include <QInputDialog>
#include <QMainWindow>
#include <QMenuBar>
#include <QToolButton>

namespace wadwright {
namespace {

void askAndSave(const CommandTargets& targets, const SaveQuestion& question, const QByteArray& contents) {
    askForSavePath(targets.window, question, [targets, contents](const QString& path) {
        if (const auto saved = checkNotWadOrArchive(path).and_then([&] { return saveFile(path, contents); }))
            targets.session.report(tr("Saved %1").arg(path));
        else
            targets.notices.post(NoticeBar::Severity::Error, {QString::fromStdString(saved.error().message)});
    });
}

void addPlayheadCommands(ActionRegistry& actions, const CommandTargets& targets) {
    InspectorDocks& docks = targets.inspector;
    Playhead& playhead = docks.history().playhead();
    const auto add = [&](const ActionRegistry::Spec& spec, const std::function<void()>& run) {
        return actions.add(spec, [&docks, run, isStepCommand = !spec.icon.isEmpty()] {
            // Stepping does not bring Timeline forward if it or Instances is displayed, so other panels can be watched.
            if (!isStepCommand || !docks.showsFrames())
                docks.reveal(docks.timeline());
            docks.history().setRecording(true);
            run();
        });
    };
    add({"timeline.back", tr("Step &Back"), {QKeySequence(",")}, "back"}, [&playhead] {
        playhead.step(-1);
    })->setAutoRepeat(true);
    add({"timeline.forward", tr("Step &Forward"), {QKeySequence(".")}, "forward"}, [targets, &playhead] {
        // At the live level's latest frame, stepping forward must run one tic to produce the next frame.
        const bool isAtLatestFrame = playhead.isLive() && playhead.isFollowing();
        playhead.step(1);
        if (isAtLatestFrame)
            targets.session.simulation().runOneTic();
    })->setAutoRepeat(true);
    add({"timeline.latest", tr("&Latest Frame"), {QKeySequence("End")}, "latest"},
        [&playhead] { playhead.followLatestFrame(); });
    add({"timeline.firstBad", tr("First Ba&d Frame"), {QKeySequence("F8")}}, [&playhead] {
        playhead.seekToFirstFault();
    })->setIconText(tr("First bad frame"));
    add({"timeline.nextBad", tr("&Next Episode"), {QKeySequence("Shift+F8")}},
        [&playhead] { playhead.seekToNextEpisode(); });
    add({"timeline.nextDifferent", tr("Next D&ifferent Fault"), {QKeySequence("Ctrl+F8")}},
        [&playhead] { playhead.seekToDifferentFault(); });
    add({"timeline.compareLayouts", tr("Compare the Four La&youts")}, [&docks] { docks.timeline().compareLayouts(); });
    QObject::connect(actions["level.simulate"], &QAction::toggled, &playhead, [&docks, &playhead](bool on) {
        if (!on)
            return;
        docks.history().closeTrace();
        playhead.followLatestFrame();
        playhead.setPlaying(true);
    });
    QObject::connect(&playhead, &Playhead::changed, actions["level.pause"],
                     [&playhead, pause = actions["level.pause"]] { pause->setChecked(!playhead.isPlaying()); });
}

void askForMemoryLimit(const CommandTargets& targets) {
    auto* dialog = new QInputDialog(&targets.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("History Memory"));
    dialog->setLabelText(tr("Memory limit for frames, in MiB. Above it, a live recording drops\nits oldest frames, "
                            "and a trace moves them to a temporary file."));
    dialog->setIntRange(1, 1 << 20);
    dialog->setIntValue(targets.inspector.history().memoryLimitMebibytes());
    QObject::connect(dialog, &QInputDialog::intValueSelected, &targets.inspector.history(),
                     &InspectorHistory::setMemoryLimitMebibytes);
    dialog->open();
}

void addTraceCommands(ActionRegistry& actions, const CommandTargets& targets) {
    InspectorHistory& history = targets.inspector.history();
    actions.add({"trace.open", tr("&Open Trace…"), {QKeySequence("Ctrl+T")}, {}, false}, [targets, &history] {
        askForTrace(targets.window, [&history](const QString& path) { history.openTrace(path, false); });
    });
    QAction* save = actions.add({"trace.save", tr("&Save Trace…"), {}, {}, false}, [targets, &history] {
        askForSavePath(targets.window, {tr("Save Trace"), tr("Traces (*.jsonl)"), "trace.jsonl"},
                       [&history](const QString& path) { history.save(path); });
    });
    QAction* close =
        actions.add({"trace.close", tr("&Close Trace"), {}, {}, false}, [&history] { history.closeTrace(); });
    close->setIconText(tr("Close trace"));
    QAction* showLevel = actions.addToggle({"trace.level", tr("Show Trace O&ver the Level"), {}, {}, false}, true,
                                           [&history](bool on) { history.setShowsLevel(on); });
    showLevel->setIconText(tr("Show over the level"));
    actions.add({"trace.cap", tr("History &Memory…"), {}, {}, false}, [targets] { askForMemoryLimit(targets); });

    TimelinePanel& panel = targets.inspector.timeline();
    panel.addTool(menuButton("timeline.trace", tr("Trace"),
                             {actions["trace.open"], save, showLevel, close, nullptr, actions["trace.cap"]}),
                  false);
    const auto updateActions = [=, &history] {
        save->setEnabled(history.playhead().snapshot() != nullptr);
        close->setEnabled(history.hasTrace());
        showLevel->setEnabled(history.hasTrace());
        showLevel->setChecked(history.showsLevel());
    };
    updateActions();
    QObject::connect(&history, &InspectorHistory::changed, &panel, updateActions);
}

void addGpuCommands(ActionRegistry& actions, const CommandTargets& targets) {
    InspectorDocks& docks = targets.inspector;
    const auto add = [&](const ActionRegistry::Spec& spec, void (GpuCheck::*run)()) {
        return actions.add(spec, [&docks, run] {
            docks.reveal(docks.buffers());
            (docks.gpuCheck().*run)();
        });
    };
    docks.buffers().addSceneTool(menuButton(
        "buffers.gpu", tr("GPU"),
        {add({"gpu.compare", tr("Compare the &GPU's Buffers"), {QKeySequence("Ctrl+G")}}, &GpuCheck::compare),
         add({"gpu.plant", tr("Corru&pt the Selection on the GPU")}, &GpuCheck::corruptSelection),
         add({"gpu.mend", tr("&Upload Everything Again")}, &GpuCheck::reupload)}));
}

void addPictureCommands(ActionRegistry& actions, const CommandTargets& targets, QMenu& menu) {
    for (QDockWidget* dock : targets.inspector.docks()) {
        const QString id = dock->objectName().section('.', 1);
        QAction* action =
            actions.add({"picture." + id, tr("Save %1 as a Picture…").arg(dock->windowTitle())}, [targets, dock, id] {
                bringForward(*dock);
                QBuffer png;
                dock->widget()->grab().save(&png, "PNG");
                askAndSave(targets, {tr("Save Picture"), tr("Pictures (*.png)"), id + ".png"}, png.data());
            });
        menu.addAction(action);
        dock->widget()->addAction(action);
        dock->widget()->setContextMenuPolicy(Qt::ActionsContextMenu);
    }
}

void addPanelButtons(const ActionRegistry& actions, const InspectorDocks& docks) {
    const auto button = [&](const QString& id, const QString& text) {
        actions[id]->setIconText(text);
        return toolButton(actions[id]);
    };
    docks.buffers().addSceneTool(button("batching.compact", tr("Compact")));
    docks.batches().addTool(button("batching.tint", tr("Tint")));
    docks.batches().addTool(button("batching.freeze", tr("Freeze culling")));
    docks.batches().addTool(button("batching.csv", tr("CSV…")), true);
    docks.instances().addSceneTool(menuButton("instances.spawn", tr("Spawn"),
                                              {actions["spawn.one"], actions["spawn.wave"], actions["spawn.horde"]}));
    docks.instances().addSceneTool(
        menuButton("instances.kill", tr("Kill"),
                   {actions["kill.one"], actions["kill.first"], actions["kill.last"], actions["kill.selected"], nullptr,
                    actions["kill.wave"], actions["kill.horde"]}));
    for (const char* id : {"timeline.firstBad", "timeline.back", "level.pause", "timeline.forward", "timeline.latest"})
        docks.timeline().addTool(toolButton(actions[id]), true);
}

} // namespace

void addInspectMenu(ActionRegistry& actions, const CommandTargets& targets) {
    actions.add({"inspect.go", tr("C&amera to Selection"), {QKeySequence("Ctrl+F")}},
                [targets] { targets.session.view().goToSelection(); });
    actions.add({"batching.csv", tr("Save Batch &Table as CSV…")}, [targets] {
        targets.inspector.reveal(targets.inspector.batches());
        askAndSave(targets, {tr("Save Batch Table"), tr("Tables (*.csv)"), "batches.csv"},
                   targets.inspector.batches().csv());
    });
    addPlayheadCommands(actions, targets);
    addTraceCommands(actions, targets);
    addGpuCommands(actions, targets);
    QMenu& menu = *targets.window.menuBar()->addMenu(tr("I&nspect"));
    actions.fill(menu, {"inspect.go",
                        "",
                        "timeline.back",
                        "timeline.forward",
                        "timeline.latest",
                        "timeline.firstBad",
                        "timeline.nextBad",
                        "timeline.nextDifferent",
                        "timeline.compareLayouts",
                        "",
                        "trace.open",
                        "trace.save",
                        "trace.level",
                        "trace.close",
                        "trace.cap",
                        "",
                        "gpu.compare",
                        "gpu.plant",
                        "gpu.mend",
                        "",
                        "batching.csv"});
    addPictureCommands(actions, targets, menu);
    addPanelButtons(actions, targets.inspector);
    QObject::connect(&targets.inspector.batches(), &BatchesPanel::strategyChosen, &targets.window,
                     [&actions](Strategy strategy) {
                         actions["strategy." + QString::fromUtf8(nameOf(strategy))]->setChecked(true);
                     });
}

} // namespace wadwright
