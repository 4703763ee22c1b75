#include "app/window/stand_in_switch.h"

#include "core/project/stand_ins.h"
#include "core/session/map_session.h"

#include <QAction>
#include <QCheckBox>
#include <QEvent>
#include <QHBoxLayout>

namespace wadwright {

StandInSwitch::StandInSwitch(const MapSession& session, QAction& action, QWidget& view)
    : QWidget(&view), m_session(session), m_action(action) {
    auto* box = new QCheckBox(tr("Stand-in models"));
    box->setObjectName("view.standIns");
    box->setToolTip(tr("Built-in models take the place of the game's monsters and some props, so that there are\n"
                       "instances to inspect. Turn this off to see the game's sprites."));
    box->setFocusPolicy(Qt::NoFocus);
    box->setChecked(action.isChecked());
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(7, 2, 7, 2);
    row->addWidget(box);
    setAutoFillBackground(true);
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    connect(box, &QCheckBox::toggled, &action, &QAction::setChecked);
    connect(&action, &QAction::toggled, box, &QCheckBox::setChecked);
    connect(&session, &MapSession::sceneReplaced, this, &StandInSwitch::refresh);
    connect(&session.simulation(), &Simulation::modeChanged, this, &StandInSwitch::refresh);
    connect(&session.view(), &ViewState::displayedFrameChanged, this, &StandInSwitch::refresh);
    view.installEventFilter(this);
    hide();
    refresh();
}

bool StandInSwitch::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        moveToCorner();
    return false;
}

void StandInSwitch::refresh() {
    const bool applies = m_session.scene() && m_session.simulation().canSpawn() &&
                         !usesDemoAsIwad(*m_session.scene()->project()) &&
                         !m_session.view().inspectorState().showsTrace();
    m_action.setEnabled(applies);
    if (applies == isHidden()) {
        moveToCorner();
        setVisible(applies);
    }
}

void StandInSwitch::moveToCorner() {
    constexpr int margin = 6;
    adjustSize();
    move(parentWidget()->width() - width() - margin, margin);
}

} // namespace wadwright
