#pragma once

// These helpers build WADs, patches and flats byte by byte, including a small IWAD for the tests.

#include "core/map/map.h"

#include <QByteArray>
#include <QColor>
#include <QString>

#include <functional>

namespace wadwright::test {

/// These two functions encode little-endian numbers of 16 and of 32 bits.
[[nodiscard]] QByteArray shorts(std::initializer_list<int> values);
[[nodiscard]] QByteArray ints(std::initializer_list<qsizetype> values);
[[nodiscard]] QByteArray padded(std::string_view name, qsizetype width = 8);

/// Gives the palette index of a pixel, or -1 if it is transparent.
using Pixels = std::function<int(int x, int y)>;

[[nodiscard]] QByteArray patchBytes(int width, int height, const Pixels& pixels, glm::ivec2 origin = {});
[[nodiscard]] QByteArray flatBytes(const Pixels& pixels);
/// In the test palette, a colour's red channel equals its index, so a rendered pixel tells which texel it shows.
[[nodiscard]] QColor paletteColour(int index);

struct TextureSpec {
    struct Patch {
        std::string name;
        glm::ivec2 position{};
    };
    std::string name;
    glm::ivec2 size{};
    std::vector<Patch> patches;
};

/// Writes WADs without using any of the program's own code.
struct WadBuilder {
    std::vector<std::pair<std::string, QByteArray>> lumps;
    QByteArray magic = "PWAD";

    WadBuilder& add(const std::string& name, const QByteArray& bytes = {});
    /// Adds a map in the Doom format.
    WadBuilder& addMap(const Map& map);
    /// Adds the PNAMES and TEXTURE1 lumps.
    WadBuilder& addTextures(const std::vector<TextureSpec>& textures);
    /// Returns the last lump with that name. Throws if there is none.
    QByteArray& operator[](std::string_view name);

    [[nodiscard]] QByteArray bytes() const;
    /// Writes the WAD in the scratch folder and returns its path.
    [[nodiscard]] QString write(const QString& name) const;
};

/// Returns an IWAD without maps. The wall textures WALL, SW1TEST and SW2TEST have one colour each. ROWS and COLUMNS are
/// 64 x 72, and each texel's index is its row or column. BARS is ROWS with holes in the right half of every 32 columns.
/// SKY1 is 256 x 128 and has index 200. The flats FLOOR, CEIL and NUKAGE1 to NUKAGE3 have one colour each. In the flats
/// EAST and SOUTH, a texel's index is its column or row. The only sprite is MEDIA0.
[[nodiscard]] WadBuilder testIwad();

inline constexpr int wallIndex = 100;
inline constexpr int floorIndex = 110;
inline constexpr int ceilingIndex = 120;
inline constexpr int firstNukageIndex = 130;
inline constexpr int spriteIndex = 150;
inline constexpr int skyIndex = 200;

} // namespace wadwright::test
