#pragma once

#include "app/documents/map_converter.h"
#include "app/documents/map_saver.h"
#include "app/documents/map_tester.h"
#include "app/documents/recovery_prompt.h"
#include "app/documents/script_runner.h"

class QMenu;

namespace wadwright {

class ActionRegistry;
class HistoryPanel;
class PropertiesPanel;

/// Coordinates everything that applies to the document as a whole: the Properties and History panels, saving, crash
/// recovery, conversion, Test Map and scripts.
class DocumentController final : public QObject {
    Q_OBJECT

public:
    /// The constructor supplies `commitPendingEdits` in its copy of `context`. If `usesUserFiles` is false, it keeps no
    /// recovery journal, offers no recovery and saves no settings.
    DocumentController(const WindowContext& context, bool usesUserFiles);
    ~DocumentController() override;

    /// Registers its "file.", "test." and "scripts." commands, which the menus then refer to by id.
    void addActions(ActionRegistry& actions);
    /// Fills the Scripts menu. The user's own scripts are listed again each time the menu opens.
    void fillScriptsMenu(const ActionRegistry& actions, QMenu& menu);
    /// Returns the Properties, History and Console docks.
    [[nodiscard]] QList<QDockWidget*> docks() const { return {m_propertiesDock, m_historyDock, m_scripts.dock()}; }

    /// Returns whether the window can close now. If not, it asks the user about the unsaved edits, and closes the
    /// window afterwards unless the user cancels.
    [[nodiscard]] bool mayClose();
    /// Commits a half-typed property value and an unapplied transform. Returns false during an edit such as a drag.
    [[nodiscard]] bool commitPendingEdits() const { return m_context.commitPendingEdits(); }
    [[nodiscard]] bool isSaving() const { return m_saver.isBusy(); }

    /// Returns the path of the subfolder "recovery" or "scripts" in the user's data folder.
    [[nodiscard]] static QString userFolder(const QString& name);

Q_SIGNALS:
    void saved();
    /// After a save, the elements were renumbered to match the file. Code that keeps element ids must update them.
    void renumbered(const Renumbering& numbers);
    void preferencesChanged(const Preferences& before);
    /// The settings were changed, and should be saved.
    void settingsChanged();

private:
    [[nodiscard]] WindowContext withCommitFunction(WindowContext context);
    void askForNewMap();
    void runScript(const QString& path);

    WindowContext m_context;
    PropertiesPanel* m_properties;
    HistoryPanel* m_history;
    QDockWidget* m_propertiesDock;
    QDockWidget* m_historyDock;
    MapSaver m_saver{m_context};
    RecoveryPrompt m_recovery;
    MapConverter m_converter{m_context};
    MapTester m_tester{m_context};
    ScriptRunner m_scripts{m_context, *m_historyDock};
    bool m_isCloseConfirmed = false; ///< The user has just saved the edits or agreed to discard them.
};

} // namespace wadwright
