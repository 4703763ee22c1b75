#include "app/window/view_area.h"

#include "app/docks/docks.h"
#include "app/window/edit_bar.h"
#include "views/map2d/view_2d.h"
#include "views/view3d/view_3d.h"

#include <QDockWidget>

namespace wadwright {

ViewArea::ViewArea(MapSession& session, GraphicsApi api)
    : m_session(session), m_view2d(new View2d(session, api)), m_view3d(new View3d(m_view2d->editor(), api)) {
    setWindowFlags(Qt::Widget);
    setDockNestingEnabled(true);
}

ViewArea::~ViewArea() {
    // The 3D view uses the 2D view's editor, so it must be deleted first.
    delete m_view3d;
}

void ViewArea::assemble(const ActionRegistry& actions) {
    m_dock2d = addDock(*this, Qt::LeftDockWidgetArea, "view2d", tr("2D map"), withEditBar(*m_view2d, actions));
    m_dock3d = addDock(*this, Qt::LeftDockWidgetArea, "view3d", tr("3D view"), m_view3d);
    for (QDockWidget* dock : {m_dock2d, m_dock3d}) {
        dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetFloatable);
        dock->widget()->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }
}

void ViewArea::arrange(int percent2d) {
    m_splitState.clear();
    for (QDockWidget* dock : {m_dock2d, m_dock3d}) {
        dock->setFloating(false);
        addDockWidget(Qt::LeftDockWidgetArea, dock, Qt::Horizontal);
        dock->show();
    }
    resizeDocks({m_dock2d, m_dock3d}, {width() * percent2d / 100, width() * (100 - percent2d) / 100}, Qt::Horizontal);
}

void ViewArea::switchView() {
    const bool to3d = m_dock3d->isHidden() || (!m_dock2d->isHidden() && !m_view3d->hasFocus());
    if (const auto pointer = m_view2d->pointer();
        to3d && pointer && m_session.scene()->level().geometry().sectorAt(m_view2d->toMap(*pointer)))
        m_session.view().setCamera(
            {m_session.scene()->eyeAt(m_view2d->toMap(*pointer)), m_session.view().camera().yaw});
    QDockWidget* shown = to3d ? m_dock3d : m_dock2d;
    QDockWidget* other = to3d ? m_dock2d : m_dock3d;
    if (!shown->isFloating() && !other->isFloating()) {
        if (!shown->isHidden())
            m_splitState = saveState();
        other->hide();
    }
    shown->show();
    shown->raise();
    shown->activateWindow();
    to3d ? m_view3d->setFocus() : m_view2d->setFocus();
}

void ViewArea::showBoth() {
    if (!m_dock2d->isHidden() && !m_dock3d->isHidden())
        return;
    if (!restoreState(std::exchange(m_splitState, {})))
        arrange(50);
}

} // namespace wadwright
