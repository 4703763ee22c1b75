#include "app/window/problems_dock.h"

#include "app/window/docks.h"
#include "app/window/game_choices.h"
#include "app/window/ini_files.h"
#include "views/problems/problems_panel.h"

#include <QDockWidget>
#include <QMainWindow>

namespace wadwright {

ProblemsDock::ProblemsDock(QMainWindow& window, QDockWidget& neighbour, LiveScene& live, SceneLoader& loader,
                           NoticeBar& notices, ActionRegistry& actions)
    : m_window(window), m_loader(loader), m_notices(notices),
      m_check(live,
              [&loader, &live] {
                  return LiveCheck::Files{loader.project() ? loader.project() : live.scene()->project(),
                                          loader.home().stored()};
              }),
      m_panel(new ProblemsPanel(live, m_check)),
      m_dock(addDock(window, window.dockWidgetArea(&neighbour), "problems", tr("Problems"), m_panel)) {
    window.tabifyDockWidget(&neighbour, m_dock);
    neighbour.raise();
    actions.add({"view.problems", tr("Show Pro&blems"), {Qt::Key_F4}, "warning", false}, [this] {
        bringForward(*m_dock);
        m_panel->setFocus();
    });
    actions.add({"file.game", tr("&Game and Port…")}, [this] { chooseGame(); });
    connect(m_panel, &ProblemsPanel::targetClicked, this, &ProblemsDock::chooseGame);
    connect(&m_check, &LiveCheck::verdictChanged, this, &ProblemsDock::showCount);
    connect(&m_check, &LiveCheck::failed, this,
            [this](const QString& cause) { m_notices.postAbout("check", NoticeBar::Severity::Error, {cause}); });
    // Behind another tab it goes on, since its own tab shows the count.
    connect(m_dock, &QDockWidget::visibilityChanged, this, [this] { m_check.setPaused(m_dock->isHidden()); });
}

ProblemsDock::~ProblemsDock() {
    m_dock->disconnect(this);
    // Qt would delete it only after the check that it shows.
    delete m_panel;
}

void ProblemsDock::showCount() {
    const std::size_t count = m_check.verdict() ? m_check.verdict()->problems.size() : 0;
    m_dock->setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count));
    m_dock->toggleViewAction()->setText(tr("Problems"));
}

void ProblemsDock::takeSave() {
    if (const Project& project = *m_loader.project(); project.choice != GameChoice{})
        warnIfNotStored(m_notices, rememberGame(project, m_loader.home().stored(), project.choice));
    m_check.takeEdit();
}

void ProblemsDock::chooseGame() {
    const auto port = m_check.verdict() ? std::optional(m_check.verdict()->port) : std::nullopt;
    askForGameAndPort(
        m_window, m_loader.project()->choice, m_loader.project()->tables.game, port, [this](const GameChoice& choice) {
            if (choice == m_loader.project()->choice)
                return;
            warnIfNotStored(m_notices, rememberGame(*m_loader.project(), m_loader.home().stored(), choice));
            m_loader.changeTarget(choice);
        });
}

} // namespace wadwright
