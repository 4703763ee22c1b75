#include "views/viewport/plan_labels.h"

#include <QPainter>

namespace wadwright {
namespace {

constexpr QColor plateColour{16, 18, 23, 215};
constexpr QColor textColour{226, 231, 240};
constexpr double gapPixels = 6;

} // namespace

PlanLabels::PlanLabels(QWidget* view) : QWidget(view) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void PlanLabels::present(const QList<Label>& labels, const QString& notice) {
    setGeometry(parentWidget()->rect());
    if (labels == m_labels && notice == m_notice)
        return;
    m_labels = labels;
    m_notice = notice;
    setVisible(!labels.isEmpty() || !notice.isEmpty());
    update();
}

QStringList PlanLabels::texts() const {
    QStringList texts;
    for (const Label& label : m_labels)
        texts << label.text;
    return texts;
}

void PlanLabels::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    constexpr int flags = int{Qt::AlignCenter} | int{Qt::TextWordWrap};
    const auto drawPlate = [&](const QRectF& plate, const QRectF& area, const QString& text) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(plateColour);
        painter.drawRoundedRect(plate, 3, 3);
        painter.setPen(textColour);
        painter.drawText(area, flags, text);
    };
    for (const Label& label : m_labels) {
        QRectF plate({}, QSizeF(fontMetrics().size(0, label.text)) + QSizeF(8, 2));
        plate.moveCenter(label.at + QPointF(label.side.x() * (plate.width() / 2 + gapPixels),
                                            label.side.y() * (plate.height() / 2 + gapPixels)));
        if (rect().contains(label.at.toPoint()))
            plate.moveTo(std::max(0.0, std::min(plate.x(), width() - plate.width())),
                         std::max(0.0, std::min(plate.y(), height() - plate.height())));
        drawPlate(plate, plate, label.text);
    }
    if (!m_notice.isEmpty()) {
        const QRectF area = rect().adjusted(24, 0, -24, -height() / 2);
        drawPlate(painter.boundingRect(area, flags, m_notice).adjusted(-12, -10, 12, 10), area, m_notice);
    }
}

} // namespace wadwright
