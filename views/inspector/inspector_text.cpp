#include "views/inspector/inspector_text.h"

#include "views/panels/text_formatting.h"

#include <QObject>

#include <array>

namespace wadwright {

QString titleOf(const Frame& frame, BufferId buffer) {
    if (!frame.isOfScene)
        return toQString(frame[buffer].settings.name);
    const std::array<QString, sceneBuffer::count> titles{QObject::tr("Matrices"), QObject::tr("Vertices"),
                                                         QObject::tr("Indices"), QObject::tr("Joints"),
                                                         QObject::tr("Draw list")};
    return buffer < titles.size() ? titles[buffer] : QString();
}

QString pointText(glm::vec3 point) {
    return QString("%1, %2, %3").arg(point.x, 0, 'g', 5).arg(point.y, 0, 'g', 5).arg(point.z, 0, 'g', 5);
}

QString millisecondsText(double milliseconds) {
    return milliseconds < 1 ? QString("%1 µs").arg(1000 * milliseconds, 0, 'f', milliseconds < 0.01 ? 1 : 0)
                            : QString("%1 ms").arg(milliseconds, 0, 'f', 1);
}

QString rangeText(Range range) {
    return rangeText(ElementRange{0, range.first, range.count});
}

QString rangeText(const ElementRange& range) {
    if (range.first < 0 || range.count < 0)
        return QObject::tr("%1 from %2").arg(range.count).arg(range.first);
    if (range.count == 0)
        return QObject::tr("none");
    const QString first = countText(static_cast<std::uint64_t>(range.first));
    return range.count == 1 ? first : first + "–" + countText(static_cast<std::uint64_t>(range.end() - 1));
}

QString sizeText(const BufferSettings& settings, std::uint64_t elements) {
    return settings.stride > 0 ? bytesText(elements * settings.stride)
                               : countText(elements) + ' ' + toQString(settings.elementName(elements));
}

QString framesText(std::int64_t first, std::int64_t last) {
    return first == last ? QString::number(first) : QString("%1–%2").arg(first).arg(last);
}

} // namespace wadwright
