#pragma once

#include <QWidget>

namespace wadwright {

class MapSession;

/// A check box in the 3D view's top right corner. It shows whether stand-in models are displayed, and switches them
/// through `action`. The box is visible and the action is enabled only when switching has an effect.
class StandInSwitch final : public QWidget {
    Q_OBJECT

public:
    StandInSwitch(const MapSession& session, QAction& action, QWidget& view);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void moveToCorner();

    const MapSession& m_session;
    QAction& m_action;
};

} // namespace wadwright
