#pragma once

#include "app/commands/action_registry.h"
#include "app/docks/browser_docks.h"
#include "app/docks/inspector_docks.h"
#include "app/docks/models_dock.h"
#include "app/docks/problems_dock.h"
#include "app/documents/document_controller.h"
#include "app/settings/key_bindings.h"
#include "app/settings/settings.h"
#include "app/window/view_area.h"
#include "app/window/workspaces.h"
#include "core/background/task_queue.h"
#include "core/session/resource_watcher.h"
#include "core/session/scene_loader.h"
#include "views/render/graphics_api.h"

#include <QMainWindow>

namespace wadwright {

class IwadBar;
class MapList;
class NoticeBar;
class StatusLine;

/// Assembles the views, panels and commands around one open map. Several windows can be open at once.
class MainWindow final : public QMainWindow {
    Q_OBJECT

public:
    struct Options {
        GraphicsApi api = GraphicsApi::OpenGl;
        Strategy strategy = Strategy::Merged;
        bool savesSettings = true;          ///< This also enables the recovery journal.
        std::optional<Workspace> workspace; ///< This overrides the workspace that was last used.
        QString deviceName;
    };

    explicit MainWindow(const Options& options);
    ~MainWindow() override;

    /// Opens the requested files. If there are none, it tries the last used map, then the first map of an IWAD, then
    /// the demo level.
    void start(OpenRequest request);
    /// Sets the name of the graphics device, which is opened only after the window has been created.
    void setDeviceName(const QString& name);

    [[nodiscard]] const Options& options() const { return m_options; }
    [[nodiscard]] Workspace workspace() const { return m_workspaces.current(); }
    [[nodiscard]] MapSession& session() { return m_session; }
    /// Returns true if nothing is being loaded or saved, and the views and browsers have drawn what is loaded.
    [[nodiscard]] bool isIdle() const;

Q_SIGNALS:
    /// Reports an error that is also displayed in the window.
    void failed(const QString& cause);
    /// Reports warnings that are also displayed in the window.
    void warned(const std::vector<std::string>& warnings);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    /// Opens the files on top of those that are already open. A trace among them is opened in the inspector.
    void openFiles(QStringList files);
    /// Removes the traces from `files`, and opens the last of them.
    void extractTraces(QStringList& files);
    void arrange();
    void connectSignals();
    void showLoaded(const std::vector<std::string>& warnings);
    void showLoadFailure(const QString& cause);
    void listMaps();
    void showTitle();
    void showStats();
    void rememberMap();
    void applyPreferences();
    /// Switches to the IWAD that the preferences now name. If that file is not an IWAD, it restores `previous`.
    void changeIwad(const QString& previous);
    /// Also passes the settings that all windows share to the other windows.
    void saveSettings();
    void adoptSettings(const Settings& settings);

    Settings m_settings = Settings::load();
    Options m_options;
    MapSession m_session;
    SceneLoader m_loader{m_session};
    ResourceWatcher m_resourceWatcher{m_session, m_loader};
    ActionRegistry m_actions{*this};
    KeyBindings m_keyBindings{m_actions, m_settings.keys, [this] { saveSettings(); }};
    /// It is owned here because Qt would delete the views only after the scene that they observe.
    std::unique_ptr<ViewArea> m_views;
    Workspaces m_workspaces{*this, *m_views, m_settings};
    NoticeBar* m_notices;
    IwadBar* m_iwadBar;
    MapList* m_mapList;
    QDockWidget* m_mapsDock;
    StatusLine* m_status;
    ModelsDock m_models;
    InspectorDocks m_inspector{*this, m_session, m_views->view3d()};
    ProblemsDock m_problems{*this, *m_inspector.docks().constFirst(), m_session, m_loader, *m_notices, m_actions};
    DocumentController m_documentController;
    BrowserDocks m_browsers;
    QList<OpenRequest> m_fallbacks; ///< These are tried in order until one of them opens.
    QStringList m_startFailures;
    bool m_isReopening = false;
    std::string m_traceMap; ///< This map is opened once the WADs that came with a trace have been loaded.
    TaskQueue m_tasks{this};
};

} // namespace wadwright
