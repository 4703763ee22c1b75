#pragma once

#include "app/commands/action_registry.h"
#include "core/session/scene_loader.h"
#include "views/problems/live_check.h"

class QDockWidget;
class QMainWindow;

namespace wadwright {

class NoticeBar;
class ProblemsPanel;

/// Creates the Problems dock, and registers the commands "view.problems" and "file.game".
class ProblemsDock final : public QObject {
public:
    /// The dock becomes a tab behind `neighbour`.
    ProblemsDock(QMainWindow& window, QDockWidget& neighbour, MapSession& session, SceneLoader& loader,
                 NoticeBar& notices, ActionRegistry& actions);
    ~ProblemsDock() override;

    [[nodiscard]] QDockWidget* dock() const { return m_dock; }
    /// Checks the map again after a save, which builds new nodes and may have written to a different file.
    void onSaved();
    void applyRenumbering(const Renumbering& numbers) { m_liveCheck.applyRenumbering(numbers); }

private:
    void showCount();
    void chooseGame();

    QMainWindow& m_window;
    const MapSession& m_session;
    SceneLoader& m_loader;
    NoticeBar& m_notices;
    LiveCheck m_liveCheck;
    ProblemsPanel* m_panel;
    QDockWidget* m_dock;
};

} // namespace wadwright
