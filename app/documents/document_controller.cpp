#include "app/documents/document_controller.h"

#include "app/commands/action_registry.h"
#include "app/dialogs/document_dialogs.h"
#include "app/dialogs/file_dialogs.h"
#include "app/dialogs/preferences_dialog.h"
#include "app/docks/docks.h"
#include "core/archive/container.h"
#include "core/archive/iwad_search.h"
#include "core/game/target_engine.h"
#include "views/map2d/view_2d.h"
#include "views/panels/text_formatting.h"
#include "views/properties/history_panel.h"
#include "views/properties/properties_panel.h"

#include <QDesktopServices>
#include <QDir>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QStandardPaths>
#include <QUrl>

namespace wadwright {
namespace {

QString menuText(const QString& path) {
    return literalInMenu(QFileInfo(path).fileName());
}

std::string unusedMapName(const Project& project) {
    const bool isEpisodic = isEpisodicName(project.maps.back().name);
    const auto nameOf = [&](int index) {
        return isEpisodic ? formatted("E{}M{}", index / 9 + 1, index % 9 + 1) : formatted("MAP{:02}", index + 1);
    };
    const auto isTaken = [&](const std::string& name) {
        const auto entry = project.findMap(name);
        return entry && !MapLocation(*entry).path().isEmpty();
    };
    int index = 0;
    while (index < 80 && isTaken(nameOf(index)))
        ++index;
    return nameOf(index);
}

} // namespace

DocumentController::DocumentController(const WindowContext& context, bool usesUserFiles)
    : m_context(withCommitFunction(context)), m_properties(new PropertiesPanel(context.session)),
      m_history(new HistoryPanel(context.session)),
      m_propertiesDock(addDock(context.window, Qt::RightDockWidgetArea, "properties", tr("Properties"), m_properties)),
      m_historyDock(addDock(context.window, Qt::RightDockWidgetArea, "history", tr("History"), m_history)),
      m_recovery(m_context) {
    if (usesUserFiles)
        context.session.journal().enable(userFolder("recovery"));
    connect(&context.session.journal(), &SessionJournal::failed, this, [this](const std::string& cause) {
        m_context.notices.warn({"A crash would lose the unsaved edits: " + cause});
    });
    // These connections are queued, because the signal is emitted while the window is being laid out.
    connect(m_propertiesDock, &QDockWidget::visibilityChanged, m_properties, &PropertiesPanel::setActive,
            Qt::QueuedConnection);
    connect(m_historyDock, &QDockWidget::visibilityChanged, m_history, &HistoryPanel::setActive, Qt::QueuedConnection);
    connect(&m_saver, &MapSaver::saved, this, [this] {
        m_history->refresh();
        Q_EMIT saved();
    });
    connect(&m_saver, &MapSaver::renumbered, this, &DocumentController::renumbered);
    context.loader.blockReloadWhile([this] { return m_properties->isTyping(); });
    context.loader.setCloseConfirmation([this](const MapSaver::Answer& answer) {
        m_properties->commitTyping();
        m_saver.confirmClose(answer);
    });
    connect(
        &context.loader, &SceneLoader::loaded, this, [this] { m_recovery.offer(); },
        static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
}

DocumentController::~DocumentController() {
    // The window would delete these panels only after the document that they read has been destroyed.
    delete m_properties;
    delete m_history;
}

WindowContext DocumentController::withCommitFunction(WindowContext context) {
    context.commitPendingEdits = [this] {
        if (m_context.session.document()->isEditing()) {
            m_context.session.report(tr("Finish the current edit first"));
            return false;
        }
        // An invalid typed value never reaches the map, so it does not prevent saving the rest.
        m_properties->commitTyping();
        m_context.editor.applyTransform();
        return true;
    };
    return context;
}

QString DocumentController::userFolder(const QString& name) {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/wadwright/" + name;
}

bool DocumentController::mayClose() {
    m_context.editor.applyTransform();
    m_properties->commitTyping();
    if (m_isCloseConfirmed || m_saver.isAllSaved()) {
        m_context.session.journal().discard();
        return true;
    }
    m_saver.confirmClose([this](bool canClose) {
        m_isCloseConfirmed = canClose;
        if (canClose)
            m_context.window.close();
        m_isCloseConfirmed = false;
    });
    return false;
}

void DocumentController::askForNewMap() {
    const Project& project = *m_context.session.project();
    const TargetEngine& target = *m_context.session.document()->target();
    QStringList files;
    for (const auto& file : project.containers)
        files << (file->path() == demoWad ? tr("the demo level") : QFileInfo(file->path()).fileName());
    wadwright::askForNewMap(m_context.window, tr("An empty map, with the textures of %1.").arg(files.join(", ")),
                            target.game(), {emptyMap(unusedMapName(project), target.dialect()), target.port()},
                            [this](const NewMap& newMap) { m_context.loader.startNew(newMap.map, newMap.port); });
}

void DocumentController::runScript(const QString& path) {
    m_context.settings.lastScript = path;
    Q_EMIT settingsChanged();
    m_scripts.run(path);
}

void DocumentController::addActions(ActionRegistry& actions) {
    const auto keys = [](const char* text) { return QList{QKeySequence(QString::fromLatin1(text))}; };
    actions.add({"file.new", tr("&New Map…"), keys("Ctrl+N")}, [this] { askForNewMap(); });
    actions.add({"file.save", tr("&Save"), keys("Ctrl+S"), "save"}, [this] { m_saver.save(); });
    actions.add({"file.saveAs", tr("Save &As…"), keys("Ctrl+Shift+S")}, [this] { m_saver.saveAs(); });
    actions.add({"file.saveInto", tr("Save &Into…"), keys("Ctrl+Alt+S")}, [this] { m_saver.saveInto(); });
    actions.add({"file.convert", tr("&Convert Map…")}, [this] { m_converter.ask(); });
    actions.add({"file.recover", tr("&Recover Unsaved Edits…")}, [this] {
        m_recovery.offer([this] { m_context.session.report(tr("There are no unsaved edits to recover")); });
    });
    actions.add({"file.preferences", tr("Pre&ferences…"), keys("Ctrl+,"), {}, false}, [this] {
        askForPreferences(m_context.window, m_context.settings.preferences, [this](const Preferences& chosen) {
            Q_EMIT preferencesChanged(std::exchange(m_context.settings.preferences, chosen));
            Q_EMIT settingsChanged();
        });
    });
    actions.add({"test.map", tr("Test &Map"), keys("F9"), "test"}, [this] { m_tester.test(false); })
        ->setIconText(tr("Test"));
    actions.add({"test.here", tr("Test from &Here"), keys("Ctrl+F9")}, [this] { m_tester.test(true); });

    const auto chooseAndRunScript = [this] {
        const QString& last = m_context.settings.lastScript;
        askForScript(m_context.window, last.isEmpty() ? QString() : QFileInfo(last).path(),
                     [this](const QString& path) { runScript(path); });
    };
    actions.add({"scripts.run", tr("&Run Script…"), keys("F6")}, chooseAndRunScript);
    actions.add({"scripts.again", tr("Run &Again"), keys("Shift+F6")}, [this, chooseAndRunScript] {
        const QString last = m_context.settings.lastScript;
        last.isEmpty() ? chooseAndRunScript() : runScript(last);
    });
    actions.add({"scripts.folder", tr("Open the Scripts &Folder"), {}, {}, false}, [this] {
        const QString folder = userFolder("scripts");
        if (!QDir().mkpath(folder) || !QDesktopServices::openUrl(QUrl::fromLocalFile(folder)))
            m_context.postError(tr("Cannot open %1").arg(QDir::toNativeSeparators(folder)));
    });
}

void DocumentController::fillScriptsMenu(const ActionRegistry& actions, QMenu& menu) {
    actions.fill(menu, {"scripts.run", "scripts.again", "scripts.folder", ""});
    connect(&menu, &QMenu::aboutToShow, this,
            [this, &menu, again = actions["scripts.again"], fixedItemCount = menu.actions().size()] {
                const QString& last = m_context.settings.lastScript;
                again->setText(last.isEmpty() ? tr("Run &Again") : tr("Run %1 &Again").arg(menuText(last)));
                qDeleteAll(menu.actions().sliced(fixedItemCount));
                for (const QFileInfo& file : QDir(userFolder("scripts")).entryInfoList({"*.js"}, QDir::Files))
                    menu.addAction(menuText(file.filePath()), this, [this, path = file.filePath()] { runScript(path); })
                        ->setEnabled(m_context.session.document() != nullptr);
                if (menu.actions().size() == fixedItemCount)
                    menu.addAction(tr("Scripts in that folder are listed here"))->setEnabled(false);
            });
}

} // namespace wadwright
