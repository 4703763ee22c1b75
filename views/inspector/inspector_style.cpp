#include "views/inspector/inspector_style.h"

#include <QPainter>
#include <QPalette>

namespace wadwright {

QColor ownerColour(std::uint32_t owner) {
    return {sharedColours::ofOwner(owner)};
}

void paintFault(QPainter& painter, const QRectF& area) {
    painter.fillRect(area, faultColour);
    painter.fillRect(area, QBrush(QColor(40, 0, 0), Qt::DiagCrossPattern));
}

QColor heatColour(double intensity) {
    const auto part = static_cast<float>(std::clamp(intensity, 0.0, 1.0));
    const glm::ivec3 colour(part < 0.5F ? glm::mix(glm::vec3(48, 62, 112), glm::vec3(38, 160, 140), 2 * part)
                                        : glm::mix(glm::vec3(38, 160, 140), glm::vec3(250, 228, 60), 2 * part - 1));
    return {colour.r, colour.g, colour.b};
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

} // namespace wadwright
