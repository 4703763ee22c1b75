#pragma once

#include <string_view>

namespace wadwright {

/// Qt itself adds connections to these two signals without end. Before Qt 6.12, a tool button connects to its action
/// again whenever the action changes (QTBUG-147826). And the application stays connected to a menu's window when that
/// closes while it has the focus.
[[nodiscard]] inline bool isLeakedByQt(std::string_view signal) {
    return signal == "QAction::changed()" || signal == "QWidgetWindow::focusObjectChanged(QObject*)";
}

} // namespace wadwright
