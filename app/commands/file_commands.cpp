#include "app/commands/file_commands.h"

#include "app/dialogs/file_dialogs.h"
#include "app/documents/document_controller.h"
#include "app/window/iwad_bar.h"
#include "app/window/window_list.h"
#include "core/archive/iwad_search.h"
#include "core/background/task_queue.h"
#include "core/export/export_level.h"
#include "views/panels/text_formatting.h"
#include "views/panels/translate.h"

#include <QDir>
#include <QFileInfo>
#include <QMainWindow>
#include <QMenuBar>

namespace wadwright {
namespace {

/// Exports the map as edited, regardless of which doors the simulation has opened.
void exportGeometry(const CommandTargets& targets, const QString& path) {
    targets.session.report(tr("Exporting to %1…").arg(path));
    targets.tasks.add(
        [targets, path, project = targets.session.scene()->project(), map = targets.session.document()->map()] {
            return [targets, path, report = exportLevel(Level(*project, map, Strategy::Texture), path)] {
                if (report)
                    targets.session.report(tr("Exported %1 triangles to %2").arg(report->triangles).arg(path));
                else
                    targets.notices.post(NoticeBar::Severity::Error, {QString::fromStdString(report.error().message)});
            };
        },
        [targets](const Error& error) {
            targets.notices.post(NoticeBar::Severity::Error,
                                 {tr("Not exported: %1").arg(QString::fromStdString(error.message))});
        });
}

void listRecent(QMenu& menu, const CommandTargets& targets) {
    menu.clear();
    for (const RecentMap& recent : targets.settings.recent) {
        QStringList names;
        for (const QString& file : recent.files)
            names << (file == demoWad ? tr("Demo level") : QFileInfo(file).fileName());
        const QString title = QString("%1 – %2").arg(recent.map, names.join(", "));
        menu.addAction(
                literalInMenu(menu.fontMetrics().elidedText(title, Qt::ElideMiddle, 480)), &targets.window,
                [targets, recent] { targets.loader.open({recent.files, recent.map.toStdString(), iwadFolders()}); })
            ->setToolTip(plainTooltip(QDir::toNativeSeparators(recent.files.join('\n'))));
    }
    if (menu.isEmpty())
        menu.addAction(tr("Files that you open are listed here"))->setEnabled(false);
}

} // namespace

void addFileMenu(ActionRegistry& actions, const CommandTargets& targets) {
    const auto openFiles = targets.openFiles;
    actions.add({"file.open", tr("&Open…"), {QKeySequence("Ctrl+O")}, "open", false},
                [=] { askForFiles(targets.window, targets.session.scene(), openFiles); });
    actions.add({"file.pack", tr("Open &Project or Mesh Pack Folder…"), {QKeySequence("Ctrl+Shift+O")}, {}, false},
                [=] { askForFolder(targets.window, openFiles); });
    actions.add({"file.demo", tr("Open &Demo Level"), {}, {}, false}, [targets] { targets.loader.open({{demoWad}}); });
    actions.add({"file.export", tr("&Export Geometry…")}, [targets] {
        if (targets.documentController.commitPendingEdits())
            askForExportPath(targets.window, *targets.session.scene(),
                             [targets](const QString& path) { exportGeometry(targets, path); });
    });
    actions.add({"file.quit", tr("&Quit"), {QKeySequence("Ctrl+Q")}, {}, false}, closeAllWindows);
    actions.add({"file.newWindow", tr("New Window"), {QKeySequence("Ctrl+Alt+N")}}, targets.openNewWindow);
    actions.add({"file.close", tr("C&lose Window"), {QKeySequence("Ctrl+W")}, {}, false},
                [targets] { targets.window.close(); });
    actions.add({"file.iwad", tr("Choose I&WAD…")}, [targets] { targets.iwads.ask(); });
    QMenu& menu = *targets.window.menuBar()->addMenu(tr("&File"));
    actions.fill(menu, {"file.new", "file.newWindow", "file.open"});
    QMenu* recent = actions.addMenu(menu, "file.recent", tr("Open Recen&t"));
    recent->setToolTipsVisible(true);
    QObject::connect(recent, &QMenu::aboutToShow, recent, [recent, targets] { listRecent(*recent, targets); });
    actions.fill(menu, {"file.pack", "file.demo", "file.recover", "", "file.save", "file.saveAs", "file.saveInto",
                        "file.convert", "file.export", "", "file.iwad", "file.game", "file.preferences", "",
                        "file.close", "file.quit"});
}

} // namespace wadwright
