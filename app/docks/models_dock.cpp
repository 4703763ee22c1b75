#include "app/docks/models_dock.h"

#include "app/docks/docks.h"
#include "views/models/models_panel.h"

#include <QDockWidget>
#include <QEvent>
#include <QFileDialog>
#include <QMainWindow>
#include <QMessageBox>

namespace wadwright {
namespace {

/// The preview updates on each keystroke. Rebuilding the level is slower, so it waits for a pause.
constexpr int levelRebuildDelay = 150; // ms

} // namespace

ModelsDock::ModelsDock(QMainWindow& window, QDockWidget& neighbour, MapSession& session, SceneLoader& loader,
                       NoticeBar& notices, GraphicsApi api)
    : m_window(window), m_session(session), m_loader(loader), m_notices(notices), m_api(api), m_editor(&window),
      m_dock(addDock(window, window.dockWidgetArea(&neighbour), "models", tr("Models"), new QWidget)) {
    window.tabifyDockWidget(&neighbour, m_dock);
    neighbour.raise();
    window.installEventFilter(this);
    // The connection is queued, because the signal is emitted while the window is being laid out.
    connect(m_dock, &QDockWidget::visibilityChanged, this, &ModelsDock::setPanelActive, Qt::QueuedConnection);

    m_levelRebuildTimer.setSingleShot(true);
    m_levelRebuildTimer.setInterval(levelRebuildDelay);
    connect(&m_levelRebuildTimer, &QTimer::timeout, this, &ModelsDock::updateLevel);
    connect(&loader, &SceneLoader::loaded, this, &ModelsDock::onMapLoaded);
    // The first failure may come from an unrelated load. After a second one, the level is no longer rebuilt, so that a
    // map that cannot be built is not retried forever.
    connect(&loader, &SceneLoader::failed, this, [this] {
        if (std::exchange(m_hasFailed, true))
            m_levelRebuildTimer.stop();
    });
    connect(&loader, &SceneLoader::projectChanged, this, &ModelsDock::onProjectChanged);
    connect(&m_editor, &PackEditor::changed, this, [this] {
        m_dock->setWindowTitle(firstUnsavedPack() ? tr("Models *") : tr("Models"));
        m_hasFailed = false;
        m_levelRebuildTimer.start();
    });
    connect(&m_editor, &PackEditor::reloaded, this, [this](const QString& path, const QStringList& warnings) {
        m_notices.postAbout(path, NoticeBar::Severity::Warning, warnings);
        m_session.report(tr("Reloaded %1").arg(titleOf(*m_editor.find(path)->saved)));
    });
    connect(&m_editor, &PackEditor::reloadFailed, this, [this](const QString& path, const QString& cause) {
        m_notices.postAbout(path, NoticeBar::Severity::Error,
                            {tr("Cannot reload %1. The previous version stays loaded").arg(cause)});
    });
}

ModelsDock::~ModelsDock() {
    // Qt would delete the panel only after the editor that it displays has been destroyed.
    delete m_panel;
}

void ModelsDock::setPanelActive(bool active) {
    if (active && !m_panel) {
        m_panel = new ModelsPanel(m_editor, m_session, m_api);
        delete m_dock->widget();
        m_dock->setWidget(m_panel);
        connect(m_panel, &ModelsPanel::saveRequested, this, [this](const QString& path) { save(path, {}); });
        connect(m_panel, &ModelsPanel::failed, this, [this](const QString& cause) {
            m_notices.post(NoticeBar::Severity::Error, {tr("Cannot draw the model: %1").arg(cause)});
        });
    }
    if (m_panel)
        m_panel->setActive(active);
}

void ModelsDock::onMapLoaded() {
    const auto& project = m_session.scene()->project();
    if (std::exchange(m_project, project).lock() != project) {
        m_editor.open(project->packs);
        onGameChange();
        askAboutClosedPacks();
    }
}

void ModelsDock::onProjectChanged() {
    const auto& project = m_session.scene()->project();
    m_project = project;
    if (project->tables.game == m_game)
        return;
    std::vector<OpenPack> packs = m_editor.packs();
    packs.front() = project->packs.front();
    m_editor.open(packs);
    onGameChange();
}

void ModelsDock::onGameChange() {
    const Project& project = *m_session.scene()->project();
    if (std::exchange(m_game, project.tables.game) != project.tables.game)
        m_editor.revertThings(project.packs.front().saved->path);
}

void ModelsDock::updateLevel() {
    if (m_session.scene()->project()->packs == m_editor.packs())
        return;
    if (m_loader.mayInterrupt())
        m_loader.changeProject([packs = m_editor.packs()](const Project& open) { return withPacks(open, packs); });
    // The check is repeated later, because another load may replace this one.
    m_levelRebuildTimer.start();
}

const OpenPack* ModelsDock::firstUnsavedPack() const {
    for (const auto* packs : {&m_editor.closed(), &m_editor.packs()})
        for (const OpenPack& pack : *packs)
            if (!pack.edits.empty())
                return &pack;
    return nullptr;
}

bool ModelsDock::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::Close || !firstUnsavedPack())
        return false;
    event->ignore();
    askToSave(*firstUnsavedPack(), [this] { m_window.close(); });
    return true;
}

void ModelsDock::askAboutClosedPacks() {
    if (!m_editor.closed().empty())
        askToSave(m_editor.closed().front(), [this] { askAboutClosedPacks(); });
}

void ModelsDock::askToSave(const OpenPack& pack, const Continuation& next) {
    if (m_savePrompt)
        return;
    const QString text = pack.saved->isBuiltIn()
                             ? tr("The built-in mesh pack has unsaved changes. Save a copy of it to a folder?")
                             : tr("The mesh pack %1 has unsaved changes. Save them?").arg(titleOf(*pack.saved));
    m_savePrompt = new QMessageBox(QMessageBox::Warning, tr("Unsaved Mesh Pack"), text,
                                   QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_window);
    m_savePrompt->setTextFormat(Qt::PlainText);
    m_savePrompt->setAttribute(Qt::WA_DeleteOnClose);
    const auto onAnswer = [this, path = pack.saved->path, next](int answer) {
        m_savePrompt.clear();
        if (answer == QMessageBox::Save) {
            save(path, next);
        } else if (answer == QMessageBox::Discard) {
            m_editor.revert(path);
            next();
        }
    };
    // The connection is queued, because a window cannot close while a dialog blocks it.
    connect(m_savePrompt, &QDialog::finished, this, onAnswer, Qt::QueuedConnection);
    m_savePrompt->open();
}

void ModelsDock::save(const QString& path, const Continuation& next) {
    const std::shared_ptr<const MeshPack> pack = m_editor.find(path)->saved;
    if (pack->isBuiltIn()) {
        saveCopy(path, next);
        return;
    }
    m_editor.save(path, [this, path, pack, next](const Result<>& saved) {
        if (!saved) {
            m_notices.postAbout(path, NoticeBar::Severity::Error,
                                {tr("Cannot save %1").arg(QString::fromStdString(saved.error().message))});
            return;
        }
        m_notices.postAbout(path, NoticeBar::Severity::Warning, {});
        m_session.report(tr("Saved %1").arg(titleOf(*pack)));
        if (next)
            next();
    });
}

void ModelsDock::saveCopy(const QString& path, const Continuation& next) {
    auto* dialog = new QFileDialog(&m_window, tr("Choose a Folder for the Copy"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    const auto copy = [this, path, next](const QString& folder) {
        m_editor.saveCopy(path, folder, [this, path, folder, next](const Result<>& saved) {
            if (!saved)
                m_notices.postAbout(path, NoticeBar::Severity::Error,
                                    {tr("Cannot save to %1").arg(QString::fromStdString(saved.error().message))});
            else if (next)
                next();
            else
                m_loader.openOrAdd({folder});
        });
    };
    connect(dialog, &QFileDialog::fileSelected, this, copy, Qt::QueuedConnection);
    dialog->open();
}

} // namespace wadwright
