#pragma once

#include "core/base/error.h"

#include <QImage>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace wadwright {

/// The maximum width and height of a picture. It is four times the size of the largest patches in use, and every GPU
/// that runs Qt 6 supports it.
inline constexpr int maxPictureSize = 4096;

/// A decoded texture, flat, patch or sprite.
struct Picture {
    QImage image;              ///< The format is Format_RGBA8888.
    glm::ivec2 origin{};       ///< The sprite offset, in pixels from the top left.
    glm::vec2 scale{1};        ///< Pixels per map unit.
    bool worldPanning = false; ///< ZDoom's WorldPanning: sidedef offsets are in map units instead of pixels.

    [[nodiscard]] bool hasHoles() const;
    /// Returns whether over a quarter of the visible pixels are partly transparent, which antialiased edges alone do
    /// not cause.
    [[nodiscard]] bool isTranslucent() const;
    /// Returns the average colour of the first `rows` rows, with components from 0 to 1.
    [[nodiscard]] glm::vec3 meanColour(int rows = maxPictureSize) const;
};

/// Returns a fully transparent picture. It fails if the width or height is 0 or above the limit.
[[nodiscard]] Result<Picture> blankPicture(int width, int height);

/// Returns a checkerboard that is shown for a missing texture. Its colour is derived from the name.
[[nodiscard]] Picture placeholderPicture(std::string_view name);

/// Returns a small diamond that is shown for a thing without a sprite. Its colour is derived from the name.
[[nodiscard]] Picture markerPicture(std::string_view name);

} // namespace wadwright
