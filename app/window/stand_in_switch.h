#pragma once

#include <QWidget>

namespace wadwright {

class LiveScene;

/// A check box in the 3D view's top right corner. It says that the models on screen are stand-ins, and switches them
/// on and off through `action`. Both are offered only where the switch has an effect.
class StandInSwitch final : public QWidget {
    Q_OBJECT

public:
    StandInSwitch(const LiveScene& live, QAction& action, QWidget& view);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void moveToCorner();

    const LiveScene& m_live;
    QAction& m_action;
};

} // namespace wadwright
