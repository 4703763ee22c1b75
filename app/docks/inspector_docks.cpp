#include "app/docks/inspector_docks.h"

#include "app/docks/docks.h"
#include "app/window/view_badge.h"
#include "views/inspector/panels/batches_panel.h"
#include "views/inspector/panels/buffers_panel.h"
#include "views/inspector/panels/instances_panel.h"
#include "views/inspector/timeline/timeline_panel.h"

#include <QApplication>
#include <QDockWidget>
#include <QMainWindow>
#include <QPainter>

namespace wadwright {

InspectorDocks::InspectorDocks(QMainWindow& window, MapSession& session, View3d& view)
    : m_session(session), m_view(view), m_history(session), m_buffers(new BuffersPanel(m_history.playhead())),
      m_batches(new BatchesPanel([this](const Batch& batch) { return thumbnailOf(batch); })),
      m_timeline(new TimelinePanel(m_history.playhead())), m_instances(new InstancesPanel(m_history.playhead())),
      m_gpuCheck(session, view, *m_buffers) {
    const auto docked = [&](const QString& id, const QString& title, FramePanel* panel) {
        return DockedPanel{addDock(window, Qt::BottomDockWidgetArea, id, title, panel), panel};
    };
    m_panels = {docked("buffers", tr("Buffers"), m_buffers), docked("batches", tr("Batches"), m_batches),
                docked("timeline", tr("Timeline"), m_timeline), docked("instances", tr("Instances"), m_instances)};
    for (DockedPanel& entry : m_panels)
        connectPanel(entry);

    connect(m_batches, &BatchesPanel::drawFilterChanged, this, [this](auto isolatedBatch, auto drawLimit) {
        ViewOptions options = m_session.view().options();
        options.isolatedBatch = isolatedBatch;
        options.drawLimit = drawLimit;
        m_session.view().setOptions(options);
    });
    m_history.playhead().setParent(&window);
    new ViewBadge(session, m_history, view);
    const auto recordAsNeeded = [this] {
        m_history.setRecording(showsFrames() || m_session.simulation().layout() == LayoutKind::Legacy);
    };
    connect(&session.simulation(), &Simulation::layoutChanged, this, recordAsNeeded);
    // This is queued because a dock is briefly hidden while it is floated or moved, which must not stop the recording.
    for (const DockedPanel& entry : m_panels)
        connect(entry.dock, &QDockWidget::visibilityChanged, this, recordAsNeeded, Qt::QueuedConnection);
    connect(&session, &MapSession::sceneAboutToReset, this, &InspectorDocks::forgetScene);
    for (const auto signal : {&MapSession::sceneChanged, &MapSession::selectionChanged})
        connect(&session, signal, this, &InspectorDocks::updatePanels);
    connect(&m_history, &InspectorHistory::changed, this, &InspectorDocks::updatePanels);
    connect(
        &view, &View3d::frameDrawn, this,
        [this] {
            for (DockedPanel& entry : std::span(m_panels).first(2))
                updatePanel(entry);
        },
        Qt::QueuedConnection);
}

InspectorDocks::~InspectorDocks() {
    // The window would delete the panels only after the history and the scene that they read have been destroyed.
    for (const DockedPanel& entry : m_panels) {
        entry.dock->disconnect(this);
        delete entry.panel;
    }
}

void InspectorDocks::connectPanel(DockedPanel& entry) {
    connect(entry.panel, &FramePanel::selected, &m_session, &MapSession::select);
    connect(entry.panel, &FramePanel::activated, &m_session.view(), &ViewState::goToSelection);
    connect(entry.panel, &FramePanel::reported, &m_session, &MapSession::reported);
    connect(entry.dock, &QDockWidget::visibilityChanged, this, [this, &entry](bool visible) {
        entry.isVisible = visible;
        // With the Batches panel hidden, the user could not see why most of the level is not drawn.
        if (!visible && entry.panel == m_batches)
            m_batches->showAll();
        // A field behind another tab would otherwise keep the keyboard focus.
        if (!visible && entry.panel->isAncestorOf(QApplication::focusWidget()))
            m_view.setFocus();
        updatePanel(entry);
    });
}

QList<QDockWidget*> InspectorDocks::docks() const {
    return m_panels | std::views::transform(&DockedPanel::dock) | std::ranges::to<QList<QDockWidget*>>();
}

void InspectorDocks::reveal(const FramePanel& panel) const {
    QDockWidget* dock = std::ranges::find(m_panels, &panel, &DockedPanel::panel)->dock;
    bringForward(*dock);
}

void InspectorDocks::forgetScene() {
    m_thumbnails.clear();
    for (DockedPanel& entry : m_panels) {
        entry.source = {};
        entry.panel->setFrame({}, {});
    }
}

void InspectorDocks::updatePanels() {
    for (DockedPanel& entry : m_panels)
        updatePanel(entry);
}

void InspectorDocks::updatePanel(DockedPanel& entry) {
    if (!entry.isVisible || !m_session.scene())
        return;
    if (entry.panel == m_timeline)
        m_timeline->setSource(m_history.sourceText());
    if (entry.panel == m_batches)
        m_batches->setGpuTime(m_view.gpuMilliseconds());
    entry.panel->setFrame(entry.source.capture(*m_session.scene(), m_session.view().inspectorState(),
                                               m_view.hasDrawnScene() ? m_view.drawn() : nullptr),
                          m_session.selection());
}

QImage InspectorDocks::thumbnailOf(const Batch& batch) {
    const Level& level = m_session.scene()->level();
    const bool isPage = level.batcher().strategy() == Strategy::Merged;
    QImage& thumbnail = m_thumbnails[{isPage ? batch.material.page : batch.material.id, isPage}];
    if (!thumbnail.isNull())
        return thumbnail;
    // The thumbnail of a texture page shows its first four textures.
    std::vector<const QImage*> pictures;
    for (const PackedPicture& packed : level.materials().pictures())
        if (isPage && packed.page == batch.material.page && pictures.size() < 4)
            pictures.push_back(&packed.picture.image);
    if (!isPage)
        pictures.push_back(&level.materials().firstPicture(batch.material.id).image);
    const double ratio = m_batches->devicePixelRatio();
    const int side = qRound(m_batches->fontMetrics().height() * ratio) / (isPage ? 2 : 1);
    thumbnail = QImage(QSize(side, side) * (isPage ? 2 : 1), QImage::Format_ARGB32_Premultiplied);
    thumbnail.fill(Qt::black);
    QPainter painter(&thumbnail);
    for (int index = 0; const QImage* picture : pictures) {
        painter.drawImage(index % 2 * side, index / 2 * side,
                          picture->scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        ++index;
    }
    painter.end();
    thumbnail.setDevicePixelRatio(ratio);
    return thumbnail;
}

} // namespace wadwright
