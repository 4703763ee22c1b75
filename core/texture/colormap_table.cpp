#include "core/texture/colormap_table.h"

#include <algorithm>
#include <limits>

namespace wadwright {
namespace {

constexpr std::size_t lightLevelCount = 32;
constexpr std::size_t cellCount = std::size_t{1} << 18;
constexpr std::size_t rowBytes = std::size_t{4} * colormapTableSize.width();

std::uint8_t nearestIndex(const Palette& palette, int red, int green, int blue) {
    int nearest = std::numeric_limits<int>::max();
    for (std::size_t index = 0; index < palette.size(); ++index) {
        const int r = palette[index][0] - red;
        const int g = palette[index][1] - green;
        const int b = palette[index][2] - blue;
        // With the index in the low byte, a plain minimum finds the nearest colour without a branch.
        nearest = std::min(nearest, (r * r + g * g + b * b) << 8 | static_cast<int>(index));
    }
    return static_cast<std::uint8_t>(nearest);
}

} // namespace

Result<QImage> makeColormapTable(const Palette& palette, Bytes colormap) {
    if (colormap.size() < lightLevelCount * palette.size())
        return fail("it has {} bytes, but a colormap needs {}", colormap.size(), lightLevelCount * palette.size());
    QImage table(colormapTableSize, QImage::Format_RGBA8888);
    table.fill(0);
    uchar* const bytes = table.bits();
    for (std::size_t cell = 0; cell < cellCount; ++cell) {
        const auto channel = [cell](int shift) { return static_cast<int>((cell >> shift & 63) * 4 + 2); };
        bytes[4 * cell] = nearestIndex(palette, channel(12), channel(6), channel(0));
    }
    // Each palette colour maps to itself, even if another colour is nearer to the centre of its cell.
    for (std::size_t index = palette.size(); index-- > 0;) {
        const auto channel = [&](std::size_t n) { return std::size_t{palette[index][n]} >> 2; };
        bytes[4 * (channel(0) << 12 | channel(1) << 6 | channel(2))] = static_cast<uchar>(index);
        for (std::size_t lightLevel = 0; lightLevel < lightLevelCount; ++lightLevel)
            std::ranges::copy(palette[colormap[lightLevel * palette.size() + index]],
                              bytes + 4 * cellCount + lightLevel * rowBytes + 4 * index);
    }
    return table;
}

} // namespace wadwright
