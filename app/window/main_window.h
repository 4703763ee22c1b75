#pragma once

#include "app/window/action_registry.h"
#include "app/window/browser_docks.h"
#include "app/window/editing_desk.h"
#include "app/window/inspector_docks.h"
#include "app/window/key_bindings.h"
#include "app/window/models_dock.h"
#include "app/window/problems_dock.h"
#include "app/window/scene_loader.h"
#include "app/window/settings.h"
#include "app/window/view_area.h"
#include "app/window/workspaces.h"
#include "views/panels/task_queue.h"
#include "views/render/graphics_api.h"

#include <QMainWindow>

namespace wadwright {

class IwadBar;
class MapList;
class NoticeBar;
class StatusLine;

/// Puts the views, panels and commands together around one live scene.
class MainWindow final : public QMainWindow {
    Q_OBJECT

public:
    struct Options {
        GraphicsApi api = GraphicsApi::OpenGl;
        Strategy strategy = Strategy::Merged;
        bool savesSettings = true;          ///< And keeps a recovery journal.
        std::optional<Workspace> workspace; ///< In place of the one that was last used.
    };

    explicit MainWindow(const Options& options);
    ~MainWindow() override;

    /// Opens the request. With no files in it: the last map, else an IWAD's first, else the demo level.
    void start(OpenRequest request);
    /// For when the device is opened after the window is made.
    void setDeviceName(const QString& name);

    [[nodiscard]] LiveScene& live() { return m_live; }
    /// Whether nothing is loading or being saved, and the views and browsers have drawn what is loaded.
    [[nodiscard]] bool isIdle() const;

Q_SIGNALS:
    /// These two are shown in the window as well.
    void failed(const QString& cause);
    void warned(const std::vector<std::string>& warnings);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    /// Over what is open. A trace among them goes to the inspector.
    void openFiles(QStringList files);
    /// Opens the last trace among the files, and takes the traces out.
    void takeTraces(QStringList& files);
    void arrange();
    void connectParts();
    void showLoaded(const std::vector<std::string>& warnings);
    void showLoadFailure(const QString& cause);
    void listMaps();
    void showTitle();
    void rememberMap();
    void applyPreferences();
    /// To the one that the preferences name now, if it is an IWAD.
    void changeIwad(const QString& before);
    void saveSettings();

    Settings m_settings = Settings::load();
    bool m_savesSettings;
    LiveScene m_live;
    SceneLoader m_loader{m_live};
    ActionRegistry m_actions{*this};
    KeyBindings m_keys{m_actions, m_settings.keys, [this] { saveSettings(); }};
    std::unique_ptr<ViewArea> m_views; ///< Qt would delete the views only after the scene that they watch.
    Workspaces m_workspaces{*this, *m_views, m_settings};
    NoticeBar* m_notices;
    IwadBar* m_iwads;
    MapList* m_maps;
    QDockWidget* m_mapsDock;
    StatusLine* m_status;
    ModelsDock m_models;
    InspectorDocks m_inspector{*this, m_live, m_views->view3d()};
    ProblemsDock m_problems{*this, *m_inspector.docks().constFirst(), m_live, m_loader, *m_notices, m_actions};
    EditingDesk m_desk;
    BrowserDocks m_browsers;
    QList<OpenRequest> m_fallbacks; ///< To try in turn while nothing has opened.
    QStringList m_startFailures;
    bool m_isReopening = false;
    std::string m_traceMap; ///< To go to once the WADs that came with a trace are open.
    TaskQueue m_tasks{this};
};

} // namespace wadwright
