#include "app/commands/window_commands.h"

#include "app/commands/command_list.h"
#include "app/commands/edit_commands.h"
#include "app/commands/file_commands.h"
#include "app/commands/inspector_commands.h"
#include "app/commands/level_commands.h"
#include "app/commands/make_commands.h"
#include "app/commands/surface_commands.h"
#include "app/commands/view_commands.h"
#include "app/dialogs/keys_dialog.h"
#include "app/dialogs/manual_window.h"
#include "app/docks/browser_docks.h"
#include "app/docks/inspector_docks.h"
#include "app/documents/document_controller.h"
#include "app/window/tool_bar.h"
#include "views/panels/translate.h"

#include <QCoreApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>

namespace wadwright {
namespace {

void addScriptsMenu(ActionRegistry& actions, const CommandTargets& targets) {
    targets.documentController.fillScriptsMenu(actions, *targets.window.menuBar()->addMenu(tr("&Scripts")));
}

void showAbout(QWidget& parent) {
    const QString html =
        tr("<h3>Wadwright %1</h3><p>An editor for Doom levels that shows what the GPU is given.</p>"
           "<p>Free software under the MIT licence. Built with Qt %2, Assimp, GLM, libzip and Boost.</p>"
           "<p>The packages keep the manual and the licences in <i>share/doc/wadwright</i>.</p>")
            .arg(QCoreApplication::applicationVersion(), qVersion());
    auto* box = new QMessageBox(QMessageBox::NoIcon, tr("About Wadwright"), html, QMessageBox::Close, &parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::RichText);
    box->open();
}

void addHelpMenu(ActionRegistry& actions, const CommandTargets& targets) {
    actions.add({"help.manual", tr("&Manual"), {QKeySequence("Shift+F1")}, {}, false},
                [targets] { showManual(targets.window); });
    actions.add({"help.commands", tr("&Search Commands…"), {QKeySequence("Ctrl+Shift+P")}, {}, false},
                [targets, &actions] { searchCommands(targets.window, actions); });
    actions.add({"help.controls", tr("&Keys and Mouse…"), {QKeySequence("F1")}, {}, false},
                [targets] { showKeys(targets.window, targets.keys); });
    actions.add({"help.about", tr("&About Wadwright"), {}, {}, false}, [targets] { showAbout(targets.window); });
    actions.fill(*targets.window.menuBar()->addMenu(tr("&Help")),
                 {"help.manual", "help.commands", "help.controls", "help.about"});
}

} // namespace

void addCommands(ActionRegistry& actions, const CommandTargets& targets) {
    targets.documentController.addActions(actions);
    targets.browsers.addActions(actions);
    for (const auto add : {addFileMenu, addEditMenu, addMakeMenu, addViewMenu, addSurfaceMenu, addBatchingMenu,
                           addInstancesMenu, addLevelMenu, addInspectMenu, addScriptsMenu, addHelpMenu})
        add(actions, targets);
    targets.window.addToolBar(makeDesignBar(actions));
    targets.window.addToolBar(makeInspectBar(actions, targets.session));
    targets.window.addToolBar(makeTraceBar(actions, targets.inspector.history()));
}

} // namespace wadwright
