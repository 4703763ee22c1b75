#include "app/docks/problems_dock.h"

#include "app/dialogs/game_dialog.h"
#include "app/docks/docks.h"
#include "app/settings/settings_warning.h"
#include "core/session/game_choices.h"
#include "views/problems/problems_panel.h"

#include <QDockWidget>
#include <QMainWindow>

namespace wadwright {

ProblemsDock::ProblemsDock(QMainWindow& window, QDockWidget& neighbour, MapSession& session, SceneLoader& loader,
                           NoticeBar& notices, ActionRegistry& actions)
    : m_window(window), m_session(session), m_loader(loader), m_notices(notices), m_liveCheck(session),
      m_panel(new ProblemsPanel(session, m_liveCheck)),
      m_dock(addDock(window, window.dockWidgetArea(&neighbour), "problems", tr("Problems"), m_panel)) {
    window.tabifyDockWidget(&neighbour, m_dock);
    neighbour.raise();
    actions.add({"view.problems", tr("Show Pro&blems"), {Qt::Key_F4}, "warning", false}, [this] {
        bringForward(*m_dock);
        m_panel->setFocus();
    });
    actions.add({"file.game", tr("&Game and Port…")}, [this] { chooseGame(); });
    connect(m_panel, &ProblemsPanel::targetClicked, this, &ProblemsDock::chooseGame);
    connect(&m_liveCheck, &LiveCheck::resultChanged, this, &ProblemsDock::showCount);
    connect(&m_liveCheck, &LiveCheck::failed, this,
            [this](const QString& cause) { m_notices.postAbout("check", NoticeBar::Severity::Error, {cause}); });
    // Checking continues while the dock is behind another tab, because its own tab shows the number of problems.
    connect(m_dock, &QDockWidget::visibilityChanged, this, [this] { m_liveCheck.setPaused(m_dock->isHidden()); });
}

ProblemsDock::~ProblemsDock() {
    m_dock->disconnect(this);
    // Qt would delete the panel only after the check that it displays has been destroyed.
    delete m_panel;
}

void ProblemsDock::showCount() {
    const std::size_t count = m_liveCheck.result() ? m_liveCheck.result()->problems.size() : 0;
    m_dock->setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count));
    m_dock->toggleViewAction()->setText(tr("Problems"));
}

void ProblemsDock::onSaved() {
    if (const Project& project = *m_session.project(); project.choice != GameChoice{})
        warnIfNotStored(m_notices, rememberGame(project, m_session.location().stored(), project.choice));
    m_liveCheck.scheduleCheck();
}

void ProblemsDock::chooseGame() {
    const auto port = m_liveCheck.result() ? std::optional(m_liveCheck.result()->port) : std::nullopt;
    askForGameAndPort(m_window, m_session.project()->choice, m_session.project()->tables.game, port,
                      [this](const GameChoice& choice) {
                          if (choice == m_session.project()->choice)
                              return;
                          warnIfNotStored(m_notices,
                                          rememberGame(*m_session.project(), m_session.location().stored(), choice));
                          m_loader.changeTarget(choice);
                      });
}

} // namespace wadwright
