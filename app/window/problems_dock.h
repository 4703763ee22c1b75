#pragma once

#include "app/window/action_registry.h"
#include "app/window/scene_loader.h"
#include "views/problems/live_check.h"

class QDockWidget;
class QMainWindow;

namespace wadwright {

class NoticeBar;
class ProblemsPanel;

/// The Problems panel in its dock, and the commands "view.problems" and "file.game".
class ProblemsDock final : public QObject {
public:
    /// The dock becomes a tab behind `neighbour`.
    ProblemsDock(QMainWindow& window, QDockWidget& neighbour, LiveScene& live, SceneLoader& loader, NoticeBar& notices,
                 ActionRegistry& actions);
    ~ProblemsDock() override;

    [[nodiscard]] QDockWidget* dock() const { return m_dock; }
    /// After a save, which may have gone to another file and has built new nodes.
    void takeSave();
    void takeRenumbering(const Renumbering& numbers) { m_check.takeRenumbering(numbers); }

private:
    void showCount();
    void chooseGame();

    QMainWindow& m_window;
    SceneLoader& m_loader;
    NoticeBar& m_notices;
    LiveCheck m_check;
    ProblemsPanel* m_panel;
    QDockWidget* m_dock;
};

} // namespace wadwright
