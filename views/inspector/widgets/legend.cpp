#include "views/inspector/widgets/legend.h"

#include "views/inspector/inspector_style.h"
#include "views/panels/small_widgets.h"

#include <QPainter>

namespace wadwright {
namespace {

constexpr int swatchSize = 10;
constexpr int gapBeforeName = 4;
constexpr int gapAfterName = 9;

} // namespace

Legend::Legend(QWidget* parent) : QWidget(parent) {
    setFont(smallFont(font()));
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    setToolTip(tr("On a strip: hover for the owner, click to select, double-click to go there;\nturn the wheel to "
                  "zoom, drag to pan, right-click to see all"));
    setShowsKinds(false);
}

void Legend::setShowsKinds(bool showsKinds) {
    using enum Fill;
    if (showsKinds)
        m_entries = {{tr("wall, static"), Owner, 0}, {tr("floor, skinned"), Owner, 1}, {tr("ceiling"), Owner, 2}};
    else
        m_entries = {{tr("live")},
                     {tr("reserved"), Reserved},
                     {tr("free"), Free},
                     {tr("written"), Written},
                     {tr("fault"), Fault}};
    updateGeometry();
    update();
}

QSize Legend::sizeHint() const {
    int width = 0;
    for (const Entry& entry : m_entries)
        width += swatchSize + gapBeforeName + fontMetrics().horizontalAdvance(entry.name) + gapAfterName;
    return {width - gapAfterName + 2, fontMetrics().height()};
}

void Legend::paintSwatch(QPainter& painter, const QRect& area, const Entry& entry) const {
    switch (entry.fill) {
    case Fill::Owner: painter.fillRect(area, ownerColour(entry.owner)); break;
    case Fill::Reserved: paintSpan(painter, area, SpanState::Reserved, ownerColour(entry.owner), palette()); break;
    case Fill::Written: painter.fillRect(area, palette().brightText()); break;
    case Fill::Fault: paintFault(painter, area); break;
    case Fill::Free:
        paintSpan(painter, area, SpanState::Free, {}, palette());
        painter.drawRect(area.adjusted(0, 0, -1, -1));
    }
}

void Legend::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    int x = 0;
    for (const Entry& entry : m_entries) {
        // In a narrow panel, the entries that do not fit are left out.
        if (x + swatchSize + gapBeforeName + fontMetrics().horizontalAdvance(entry.name) > width())
            break;
        paintSwatch(painter, {x, (height() - swatchSize) / 2, swatchSize, swatchSize}, entry);
        x += swatchSize + gapBeforeName;
        painter.drawText(QRect(x, 0, width(), height()), Qt::AlignVCenter, entry.name);
        x += fontMetrics().horizontalAdvance(entry.name) + gapAfterName;
    }
}

} // namespace wadwright
