#include "app/window/status_line.h"

#include "views/panels/text_formatting.h"

#include <QLabel>

namespace wadwright {
namespace {

constexpr int reportMilliseconds = 3000;

} // namespace

StatusLine::StatusLine(const QString& api) : m_text(new QLabel), m_stats(new QLabel), m_api(new QLabel(api)) {
    setSizeGripEnabled(false);
    setContentsMargins(6, 0, 6, 0);
    m_text->setObjectName("status.text");
    m_text->setTextFormat(Qt::PlainText);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_stats->setObjectName("status.stats");
    m_stats->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    // The width is fixed, because a label that changes its width would lay out the window again on every frame.
    m_stats->setFixedWidth(fontMetrics().horizontalAdvance("00,000 + 00 draws · 0,000,000 triangles"));
    m_api->setObjectName("status.api");
    m_api->setForegroundRole(QPalette::PlaceholderText);
    m_api->setIndent(10);
    addPermanentWidget(m_text, 1);
    addPermanentWidget(m_stats);
    addPermanentWidget(m_api);

    m_reportTimer.setSingleShot(true);
    m_reportTimer.callOnTimeout(this, [this] { report({}); });
    refresh();
}

void StatusLine::setDevice(const QString& device) {
    m_api->setToolTip(plainTooltip(device));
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
    const QString idle =
        tr("Hover over a view to see its mouse controls. The Help menu has command search and a list of keys");
    m_text->setText(m_busy ? tr("Opening…") : !m_report.isEmpty() ? m_report : !m_hint.isEmpty() ? m_hint : idle);
    m_text->setForegroundRole(m_busy || !m_report.isEmpty() ? QPalette::BrightText : QPalette::PlaceholderText);
}

void StatusLine::setStats(const FrameStats& stats) {
    m_stats->setText(tr("%1 + %2 draws · %3 triangles")
                         .arg(countText(stats.levelDraws), countText(stats.thingDraws), countText(stats.triangles)));
    m_stats->setToolTip(tr("The last frame of the 3D view, after culling\n"
                           "Level: %1 draws, %2 texture binds\nModels and sprites: %3 draws\n"
                           "Uploaded: %4 of vertices, %5 of indices, %6 of matrices")
                            .arg(countText(stats.levelDraws), countText(stats.textureBinds),
                                 countText(stats.thingDraws), bytesText(stats.vertexBytes), bytesText(stats.indexBytes),
                                 bytesText(stats.matrixBytes)));
}

} // namespace wadwright
