#include "app/window/inspector_commands.h"

#include "app/window/docks.h"
#include "app/window/file_dialogs.h"
#include "app/window/inspector_docks.h"
#include "core/archive/replaced_contents.h"
#include "core/archive/save_file.h"
#include "views/inspector/batches_panel.h"
#include "views/inspector/instances_panel.h"
#include "views/inspector/timeline_panel.h"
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

void askAndSave(const CommandTargets& to, const SaveQuestion& question, const QByteArray& contents) {
    askForSavePath(to.window, question, [to, contents](const QString& path) {
        if (const auto saved = checkNotWadOrArchive(path).and_then([&] { return saveFile(path, contents); }))
            Q_EMIT to.live.reported(tr("Saved %1").arg(path));
        else
            to.notices.post(NoticeBar::Severity::Error, {QString::fromStdString(saved.error().message)});
    });
}

void addPlayheadCommands(ActionRegistry& actions, const CommandTargets& to) {
    InspectorDocks& docks = to.inspector;
    Playhead& playhead = docks.history().playhead();
    const auto add = [&](const ActionRegistry::Spec& spec, const std::function<void()>& run) {
        return actions.add(spec, [&docks, run, isMove = !spec.icon.isEmpty()] {
            // Stepping is also for watching the other panels.
            if (!isMove || !docks.showsFrames())
                docks.reveal(docks.timeline());
            docks.history().setRecording(true);
            run();
        });
    };
    add({"timeline.back", tr("Step &Back"), {QKeySequence(",")}, "back"}, [&playhead] {
        playhead.step(-1);
    })->setAutoRepeat(true);
    add({"timeline.forward", tr("Step &Forward"), {QKeySequence(".")}, "forward"}, [to, &playhead] {
        // There is no later frame to show until the level makes one.
        const bool isPresent = playhead.isLive() && playhead.isFollowing();
        playhead.step(1);
        if (isPresent)
            to.live.runOneTic();
    })->setAutoRepeat(true);
    add({"timeline.latest", tr("&Latest Frame"), {QKeySequence("End")}, "latest"}, [&playhead] { playhead.follow(); });
    add({"timeline.firstBad", tr("First Ba&d Frame"), {QKeySequence("F8")}}, [to, &playhead] {
        if (!playhead.toBadFrame(false))
            Q_EMIT to.live.reported(tr("No frame has a fault"));
    })->setIconText(tr("First bad frame"));
    add({"timeline.nextBad", tr("&Next Run of Bad Frames"), {QKeySequence("Shift+F8")}}, [to, &playhead] {
        if (!playhead.toBadFrame(true))
            Q_EMIT to.live.reported(tr("No later frame goes wrong after a sound one"));
    });
    add({"timeline.compareLayouts", tr("Compare the Four La&youts")}, [&docks] { docks.timeline().compareLayouts(); });
    QObject::connect(actions["level.simulate"], &QAction::toggled, &playhead, [&docks, &playhead](bool on) {
        if (!on)
            return;
        docks.history().closeTrace();
        playhead.follow();
        playhead.setPlaying(true);
    });
    QObject::connect(&playhead, &Playhead::changed, actions["level.pause"],
                     [&playhead, pause = actions["level.pause"]] { pause->setChecked(!playhead.isPlaying()); });
}

void askForCap(const CommandTargets& to) {
    auto* dialog = new QInputDialog(&to.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("History Memory"));
    dialog->setLabelText(tr("Mebibytes that a history may take. Beyond them, a live one forgets\nits oldest frames, "
                            "and a trace's go to a temporary file."));
    dialog->setIntRange(1, 1 << 20);
    dialog->setIntValue(to.inspector.history().capMebibytes());
    QObject::connect(dialog, &QInputDialog::intValueSelected, &to.inspector.history(),
                     &InstanceHistory::setCapMebibytes);
    dialog->open();
}

void addTraceCommands(ActionRegistry& actions, const CommandTargets& to) {
    InstanceHistory& history = to.inspector.history();
    actions.add({"trace.open", tr("&Open Trace…"), {QKeySequence("Ctrl+T")}, {}, false}, [to, &history] {
        askForTrace(to.window, [&history](const QString& path) { history.openTrace(path, false); });
    });
    QAction* save = actions.add({"trace.save", tr("&Save Trace…"), {}, {}, false}, [to, &history] {
        askForSavePath(to.window, {tr("Save Trace"), tr("Traces (*.jsonl)"), "trace.jsonl"},
                       [&history](const QString& path) { history.save(path); });
    });
    QAction* close =
        actions.add({"trace.close", tr("&Close Trace"), {}, {}, false}, [&history] { history.closeTrace(); });
    close->setIconText(tr("Close trace"));
    QAction* level = actions.addToggle({"trace.level", tr("Show Trace O&ver the Level"), {}, {}, false}, true,
                                       [&history](bool on) { history.setShowsLevel(on); });
    actions.add({"trace.cap", tr("History &Memory…"), {}, {}, false}, [to] { askForCap(to); });

    TimelinePanel& panel = to.inspector.timeline();
    QToolButton* closeButton = toolButton(close);
    panel.addTool(closeButton, false);
    panel.addTool(
        menuButton("timeline.trace", tr("Trace"), {actions["trace.open"], save, level, nullptr, actions["trace.cap"]}),
        false);
    const auto follow = [=, &history] {
        save->setEnabled(history.playhead().moment() != nullptr);
        close->setEnabled(history.hasTrace());
        closeButton->setVisible(history.hasTrace());
        level->setEnabled(history.hasTrace());
        level->setChecked(history.showsLevel());
    };
    follow();
    QObject::connect(&history, &InstanceHistory::changed, &panel, follow);
}

void addGpuCommands(ActionRegistry& actions, const CommandTargets& to) {
    InspectorDocks& docks = to.inspector;
    const auto add = [&](const ActionRegistry::Spec& spec, void (GpuCheck::*run)()) {
        return actions.add(spec, [&docks, run] {
            docks.reveal(docks.buffers());
            (docks.gpuCheck().*run)();
        });
    };
    docks.buffers().addTool(menuButton(
        "buffers.gpu", tr("GPU"),
        {add({"gpu.compare", tr("Compare the &GPU's Buffers"), {QKeySequence("Ctrl+G")}}, &GpuCheck::compare),
         add({"gpu.plant", tr("&Plant a Difference in the Selection")}, &GpuCheck::plant),
         add({"gpu.mend", tr("&Upload Everything Again")}, &GpuCheck::mend)}));
}

void addPictureCommands(ActionRegistry& actions, const CommandTargets& to, QMenu& menu) {
    for (QDockWidget* dock : to.inspector.docks()) {
        const QString id = dock->objectName().section('.', 1);
        QAction* action =
            actions.add({"picture." + id, tr("Save %1 as a Picture…").arg(dock->windowTitle())}, [to, dock, id] {
                bringForward(*dock);
                QBuffer png;
                dock->widget()->grab().save(&png, "PNG");
                askAndSave(to, {tr("Save Picture"), tr("Pictures (*.png)"), id + ".png"}, png.data());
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
    docks.buffers().addTool(button("batching.compact", tr("Compact")));
    docks.batches().addTool(button("batching.tint", tr("Tint")));
    docks.batches().addTool(button("batching.freeze", tr("Freeze culling")));
    docks.batches().addTool(button("batching.csv", tr("CSV…")));
    docks.instances().addTool(menuButton("instances.spawn", tr("Spawn"),
                                         {actions["spawn.one"], actions["spawn.wave"], actions["spawn.horde"]}));
    docks.instances().addTool(
        menuButton("instances.kill", tr("Kill"),
                   {actions["kill.one"], actions["kill.first"], actions["kill.last"], actions["kill.selected"], nullptr,
                    actions["kill.wave"], actions["kill.horde"]}));
    for (const char* id : {"timeline.firstBad", "timeline.back", "level.pause", "timeline.forward", "timeline.latest"})
        docks.timeline().addTool(toolButton(actions[id]), true);
}

} // namespace

void addInspectMenu(ActionRegistry& actions, const CommandTargets& to) {
    actions.add({"inspect.go", tr("C&amera to Selection"), {QKeySequence("Ctrl+F")}},
                [to] { to.live.goToSelection(); });
    actions.add({"batching.csv", tr("Save Batch &Table as CSV…")}, [to] {
        to.inspector.reveal(to.inspector.batches());
        askAndSave(to, {tr("Save Batch Table"), tr("Tables (*.csv)"), "batches.csv"}, to.inspector.batches().csv());
    });
    addPlayheadCommands(actions, to);
    addTraceCommands(actions, to);
    addGpuCommands(actions, to);
    QMenu& menu = *to.window.menuBar()->addMenu(tr("I&nspect"));
    actions.fill(menu, {"inspect.go",
                        "",
                        "timeline.back",
                        "timeline.forward",
                        "timeline.latest",
                        "timeline.firstBad",
                        "timeline.nextBad",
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
    addPictureCommands(actions, to, menu);
    addPanelButtons(actions, to.inspector);
    QObject::connect(&to.inspector.batches(), &BatchesPanel::strategyChosen, &to.window, [&actions](Strategy strategy) {
        actions["strategy." + QString::fromUtf8(nameOf(strategy))]->setChecked(true);
    });
}

} // namespace wadwright
