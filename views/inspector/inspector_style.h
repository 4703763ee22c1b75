#pragma once

#include "core/buffer/description.h"

#include <QColor>
#include <QString>

class QPainter;
class QPalette;
class QRectF;

namespace wadwright {

/// The colour of a batch or a model, the same in every panel. Neighbours differ for colour-blind users too.
[[nodiscard]] QColor ownerColour(std::uint32_t owner);
inline constexpr QColor writeColour{255, 255, 255};
inline constexpr QColor markColour{255, 92, 200};

/// Live is solid, reserved is hatched and free is empty, so no state is told by colour alone.
void paintSpan(QPainter& painter, const QRectF& area, SpanState state, QColor colour, const QPalette& palette);

[[nodiscard]] QString countText(std::uint64_t count);
[[nodiscard]] QString bytesText(std::uint64_t bytes);
/// The first and the last element, as "8–15".
[[nodiscard]] QString rangeText(Range range);
/// For a tooltip, which would take a name from a file for markup.
[[nodiscard]] QString plainTooltip(const QString& text);

} // namespace wadwright
