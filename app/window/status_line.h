#pragma once

#include "views/render/frame_stats.h"

#include <QStatusBar>
#include <QTimer>

class QLabel;

namespace wadwright {

/// The status bar shows mouse hints, briefly the result of each command, and the last frame's statistics. Its text is
/// never interpreted as HTML.
class StatusLine final : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(const QString& api);

    void setDevice(const QString& device);
    void setHint(const QString& hint);
    void report(const QString& message);
    void setBusy(bool busy);
    void setStats(const FrameStats& stats);
    /// Shows a trace's figures in place of the 3D view's. `triangles` is 0 if the trace does not record them.
    void setTraceStats(std::uint64_t draws, std::uint64_t triangles);
    /// Adds a progress widget to the right of the message.
    void addProgress(QWidget* widget) { insertPermanentWidget(1, widget); }

private:
    void refresh();

    QLabel* m_messageLabel;
    QLabel* m_statsLabel;
    QLabel* m_apiLabel;
    QString m_hint;
    QString m_report;
    bool m_busy = false;
    QTimer m_reportTimer;
};

} // namespace wadwright
