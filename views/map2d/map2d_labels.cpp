#include "views/map2d/map2d_labels.h"

#include <QPainter>

namespace wadwright {
namespace {

constexpr QColor labelBackground{16, 18, 23, 215};
constexpr QColor textColour{226, 231, 240};
constexpr double gapPixels = 6;

} // namespace

Map2dLabels::Map2dLabels(QWidget* view) : QWidget(view) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void Map2dLabels::present(const QList<Label>& labels, const QString& notice) {
    setGeometry(parentWidget()->rect());
    if (labels == m_labels && notice == m_notice)
        return;
    m_labels = labels;
    m_notice = notice;
    setVisible(!labels.isEmpty() || !notice.isEmpty());
    update();
}

void Map2dLabels::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    constexpr int flags = int{Qt::AlignCenter} | int{Qt::TextWordWrap};
    const auto drawBox = [&](const QRectF& box, const QRectF& area, const QString& text) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(labelBackground);
        painter.drawRoundedRect(box, 3, 3);
        painter.setPen(textColour);
        painter.drawText(area, flags, text);
    };
    for (const Label& label : m_labels) {
        QRectF box({}, QSizeF(fontMetrics().size(0, label.text)) + QSizeF(8, 2));
        box.moveCenter(label.at + QPointF(label.side.x() * (box.width() / 2 + gapPixels),
                                          label.side.y() * (box.height() / 2 + gapPixels)));
        if (rect().contains(label.at.toPoint()))
            box.moveTo(std::max(0.0, std::min(box.x(), width() - box.width())),
                       std::max(0.0, std::min(box.y(), height() - box.height())));
        drawBox(box, box, label.text);
    }
    if (!m_notice.isEmpty()) {
        const QRectF area = rect().adjusted(24, 0, -24, -height() / 2);
        drawBox(painter.boundingRect(area, flags, m_notice).adjusted(-12, -10, 12, 10), area, m_notice);
    }
}

} // namespace wadwright
