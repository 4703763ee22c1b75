#include "views/inspector/inspector_text.h"

#include "views/panels/text_formatting.h"

#include <QObject>

#include <array>

namespace wadwright {

QString titleOf(BufferKind buffer) {
    const std::array titles{QObject::tr("Vertices"), QObject::tr("Indices"), QObject::tr("Matrices"),
                            QObject::tr("Joints"), QObject::tr("Draw list")};
    return titles[static_cast<std::size_t>(buffer)];
}

QString pointText(glm::vec3 point) {
    return QString("%1, %2, %3").arg(point.x, 0, 'g', 5).arg(point.y, 0, 'g', 5).arg(point.z, 0, 'g', 5);
}

QString millisecondsText(double milliseconds) {
    return milliseconds < 1 ? QString("%1 µs").arg(1000 * milliseconds, 0, 'f', milliseconds < 0.01 ? 1 : 0)
                            : QString("%1 ms").arg(milliseconds, 0, 'f', 1);
}

QString rangeText(Range range) {
    if (range.count <= 1)
        return range.empty() ? QObject::tr("none") : countText(range.first);
    return countText(range.first) + "–" + countText(range.end() - 1);
}

} // namespace wadwright
