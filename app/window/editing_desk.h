#pragma once

#include "app/window/map_converter.h"
#include "app/window/map_saver.h"
#include "app/window/map_tester.h"
#include "app/window/recovery.h"
#include "app/window/script_runner.h"

class QMenu;

namespace wadwright {

class ActionRegistry;
class HistoryPanel;
class PropertiesPanel;

/// All that the window does with the document as a whole: its panels, saving, recovery, testing and scripts.
class EditingDesk final : public QObject {
    Q_OBJECT

public:
    /// It fills in `parts.settleEdits`. Without `usesUserFiles` it keeps no journal, offers none and saves no settings.
    EditingDesk(const WindowParts& parts, bool usesUserFiles);
    ~EditingDesk() override;

    /// Those that begin with "file.", "test." and "scripts.", for the menus to take.
    void addActions(ActionRegistry& actions);
    /// Also with the user's own scripts, as they are each time that it opens.
    void fillScriptsMenu(const ActionRegistry& actions, QMenu& menu);
    /// Properties, History and the console.
    [[nodiscard]] QList<QDockWidget*> docks() const { return {m_propertiesDock, m_historyDock, m_scripts.dock()}; }

    /// If it may not yet, the user is asked and the window is closed again after a yes.
    [[nodiscard]] bool mayClose();
    /// As in WindowParts.
    [[nodiscard]] bool settleEdits() const { return m_parts.settleEdits(); }
    [[nodiscard]] bool isSaving() const { return m_saver.isBusy(); }

    /// "recovery" or "scripts", in the user's data folder.
    [[nodiscard]] static QString userFolder(const QString& name);

Q_SIGNALS:
    void saved();
    /// As in Renumberer.
    void renumbered(const Renumbering& numbers);
    void preferencesChanged(const Preferences& before);

private:
    [[nodiscard]] WindowParts completed(WindowParts parts);
    void askForNewMap();
    void runScript(const QString& path);
    void saveSettings() const;

    WindowParts m_parts;
    bool m_usesUserFiles;
    PropertiesPanel* m_properties;
    HistoryPanel* m_history;
    QDockWidget* m_propertiesDock;
    QDockWidget* m_historyDock;
    MapSaver m_saver{m_parts};
    Recovery m_recovery;
    MapConverter m_converter{m_parts};
    MapTester m_tester{m_parts};
    ScriptRunner m_scripts{m_parts, *m_historyDock};
    bool m_isLeaving = false; ///< The user has just said that the edits may go.
};

} // namespace wadwright
