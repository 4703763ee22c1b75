#pragma once

#include "core/buffer/description.h"
#include "core/inspect/colours.h"

#include <QColor>

class QPainter;
class QPalette;
class QRectF;

namespace wadwright {

/// Returns the colour of a batch or a model, which is the same in every panel. Colour-blind users can also tell
/// neighbouring colours apart.
[[nodiscard]] QColor ownerColour(std::uint32_t owner);
inline const QColor selectionColour{sharedColours::selection};
inline const QColor faultColour{sharedColours::fault};

/// Fills the area with red cross-hatching.
void paintFault(QPainter& painter, const QRectF& area);
/// Returns a heatmap colour, from dark blue at 0 to yellow at 1, with steadily increasing lightness.
[[nodiscard]] QColor heatColour(double intensity);

/// Paints a live span solid, a reserved span hatched and a free span empty, so no state is shown by colour alone.
void paintSpan(QPainter& painter, const QRectF& area, SpanState state, QColor colour, const QPalette& palette);

} // namespace wadwright
