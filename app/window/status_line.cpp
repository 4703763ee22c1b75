#include "app/window/status_line.h"

#include "views/panels/text_formatting.h"

#include <QLabel>

namespace wadwright {
namespace {

constexpr int reportMilliseconds = 3000;

} // namespace

StatusLine::StatusLine(const QString& api)
    : m_messageLabel(new QLabel), m_statsLabel(new QLabel), m_apiLabel(new QLabel(api)) {
    setSizeGripEnabled(false);
    setContentsMargins(6, 0, 6, 0);
    m_messageLabel->setObjectName("status.text");
    m_messageLabel->setTextFormat(Qt::PlainText);
    m_messageLabel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_statsLabel->setObjectName("status.stats");
    m_statsLabel->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    // The width is fixed, because a label that changes its width would lay out the window again on every frame.
    m_statsLabel->setFixedWidth(fontMetrics().horizontalAdvance("00,000 + 00 draws · 0,000,000 triangles"));
    m_apiLabel->setObjectName("status.api");
    m_apiLabel->setForegroundRole(QPalette::PlaceholderText);
    m_apiLabel->setIndent(10);
    addPermanentWidget(m_messageLabel, 1);
    addPermanentWidget(m_statsLabel);
    addPermanentWidget(m_apiLabel);

    m_reportTimer.setSingleShot(true);
    m_reportTimer.callOnTimeout(this, [this] { report({}); });
    refresh();
}

void StatusLine::setDevice(const QString& device) {
    m_apiLabel->setToolTip(plainTooltip(device));
}

void StatusLine::setHint(const QString& hint) {
    m_hint = hint;
    refresh();
}

void StatusLine::report(const QString& message) {
    m_report = message;
    if (!message.isEmpty())
        m_reportTimer.start(reportMilliseconds);
    refresh();
}

void StatusLine::setBusy(bool busy) {
    m_busy = busy;
    report({});
}

void StatusLine::refresh() {
    const QString defaultHint =
        tr("Hover over a view to see its mouse controls. The Help menu has command search and a list of keys");
    m_messageLabel->setText(m_busy                ? tr("Opening…")
                            : !m_report.isEmpty() ? m_report
                            : !m_hint.isEmpty()   ? m_hint
                                                  : defaultHint);
    m_messageLabel->setForegroundRole(m_busy || !m_report.isEmpty() ? QPalette::BrightText : QPalette::PlaceholderText);
}

void StatusLine::setTraceStats(std::uint64_t draws, std::uint64_t triangles) {
    m_statsLabel->setText((draws == 1 ? tr("1 draw") : tr("%1 draws").arg(countText(draws))) +
                          (triangles == 0 ? "" : tr(" · %1 triangles").arg(countText(triangles))));
    m_statsLabel->setToolTip(tr("What the trace's engine drew in this frame, in all passes"));
}

void StatusLine::setStats(const FrameStats& stats) {
    m_statsLabel->setText(
        tr("%1 + %2 draws · %3 triangles")
            .arg(countText(stats.levelDraws), countText(stats.thingDraws), countText(stats.triangles)));
    m_statsLabel->setToolTip(tr("The last frame of the 3D view, after culling\n"
                                "Level: %1 draws, %2 texture binds\nModels and sprites: %3 draws\n"
                                "Uploaded: %4 of vertices, %5 of indices, %6 of matrices")
                                 .arg(countText(stats.levelDraws), countText(stats.textureBinds),
                                      countText(stats.thingDraws), bytesText(stats.vertexBytes),
                                      bytesText(stats.indexBytes), bytesText(stats.matrixBytes)));
}

} // namespace wadwright
