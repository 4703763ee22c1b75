#include "core/texture/composite.h"

#include <QPainter>

#include <algorithm>

namespace wadwright {
namespace {

/// Copies `count` pixels of a column, skipping the transparent ones.
void copyColumn(const QImage& from, int fromX, QImage& to, glm::ivec2 start, int count) {
    const uchar* source = from.constBits() + qsizetype{4} * fromX;
    uchar* const target = to.bits() + qsizetype{4} * start.x;
    const qsizetype sourceStride = from.bytesPerLine();
    const qsizetype targetStride = to.bytesPerLine();
    const int end = std::min(start.y + count, to.height());
    for (int y = start.y; y < end; ++y, source += sourceStride)
        if (y >= 0 && source[3] != 0)
            std::copy_n(source, 4, target + y * targetStride);
}

} // namespace

Result<Picture> composeVanilla(glm::ivec2 size, std::span<const PlacedPatch> patches) {
    auto picture = blankPicture(size.x, size.y);
    if (!picture)
        return picture;
    const auto forEachColumn = [&](const auto& visit) {
        for (const PlacedPatch& patch : patches)
            for (int x = std::max(0, patch.position.x); x < std::min(size.x, patch.position.x + patch.image.width());
                 ++x)
                visit(patch, x);
    };
    std::vector<int> patchCounts(static_cast<std::size_t>(size.x));
    forEachColumn([&](const PlacedPatch&, int x) { ++patchCounts[static_cast<std::size_t>(x)]; });
    forEachColumn([&](const PlacedPatch& patch, int x) {
        const bool isOnlyPatch = patchCounts[static_cast<std::size_t>(x)] == 1;
        const int top = isOnlyPatch ? 0 : patch.position.y;
        const int height = patch.image.height();
        const int patchX = x - patch.position.x;
        copyColumn(patch.image, patchX, picture->image, {x, std::max(top, 0)}, height + std::min(top, 0));
    });
    return picture;
}

Result<Picture> composeExact(glm::ivec2 size, std::span<const PlacedPatch> patches) {
    auto picture = blankPicture(size.x, size.y);
    if (!picture)
        return picture;
    QPainter painter(&picture->image);
    for (const PlacedPatch& patch : patches) {
        painter.setOpacity(patch.alpha);
        painter.drawImage(patch.position.x, patch.position.y, patch.image);
    }
    painter.end();
    return picture;
}

} // namespace wadwright
