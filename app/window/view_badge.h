#pragma once

#include "app/window/instance_history.h"

#include <QLabel>

namespace wadwright {

/// Says in a corner of the 3D view whenever that shows something other than the level as it is now.
class ViewBadge final : public QLabel {
    Q_OBJECT

public:
    ViewBadge(const LiveScene& live, InstanceHistory& history, QWidget& view);

private:
    void refresh();

    const LiveScene& m_live;
    InstanceHistory& m_history;
};

} // namespace wadwright
