#include "app/window/editing_desk.h"

#include "app/window/action_registry.h"
#include "app/window/docks.h"
#include "app/window/document_dialogs.h"
#include "app/window/file_dialogs.h"
#include "app/window/ini_files.h"
#include "app/window/preferences_dialog.h"
#include "core/archive/container.h"
#include "core/archive/iwad_search.h"
#include "core/game/target_engine.h"
#include "views/panels/wording.h"
#include "views/properties/history_panel.h"
#include "views/properties/properties_panel.h"
#include "views/viewport/view_2d.h"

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

std::string freeMapName(const Project& project) {
    const bool isEpisodic = isEpisodicName(project.maps.back().name);
    const auto nameOf = [&](int place) {
        return isEpisodic ? formatted("E{}M{}", place / 9 + 1, place % 9 + 1) : formatted("MAP{:02}", place + 1);
    };
    const auto isTaken = [&](const std::string& name) {
        const auto entry = project.findMap(name);
        return entry && !MapHome(*entry).path().isEmpty();
    };
    int place = 0;
    while (place < 80 && isTaken(nameOf(place)))
        ++place;
    return nameOf(place);
}

} // namespace

EditingDesk::EditingDesk(const WindowParts& parts, bool usesUserFiles)
    : m_parts(completed(parts)), m_usesUserFiles(usesUserFiles), m_properties(new PropertiesPanel(parts.live)),
      m_history(new HistoryPanel(parts.live)),
      m_propertiesDock(addDock(parts.window, Qt::RightDockWidgetArea, "properties", tr("Properties"), m_properties)),
      m_historyDock(addDock(parts.window, Qt::RightDockWidgetArea, "history", tr("History"), m_history)),
      m_recovery(m_parts, usesUserFiles ? userFolder("recovery") : QString()) {
    // Queued, since they come in the midst of the window's layout.
    connect(m_propertiesDock, &QDockWidget::visibilityChanged, m_properties, &PropertiesPanel::setActive,
            Qt::QueuedConnection);
    connect(m_historyDock, &QDockWidget::visibilityChanged, m_history, &HistoryPanel::setActive, Qt::QueuedConnection);
    connect(&m_saver, &MapSaver::saved, this, [this] {
        m_recovery.followSubject();
        m_history->refresh();
        Q_EMIT saved();
    });
    connect(&m_saver, &MapSaver::renumbered, this, &EditingDesk::renumbered);
    parts.loader.holdWhile([this] { return m_properties->isTyping(); });
    parts.loader.setGate([this](const MapSaver::Answer& answer) {
        m_properties->finishTyping();
        m_saver.askToLeave(answer);
    });
    connect(
        &parts.loader, &SceneLoader::loaded, this, [this] { m_recovery.offer(); },
        static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
}

EditingDesk::~EditingDesk() {
    // The window would delete them only after the document that they read.
    delete m_properties;
    delete m_history;
}

WindowParts EditingDesk::completed(WindowParts parts) {
    parts.settleEdits = [this] {
        if (m_parts.live.document()->isEditing()) {
            Q_EMIT m_parts.live.reported(tr("Finish the edit that is under way first"));
            return false;
        }
        // A value that is refused is not in the map, and is no reason to leave the rest unsaved.
        m_properties->finishTyping();
        m_parts.editor.applyTransform();
        return true;
    };
    return parts;
}

QString EditingDesk::userFolder(const QString& name) {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/wadwright/" + name;
}

bool EditingDesk::mayClose() {
    m_parts.editor.applyTransform();
    m_properties->finishTyping();
    if (m_isLeaving || m_saver.isAllSaved()) {
        m_recovery.forget();
        return true;
    }
    m_saver.askToLeave([this](bool mayGo) {
        m_isLeaving = mayGo;
        if (mayGo)
            m_parts.window.close();
        m_isLeaving = false;
    });
    return false;
}

void EditingDesk::saveSettings() const {
    if (m_usesUserFiles)
        warnIfNotStored(m_parts.notices, m_parts.settings.save());
}

void EditingDesk::askForNewMap() {
    const Project& project = *m_parts.loader.project();
    const TargetEngine& target = *m_parts.live.document()->target();
    QStringList files;
    for (const auto& file : project.containers)
        files << (file->path() == demoWad ? tr("the demo level") : QFileInfo(file->path()).fileName());
    wadwright::askForNewMap(m_parts.window, tr("An empty map, with the textures of %1.").arg(files.join(", ")),
                            target.game(), {emptyMap(freeMapName(project), target.dialect()), target.port()},
                            [this](const NewMap& made) { m_parts.loader.startNew(made.map, made.port); });
}

void EditingDesk::runScript(const QString& path) {
    m_parts.settings.lastScript = path;
    saveSettings();
    m_scripts.run(path);
}

void EditingDesk::addActions(ActionRegistry& actions) {
    const auto keys = [](const char* text) { return QList{QKeySequence(QString::fromLatin1(text))}; };
    actions.add({"file.new", tr("&New Map…"), keys("Ctrl+N")}, [this] { askForNewMap(); });
    actions.add({"file.save", tr("&Save"), keys("Ctrl+S"), "save"}, [this] { m_saver.save(); });
    actions.add({"file.saveAs", tr("Save &As…"), keys("Ctrl+Shift+S")}, [this] { m_saver.saveAs(); });
    actions.add({"file.saveInto", tr("Save &Into…"), keys("Ctrl+Alt+S")}, [this] { m_saver.saveInto(); });
    actions.add({"file.convert", tr("&Convert Map…")}, [this] { m_converter.ask(); });
    actions.add({"file.recover", tr("&Recover Unsaved Edits…")}, [this] {
        m_recovery.offer([this] { Q_EMIT m_parts.live.reported(tr("No crash has left any edits to recover")); });
    });
    actions.add({"file.preferences", tr("Pre&ferences…"), keys("Ctrl+,"), {}, false}, [this] {
        askForPreferences(m_parts.window, m_parts.settings.preferences, [this](const Preferences& chosen) {
            Q_EMIT preferencesChanged(std::exchange(m_parts.settings.preferences, chosen));
            saveSettings();
        });
    });
    actions.add({"test.map", tr("Test &Map"), keys("F9"), "test"}, [this] { m_tester.test(false); })
        ->setIconText(tr("Test"));
    actions.add({"test.here", tr("Test from &Here"), keys("Ctrl+F9")}, [this] { m_tester.test(true); });

    const auto choose = [this] {
        const QString& last = m_parts.settings.lastScript;
        askForScript(m_parts.window, last.isEmpty() ? QString() : QFileInfo(last).path(),
                     [this](const QString& path) { runScript(path); });
    };
    actions.add({"scripts.run", tr("&Run Script…"), keys("F6")}, choose);
    actions.add({"scripts.again", tr("Run &Again"), keys("Shift+F6")}, [this, choose] {
        const QString last = m_parts.settings.lastScript;
        last.isEmpty() ? choose() : runScript(last);
    });
    actions.add({"scripts.folder", tr("Open the Scripts &Folder"), {}, {}, false}, [this] {
        const QString folder = userFolder("scripts");
        if (!QDir().mkpath(folder) || !QDesktopServices::openUrl(QUrl::fromLocalFile(folder)))
            m_parts.postError(tr("Cannot open %1").arg(QDir::toNativeSeparators(folder)));
    });
}

void EditingDesk::fillScriptsMenu(const ActionRegistry& actions, QMenu& menu) {
    actions.fill(menu, {"scripts.run", "scripts.again", "scripts.folder", ""});
    connect(&menu, &QMenu::aboutToShow, this,
            [this, &menu, again = actions["scripts.again"], fixed = menu.actions().size()] {
                const QString& last = m_parts.settings.lastScript;
                again->setText(last.isEmpty() ? tr("Run &Again") : tr("Run %1 &Again").arg(menuText(last)));
                qDeleteAll(menu.actions().sliced(fixed));
                for (const QFileInfo& file : QDir(userFolder("scripts")).entryInfoList({"*.js"}, QDir::Files))
                    menu.addAction(menuText(file.filePath()), this, [this, path = file.filePath()] { runScript(path); })
                        ->setEnabled(m_parts.live.document() != nullptr);
                if (menu.actions().size() == fixed)
                    menu.addAction(tr("Scripts in that folder are listed here"))->setEnabled(false);
            });
}

} // namespace wadwright
