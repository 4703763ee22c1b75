#include "app/window/file_commands.h"

#include "app/window/editing_desk.h"
#include "app/window/file_dialogs.h"
#include "app/window/iwad_bar.h"
#include "core/archive/iwad_search.h"
#include "core/export/export_level.h"
#include "views/panels/task_queue.h"
#include "views/panels/translate.h"
#include "views/panels/wording.h"

#include <QDir>
#include <QFileInfo>
#include <QMainWindow>
#include <QMenuBar>

namespace wadwright {
namespace {

/// The map as it is edited, whatever doors stand open in the view.
void exportGeometry(const CommandTargets& to, const QString& path) {
    Q_EMIT to.live.reported(tr("Exporting to %1…").arg(path));
    to.tasks.add(
        [to, path, project = to.live.scene()->project(), map = to.live.document()->map()] {
            return [to, path, report = exportLevel(Level(*project, map, Strategy::Texture), path)] {
                if (report)
                    Q_EMIT to.live.reported(tr("Exported %1 triangles to %2").arg(report->triangles).arg(path));
                else
                    to.notices.post(NoticeBar::Severity::Error, {QString::fromStdString(report.error().message)});
            };
        },
        [to](const Error& error) {
            to.notices.post(NoticeBar::Severity::Error,
                            {tr("Not exported: %1").arg(QString::fromStdString(error.message))});
        });
}

void listRecent(QMenu& menu, const CommandTargets& to) {
    menu.clear();
    for (const RecentMap& recent : to.settings.recent) {
        QStringList names;
        for (const QString& file : recent.files)
            names << (file == demoWad ? tr("Demo level") : QFileInfo(file).fileName());
        const QString title = QString("%1 – %2").arg(recent.map, names.join(", "));
        menu.addAction(literalInMenu(menu.fontMetrics().elidedText(title, Qt::ElideMiddle, 480)), &to.window,
                       [to, recent] { to.loader.open({recent.files, recent.map.toStdString(), iwadFolders()}); })
            ->setToolTip(plainTooltip(QDir::toNativeSeparators(recent.files.join('\n'))));
    }
    if (menu.isEmpty())
        menu.addAction(tr("Files that you open are listed here"))->setEnabled(false);
}

} // namespace

void addFileMenu(ActionRegistry& actions, const CommandTargets& to) {
    const auto openFiles = to.openFiles;
    actions.add({"file.open", tr("&Open…"), {QKeySequence("Ctrl+O")}, "open", false},
                [=] { askForFiles(to.window, to.live.scene(), openFiles); });
    actions.add({"file.pack", tr("Open &Project or Mesh Pack Folder…"), {QKeySequence("Ctrl+Shift+O")}, {}, false},
                [=] { askForFolder(to.window, openFiles); });
    actions.add({"file.demo", tr("Open &Demo Level"), {}, {}, false}, [to] { to.loader.open({{demoWad}}); });
    actions.add({"file.export", tr("&Export Geometry…")}, [to] {
        if (to.desk.settleEdits())
            askForExportPath(to.window, *to.live.scene(), [to](const QString& path) { exportGeometry(to, path); });
    });
    actions.add({"file.quit", tr("&Quit"), {QKeySequence("Ctrl+Q")}, {}, false}, [to] { to.window.close(); });
    actions.add({"file.iwad", tr("Choose I&WAD…")}, [to] { to.iwads.ask(); });
    QMenu& menu = *to.window.menuBar()->addMenu(tr("&File"));
    actions.fill(menu, {"file.new", "file.open"});
    QMenu* recent = actions.addMenu(menu, "file.recent", tr("Open Recen&t"));
    recent->setToolTipsVisible(true);
    QObject::connect(recent, &QMenu::aboutToShow, recent, [recent, to] { listRecent(*recent, to); });
    actions.fill(menu,
                 {"file.pack", "file.demo", "file.recover", "", "file.save", "file.saveAs", "file.saveInto",
                  "file.convert", "file.export", "", "file.iwad", "file.game", "file.preferences", "", "file.quit"});
}

} // namespace wadwright
