#include "app/window/window_commands.h"

#include "app/window/dialogs.h"
#include "app/window/tool_bar.h"
#include "core/export/export_level.h"
#include "views/panels/notice_bar.h"
#include "views/viewport/view_2d.h"
#include "views/viewport/view_3d.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenuBar>

namespace wadwright {
namespace {

constexpr double zoomStep = 1.5;

QString tr(const char* text) {
    return QCoreApplication::translate("Commands", text);
}

QKeySequence keys(const char* text) {
    return {QString::fromLatin1(text)};
}

void exportGeometry(const CommandTargets& to, const QString& path) {
    if (const auto report = exportLevel(to.live.scene()->level(), path))
        Q_EMIT to.live.reported(tr("Exported %1 triangles to %2").arg(report->triangles).arg(path));
    else
        to.notices.post(NoticeBar::Severity::Error, {QString::fromStdString(report.error().message)});
}

void addFileMenu(ActionRegistry& actions, const CommandTargets& to) {
    const auto openFiles = [to](const QStringList& files) { to.loader.openOrAdd(files); };
    actions.add({"file.open", tr("&Open…"), {keys("Ctrl+O")}, "open", false},
                [=] { askForFiles(to.window, to.live.scene(), openFiles); });
    actions.add({"file.pack", tr("Open Mesh &Pack Folder…"), {keys("Ctrl+Shift+O")}, {}, false},
                [=] { askForPackFolder(to.window, openFiles); });
    actions.add({"file.demo", tr("Open &Demo Level"), {}, {}, false}, [to] { to.loader.open({{demoWad}}); });
    actions.add({"file.export", tr("&Export Geometry…")}, [to] {
        askForExportPath(to.window, *to.live.scene(), [to](const QString& path) { exportGeometry(to, path); });
    });
    actions.add({"file.quit", tr("&Quit"), {keys("Ctrl+Q")}, {}, false}, [to] { to.window.close(); });
    actions.fill(*to.window.menuBar()->addMenu(tr("&File")),
                 {"file.open", "file.pack", "file.demo", "", "file.export", "", "file.quit"});
}

void addViewMenu(ActionRegistry& actions, const CommandTargets& to) {
    actions.add({"view.fit", tr("&Fit Map in 2D View"), {keys("Home")}, "fit"}, [to] { to.view2d.fit(); });
    actions.add({"view.zoomIn", tr("Zoom &In"), {keys("+"), keys("=")}}, [to] { to.view2d.zoomBy(zoomStep); })
        ->setAutoRepeat(true);
    actions.add({"view.zoomOut", tr("Zoom &Out"), {keys("-")}}, [to] { to.view2d.zoomBy(1 / zoomStep); })
        ->setAutoRepeat(true);
    actions.add({"view.start", tr("&Camera to Player Start"), {keys("Ctrl+Home")}},
                [to] { to.live.setCamera(to.live.scene()->startCamera()); });
    const auto option = [&](const ActionRegistry::Spec& spec, bool ViewOptions::* member) {
        actions.addToggle(spec, to.live.options().*member, [to, member](bool on) {
            ViewOptions options = to.live.options();
            options.*member = on;
            to.live.setOptions(options);
        });
    };
    option({"view.things", tr("Show &Things")}, &ViewOptions::things);
    option({"view.overlays", tr("Show Editor &Marks")}, &ViewOptions::overlays);
    option({"view.bright", tr("Full &Brightness"), {keys("B")}}, &ViewOptions::fullBright);
    option({"view.smooth", tr("&Smooth Textures")}, &ViewOptions::smooth);
    option({"view.palette", tr("The Game's &Palette Lighting")}, &ViewOptions::paletteLight);
    option({"batching.cull", tr("&Cull Hidden Sectors")}, &ViewOptions::cull);
    actions.add({"view.reset", tr("&Reset Window Layout"), {}, {}, false}, to.resetLayout);

    QMenu* menu = to.window.menuBar()->addMenu(tr("&View"));
    actions.fill(*menu, {"view.fit", "view.zoomIn", "view.zoomOut", "view.start", "", "view.things", "view.overlays",
                         "view.bright", "view.smooth", "view.palette", ""});
    for (const QDockWidget* dock : to.docks)
        menu->addAction(dock->toggleViewAction());
    actions.fill(*menu, {"view.reset"});
}

void addBatchingMenu(ActionRegistry& actions, const CommandTargets& to) {
    const std::array titles{tr("A Batch per &Surface"), tr("A Batch per Texture in a S&ector"),
                            tr("A Batch per &Texture"), tr("&Merged into Texture Pages")};
    QMenu* menu = to.window.menuBar()->addMenu(tr("&Batching"));
    auto* group = new QActionGroup(menu);
    for (const Strategy strategy : allStrategies) {
        const auto index = static_cast<std::size_t>(strategy);
        const ActionRegistry::Spec spec{"strategy." + QString::fromUtf8(nameOf(strategy)),
                                        titles[index],
                                        {QKeySequence(QString("Ctrl+%1").arg(index + 1))},
                                        {},
                                        false};
        menu->addAction(
            group->addAction(actions.addToggle(spec, strategy == to.live.strategy(), [to, strategy](bool on) {
                if (on)
                    to.live.setStrategy(strategy);
            })));
    }
    actions.add({"batching.compact", tr("Com&pact Buffers")}, [to] { to.live.compact(); });
    actions.fill(*menu, {"", "batching.cull", "batching.compact"});
}

void addLevelMenu(ActionRegistry& actions, const CommandTargets& to) {
    actions.addToggle({"level.pause", tr("&Pause"), {keys("P")}, "pause"}, false,
                      [to](bool paused) { to.live.setPlaying(!paused); });
    actions.add({"level.restart", tr("&Restart Level"), {keys("Ctrl+R")}, "restart"}, [to] { to.loader.restart(); });
    actions.add({"level.use", tr("&Use in 3D View"), {keys("E")}}, [to] { to.view3d.use(); });
    QAction* trigger = actions.add({"level.trigger", tr("&Trigger Selected Line"), {keys("Ctrl+E")}, "trigger"}, [to] {
        if (const auto line = to.live.selectedLine())
            to.live.trigger(*line);
        else
            Q_EMIT to.live.reported(tr("Click a line in the 2D view first; those with a special are green"));
    });
    trigger->setIconText(tr("Trigger line"));
    actions["level.restart"]->setIconText(tr("Restart"));
    actions["view.fit"]->setIconText(tr("Fit map"));
    actions.fill(*to.window.menuBar()->addMenu(tr("&Level")),
                 {"level.pause", "level.restart", "", "level.use", "level.trigger"});
}

void addHelpMenu(ActionRegistry& actions, const CommandTargets& to) {
    actions.add({"help.controls", tr("&Mouse and Keys"), {keys("F1")}, {}, false}, [to] { showControls(to.window); });
    actions.add({"help.about", tr("&About Wadwright"), {}, {}, false}, [to] { showAbout(to.window); });
    actions.fill(*to.window.menuBar()->addMenu(tr("&Help")), {"help.controls", "help.about"});
}

} // namespace

void addCommands(ActionRegistry& actions, const CommandTargets& targets) {
    for (const auto add : {addFileMenu, addViewMenu, addBatchingMenu, addLevelMenu, addHelpMenu})
        add(actions, targets);
    targets.window.addToolBar(makeToolBar(actions, targets.live));
}

} // namespace wadwright
