#include "views/inspector/inspector_style.h"

#include <QLocale>
#include <QPainter>
#include <QPalette>

#include <array>

namespace wadwright {

QColor ownerColour(std::uint32_t owner) {
    // Warm and cool, light and dark take turns.
    constexpr std::array<QRgb, 8> colours{0x5aa9e6, 0xe8a33d, 0x3fbf9b, 0xd47fb0,
                                          0xd9d26a, 0x7f8cf0, 0xe07a4f, 0x9fd8e8};
    return {colours[owner % colours.size()]};
}

void paintSpan(QPainter& painter, const QRectF& area, SpanState state, QColor colour, const QPalette& palette) {
    painter.fillRect(area, state == SpanState::Live ? colour : palette.color(QPalette::Base));
    if (state != SpanState::Reserved)
        return;
    colour.setAlpha(50);
    painter.fillRect(area, colour);
    colour.setAlpha(150);
    painter.fillRect(area, QBrush(colour, Qt::BDiagPattern));
}

QString countText(std::uint64_t count) {
    QLocale locale;
    locale.setNumberOptions({});
    return locale.toString(qulonglong{count});
}

QString bytesText(std::uint64_t bytes) {
    return bytes < 1024 ? QString("%1 B").arg(bytes) : QLocale().formattedDataSize(static_cast<qint64>(bytes), 1);
}

QString rangeText(Range range) {
    if (range.count <= 1)
        return range.empty() ? QObject::tr("none") : countText(range.first);
    return countText(range.first) + "–" + countText(range.end() - 1);
}

QString plainTooltip(const QString& text) {
    return "<p style='white-space:pre'>" + text.toHtmlEscaped() + "</p>";
}

} // namespace wadwright
