#include "app/window/main_window.h"

#include "app/commands/window_commands.h"
#include "app/docks/docks.h"
#include "app/settings/settings_warning.h"
#include "app/window/iwad_bar.h"
#include "app/window/status_line.h"
#include "app/window/window_list.h"
#include "core/archive/zip.h"
#include "core/base/guarded.h"
#include "core/base/text.h"
#include "core/project/project_definitions.h"
#include "core/trace/file/trace_reader.h"
#include "views/browsers/tile_list.h"
#include "views/inspector/timeline/timeline_panel.h"
#include "views/map2d/view_2d.h"
#include "views/panels/map_list.h"
#include "views/panels/notice_bar.h"
#include "views/view3d/view_3d.h"

#include <QDockWidget>
#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QVBoxLayout>

namespace wadwright {
namespace {

QStringList localFilesIn(const QMimeData& data) {
    QStringList files;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            files << url.toLocalFile();
    return files;
}

/// Accepts the drop as a copy. A file manager may propose a move, and would then delete the file.
void acceptAsCopy(QDropEvent& event) {
    event.setDropAction(Qt::CopyAction);
    event.accept();
}

QString fileNameOf(const std::optional<MapEntry>& entry) {
    if (!entry)
        return MainWindow::tr("New map");
    const auto zipped = splitAtZip(entry->wad->path());
    const QString path = zipped ? zipped->archive : entry->wad->path();
    // The WAD is in the `maps` folder of a project folder, so the project folder's name is displayed.
    if (!zipped && !entry->wad->mapName().empty())
        return QFileInfo(QFileInfo(QFileInfo(path).absolutePath()).path()).fileName();
    return path == demoWad ? MainWindow::tr("Demo level") : QFileInfo(path).fileName();
}

} // namespace

MainWindow::MainWindow(const Options& options)
    : m_options(options), m_views(std::make_unique<ViewArea>(m_session, options.api)), m_notices(new NoticeBar),
      m_iwadBar(new IwadBar(m_session, m_loader, options.savesSettings)), m_mapList(new MapList),
      m_mapsDock(addDock(*this, Qt::LeftDockWidgetArea, "maps", tr("Maps"), m_mapList)),
      m_status(new StatusLine(options.api == GraphicsApi::OpenGl ? "OpenGL" : "Vulkan")),
      m_models(*this, *m_mapsDock, m_session, m_loader, *m_notices, options.api),
      m_documentController({*this, m_session, m_views->view2d().editor(), m_loader, *m_notices, *m_status, m_settings},
                           m_options.savesSettings),
      m_browsers(*this, m_views->view2d().editor(), m_views->view3d().editor()) {
    m_session.batching().setStrategy(options.strategy);
    if (!options.deviceName.isEmpty())
        m_status->setDevice(options.deviceName);
    m_settings.workspace = options.workspace.value_or(m_settings.workspace);
    if (m_settings.historyMebibytes > 0)
        m_inspector.history().setMemoryLimitMebibytes(m_settings.historyMebibytes);
    m_views->view2d().editor().setSettings({.grid = m_settings.grid, .snapsToGrid = m_settings.snapsToGrid});
    applyPreferences();
    setWindowTitle("Wadwright");
    setAcceptDrops(true);
    addCommands(m_actions, {*this, m_session, m_loader, m_views->view2d(), m_views->view3d(), *m_notices, m_inspector,
                            m_documentController,
                            QList{m_mapsDock, m_models.dock(), m_problems.dock()} + m_documentController.docks() +
                                m_browsers.docks() + m_inspector.docks(),
                            [this](const QStringList& files) { openFiles(files); }, [this] { openNewWindow(*this); },
                            *m_views, m_workspaces, m_browsers, *m_iwadBar, m_keyBindings, m_settings, m_tasks});
    m_keyBindings.apply();
    arrange();
    connectSignals();
}

MainWindow::~MainWindow() = default;

void MainWindow::arrange() {
    m_views->assemble(m_actions);
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_iwadBar);
    column->addWidget(m_notices);
    column->addWidget(m_views.get(), 1);
    setCentralWidget(centre);
    setStatusBar(m_status);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::South);
    // The docks are not arranged yet. Side by side, they have requested a larger minimum size than they will need.
    setMinimumSize(0, 0);
    resize(QSize(1280, 800).boundedTo(screen()->availableSize()));
    restoreGeometry(m_settings.geometry);
    m_workspaces.restore();
    m_views->view3d().setFocus();
}

void MainWindow::applyPreferences() {
    const Preferences& chosen = m_settings.preferences;
    applyTheme(chosen.theme);
    m_views->view3d().setSpeeds(static_cast<float>(chosen.moveSpeed) / 100, static_cast<float>(chosen.lookSpeed) / 100);
    m_loader.setIwad(chosen.iwad);
}

void MainWindow::changeIwad(const QString& previous) {
    m_tasks.add([this, previous, path = m_settings.preferences.iwad] {
        return
            [this, previous, path, iwadCheck = path.isEmpty() ? Result<>() : guarded([&] { return checkIwad(path); })] {
                if (!iwadCheck) {
                    m_notices->post(NoticeBar::Severity::Error, {QString::fromStdString(iwadCheck.error().message)});
                    m_loader.setIwad(m_settings.preferences.iwad = previous);
                    saveSettings();
                } else if (!path.isEmpty() && m_session.scene()) {
                    m_loader.changeIwad(path);
                }
            };
    });
}

void MainWindow::saveSettings() {
    if (m_options.savesSettings)
        warnIfNotStored(*m_notices, m_settings.save());
    for (MainWindow* other : allMainWindows())
        if (other != this)
            other->adoptSettings(m_settings);
}

void MainWindow::adoptSettings(const Settings& settings) {
    m_settings.preferences = settings.preferences;
    m_settings.keys = settings.keys;
    m_settings.recent = settings.recent;
    m_settings.lastScript = settings.lastScript;
    m_keyBindings.apply();
    applyPreferences();
}

void MainWindow::connectSignals() {
    connect(&m_loader, &SceneLoader::loaded, this, &MainWindow::showLoaded);
    connect(&m_loader, &SceneLoader::failed, this, &MainWindow::showLoadFailure);
    connect(&m_loader, &SceneLoader::cancelled, this, [this] {
        m_traceMap.clear();
        listMaps();
    });
    connect(&m_loader, &SceneLoader::resourcesReloaded, this, [this](const std::vector<std::string>& warnings) {
        listMaps();
        m_notices->warn(warnings);
        m_status->report(tr("Reloaded the changed resources"));
    });
    connect(&m_session, &MapSession::mapEdited, this, &MainWindow::showTitle);
    connect(&m_documentController, &DocumentController::saved, this, [this] {
        showTitle();
        listMaps();
        rememberMap();
    });
    connect(&m_documentController, &DocumentController::saved, &m_problems, &ProblemsDock::onSaved);
    connect(&m_documentController, &DocumentController::renumbered, &m_problems, &ProblemsDock::applyRenumbering);
    connect(&m_documentController, &DocumentController::renumbered, &m_browsers, &BrowserDocks::applyRenumbering);
    connect(&m_documentController, &DocumentController::preferencesChanged, this, [this](const Preferences& previous) {
        if (previous.iwad != m_settings.preferences.iwad)
            changeIwad(previous.iwad);
        applyPreferences();
    });
    connect(&m_documentController, &DocumentController::settingsChanged, this, &MainWindow::saveSettings);
    connect(m_iwadBar, &IwadBar::chosen, this, [this](const QString& path) {
        changeIwad(std::exchange(m_settings.preferences.iwad, path));
        saveSettings();
    });
    connect(&m_inspector.history(), &InspectorHistory::traceOpened, this, [this] {
        m_workspaces.setShowsTrace(true);
        m_workspaces.switchTo(Workspace::Inspect);
        m_inspector.reveal(m_inspector.timeline());
    });
    // This is queued, because rearranging the docks would update their panels in the middle of the change.
    connect(
        &m_inspector.history(), &InspectorHistory::changed, this,
        [this] {
            m_workspaces.setShowsTrace(m_inspector.history().hasTrace());
            showTitle();
            showStats();
        },
        Qt::QueuedConnection);
    connect(&m_loader, &SceneLoader::busyChanged, m_status, &StatusLine::setBusy);
    connect(&m_inspector.history(), &InspectorHistory::failed, this, [this](const QString& cause) {
        // Loading the map that opens together with a trace must not clear this message.
        if (!m_session.scene())
            m_startFailures << cause;
        m_notices->post(NoticeBar::Severity::Error, {cause});
        Q_EMIT failed(cause);
    });
    connect(&m_inspector.history(), &InspectorHistory::warned, this, [this](const std::vector<std::string>& warnings) {
        m_notices->warn(warnings);
        Q_EMIT warned(warnings);
    });
    connect(m_mapList, &MapList::mapChosen, &m_loader, &SceneLoader::switchTo);
    connect(&m_session, &MapSession::reported, m_status, &StatusLine::report);
    connect(&m_session, &MapSession::selectionChanged, m_status, [this] {
        if (const auto line = m_session.selectedLine())
            m_status->report(tr("Selected %1").arg(describeLinedef(*m_session.scene(), *line)));
    });
    // These are queued because they are emitted while a view is drawing, when no other widget may be touched.
    connect(&m_views->view3d(), &View3d::statsChanged, this, &MainWindow::showStats, Qt::QueuedConnection);
    for (const RhiView* view : std::array<RhiView*, 2>{&m_views->view2d(), &m_views->view3d()}) {
        connect(view, &RhiView::hintChanged, m_status, &StatusLine::setHint);
        connect(
            view, &RhiView::failed, this,
            [this](const QString& cause) {
                m_notices->post(NoticeBar::Severity::Error, {tr("Cannot draw: %1").arg(cause)});
                Q_EMIT failed(cause);
            },
            Qt::QueuedConnection);
    }
}

void MainWindow::extractTraces(QStringList& files) {
    const auto traces = std::ranges::stable_partition(files, std::not_fn(isTrace));
    if (traces.empty())
        return;
    const QString trace = std::move(traces.back());
    files.resize(files.size() - std::ssize(traces));
    const bool hasLevel = !std::ranges::all_of(files, isMeshPack);
    m_inspector.history().openTrace(trace, hasLevel);
    if (const auto reader = TraceReader::open(QFileInfo(trace).filesystemFilePath()); reader && hasLevel)
        m_traceMap = upperCased(reader->header().map);
}

void MainWindow::openFiles(QStringList files) {
    extractTraces(files);
    if (!files.isEmpty())
        m_loader.openOrAdd(files);
}

void MainWindow::start(OpenRequest request) {
    extractTraces(request.files);
    if (!request.map.empty())
        m_traceMap.clear();
    m_fallbacks = {{.iwadFolders = request.iwadFolders}, {.files = {demoWad}}};
    m_isReopening = request.files.isEmpty() && request.map.empty() && !m_settings.lastMap.isEmpty();
    m_loader.open(m_isReopening
                      ? OpenRequest{m_settings.lastFiles, m_settings.lastMap.toStdString(), request.iwadFolders}
                      : request);
}

void MainWindow::setDeviceName(const QString& name) {
    m_options.deviceName = name;
    m_status->setDevice(name);
}

bool MainWindow::isIdle() const {
    const auto hasFinishedDrawing = [](const RhiView* view) {
        return view->hasDrawnScene() || view->visibleRegion().isEmpty();
    };
    const auto isLoadingThumbnails = [](const TileList* list) { return list->thumbnails().isBusy(); };
    return m_session.scene() && !m_loader.isLoading() && !m_session.journal().isBusy() &&
           !m_documentController.isSaving() && !m_inspector.history().isBusy() &&
           std::ranges::none_of(findChildren<TaskQueue*>(), &TaskQueue::isBusy) &&
           std::ranges::none_of(findChildren<TileList*>(), isLoadingThumbnails) && isVisible() &&
           hasFinishedDrawing(&m_views->view2d()) && hasFinishedDrawing(&m_views->view3d());
}

void MainWindow::showStats() {
    if (!m_inspector.history().hasTrace())
        m_status->setStats(m_views->view3d().stats());
    else if (const auto& snapshot = m_inspector.history().playhead().snapshot())
        m_status->setTraceStats(snapshot->summary.draws, snapshot->summary.triangles);
    else
        m_status->setTraceStats(0, 0);
}

void MainWindow::showTitle() {
    QStringList parts;
    if (m_inspector.history().hasTrace())
        parts << m_inspector.history().traceName();
    // Unsaved changes stay in sight even while a trace hides the map.
    if (const Document* document = m_session.document();
        document && (m_inspector.history().showsLevel() || !document->isSaved()))
        parts << QString::fromStdString(document->map().name) + (document->isSaved() ? "" : "*")
              << fileNameOf(m_session.location().stored());
    setWindowTitle((parts << "Wadwright").join(" – "));
}

void MainWindow::rememberMap() {
    if (!m_session.location().stored())
        return;
    m_settings.remember({m_session.project()->files, QString::fromStdString(m_session.location().stored()->name)});
    saveSettings();
}

void MainWindow::showLoaded(const std::vector<std::string>& warnings) {
    showTitle();
    m_actions.enableSceneActions();
    listMaps();
    m_fallbacks.clear();
    m_isReopening = false;

    const auto severity = m_startFailures.isEmpty() ? NoticeBar::Severity::Warning : NoticeBar::Severity::Error;
    QStringList messages = std::exchange(m_startFailures, {});
    for (const std::string& warning : warnings)
        if (!warning.starts_with(noIwadWarning) || m_iwadBar->isHidden())
            messages << QString::fromStdString(warning);
    m_notices->post(severity, messages);
    // A fallback for files that failed to open must not be remembered as the user's last map.
    if (severity != NoticeBar::Severity::Error)
        rememberMap();
    Q_EMIT warned(warnings);
    if (const std::string map = std::exchange(m_traceMap, {});
        !map.empty() && map != m_session.scene()->map().name && m_session.project()->findMap(map))
        m_loader.switchTo(QString::fromStdString(map));
}

void MainWindow::showLoadFailure(const QString& cause) {
    m_traceMap.clear();
    const bool wasReopening = std::exchange(m_isReopening, false);
    const QString message = (wasReopening ? tr("Cannot reopen the last map: %1") : tr("Cannot open %1")).arg(cause);
    m_notices->post(NoticeBar::Severity::Error, {message});
    if (!wasReopening)
        Q_EMIT failed(cause);
    if (m_session.scene()) {
        listMaps();
    } else if (!m_fallbacks.isEmpty()) {
        m_startFailures << message;
        m_loader.open(m_fallbacks.takeFirst());
    }
}

void MainWindow::listMaps() {
    QList<MapList::Entry> entries;
    const QString current = QString::fromStdString(m_session.document()->map().name);
    if (!m_session.location().stored())
        entries.push_back({current, fileNameOf(std::nullopt)});
    for (const MapEntry& entry : m_session.project()->maps)
        entries.push_back({QString::fromStdString(entry.name), fileNameOf(entry),
                           QString::fromStdString(mapTitleOf(*m_session.project(), entry))});
    m_mapList->setMaps(entries, current);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFilesIn(*event->mimeData()).isEmpty())
        acceptAsCopy(*event);
}

void MainWindow::dropEvent(QDropEvent* event) {
    openFiles(localFilesIn(*event->mimeData()));
    acceptAsCopy(*event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!m_documentController.mayClose()) {
        event->ignore();
        return;
    }
    m_settings.geometry = saveGeometry();
    m_workspaces.store();
    m_settings.grid = m_views->view2d().editor().settings().grid;
    m_settings.snapsToGrid = m_views->view2d().editor().settings().snapsToGrid;
    m_settings.historyMebibytes = m_inspector.history().memoryLimitMebibytes();
    // The notice bar is about to close, so the warning is only emitted as a signal.
    if (const Result<> written = m_options.savesSettings ? m_settings.save() : Result<>(); !written)
        Q_EMIT warned({"the settings were not saved: " + written.error().message});
    QMainWindow::closeEvent(event);
}

} // namespace wadwright
