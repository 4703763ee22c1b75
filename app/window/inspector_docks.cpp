#include "app/window/inspector_docks.h"

#include "views/inspector/batches_panel.h"
#include "views/inspector/buffers_panel.h"
#include "views/inspector/instances_panel.h"

#include <QDockWidget>
#include <QMainWindow>

namespace wadwright {

QDockWidget* addDock(QMainWindow& window, Qt::DockWidgetArea area, const QString& id, const QString& title,
                     QWidget* widget) {
    auto* dock = new QDockWidget(title, &window);
    dock->setObjectName("dock." + id);
    dock->setWidget(widget);
    window.addDockWidget(area, dock);
    return dock;
}

InspectorDocks::InspectorDocks(QMainWindow& window, LiveScene& live) : m_live(live) {
    auto* buffers = new BuffersPanel;
    auto* batches = new BatchesPanel;
    const auto docked = [&](const QString& id, const QString& title, FramePanel* panel) {
        return Docked{addDock(window, Qt::BottomDockWidgetArea, id, title, panel), panel};
    };
    m_panels = {docked("buffers", tr("Buffers"), buffers), docked("batches", tr("Batches"), batches),
                docked("instances", tr("Instances"), new InstancesPanel)};
    window.tabifyDockWidget(m_panels[0].dock, m_panels[1].dock);
    m_panels[0].dock->raise();

    connect(batches, &BatchesPanel::batchSelected, buffers, &BuffersPanel::markBatch);
    connect(buffers, &BuffersPanel::compactRequested, &live, &LiveScene::compact);
    connect(&live, &LiveScene::sceneChanged, this, &InspectorDocks::feed);
    for (Docked& entry : m_panels) {
        connect(entry.dock, &QDockWidget::visibilityChanged, this, [this, &entry](bool visible) {
            entry.isVisible = visible;
            feed();
        });
    }
}

QList<QDockWidget*> InspectorDocks::docks() const {
    return m_panels | std::views::transform(&Docked::dock) | std::ranges::to<QList<QDockWidget*>>();
}

void InspectorDocks::feed() {
    for (Docked& entry : m_panels)
        if (entry.isVisible && m_live.scene())
            entry.panel->setFrame(entry.source.capture(*m_live.scene()));
}

} // namespace wadwright
