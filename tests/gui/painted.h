#pragma once

#include <QColor>
#include <QRectF>
#include <QStringList>

#include <vector>

class QWidget;

namespace wadwright::test {

/// The rectangles and the text that a widget paints, in order. Unlike pixels, they can be compared exactly.
struct Painted {
    struct Rectangle {
        QRectF area;
        QColor colour; ///< The colour of the outline, or of the fill if there is no outline.
    };

    std::vector<Rectangle> rectangles;
    QStringList texts; ///< One entry for each line of text.
};

[[nodiscard]] Painted paintedBy(QWidget& widget);

} // namespace wadwright::test
