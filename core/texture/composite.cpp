#include "core/texture/composite.h"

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

int combinedComponent(const PlacedPatch& patch, int source, int sourceAlpha, int target) {
    using enum PatchStyle;
    const double faded = source * patch.alpha;
    switch (patch.style) {
    case Copy:
    case CopyNewAlpha: return source;
    case Translucent: return static_cast<int>(target * (1 - patch.alpha) + faded);
    case Add: return static_cast<int>(target + faded);
    case Subtract: return static_cast<int>(target - faded);
    case ReverseSubtract: return static_cast<int>(faded - target);
    case Modulate: return source * target / 255;
    case CopyAlpha:
    case Overlay: return (source * sourceAlpha + target * (255 - sourceAlpha)) / 255;
    }
    std::unreachable();
}

/// In most styles the patch's alpha replaces the texture's, so a translucent patch does not make a texture translucent.
void drawPatchPixel(const PlacedPatch& patch, const uchar* source, uchar* target) {
    for (const int component : {0, 1, 2})
        target[component] = static_cast<uchar>(
            std::clamp(combinedComponent(patch, source[component], source[3], target[component]), 0, 255));
    target[3] = patch.style == PatchStyle::CopyNewAlpha ? static_cast<uchar>(source[3] * patch.alpha)
                : patch.style == PatchStyle::Overlay    ? std::max(source[3], target[3])
                                                        : source[3];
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
    for (const PlacedPatch& patch : patches) {
        const QRect area = patch.image.rect().translated(patch.position.x, patch.position.y) & picture->image.rect();
        for (int y = area.top(); y <= area.bottom(); ++y) {
            const uchar* source =
                patch.image.constScanLine(y - patch.position.y) + qsizetype{4} * (area.left() - patch.position.x);
            uchar* target = picture->image.scanLine(y) + qsizetype{4} * area.left();
            for (int x = 0; x < area.width(); ++x, source += 4, target += 4)
                if (source[3] != 0)
                    drawPatchPixel(patch, source, target);
        }
    }
    return picture;
}

} // namespace wadwright
