#pragma once

#include "app/docks/inspector_history.h"

#include <QLabel>

namespace wadwright {

/// A label in the corner of the 3D view. It appears when the view shows something other than the whole current level,
/// such as a trace, an earlier frame or a single batch.
class ViewBadge final : public QLabel {
    Q_OBJECT

public:
    ViewBadge(const MapSession& session, InspectorHistory& history, QWidget& view);

private:
    void refresh();

    const MapSession& m_session;
    InspectorHistory& m_history;
};

} // namespace wadwright
