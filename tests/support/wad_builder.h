#pragma once

#include "core/map/map.h"

#include <QByteArray>
#include <QColor>
#include <QString>

#include <functional>

namespace wadwright::test {

/// Little-endian numbers of 16 bits, and of 32.
[[nodiscard]] QByteArray shorts(std::initializer_list<int> values);
[[nodiscard]] QByteArray ints(std::initializer_list<qsizetype> values);
[[nodiscard]] QByteArray padded(std::string_view name, qsizetype width = 8);

/// A colour index, or -1 for a hole.
using Pixels = std::function<int(int x, int y)>;

[[nodiscard]] QByteArray patchBytes(int width, int height, const Pixels& pixels, glm::ivec2 origin = {});
[[nodiscard]] QByteArray flatBytes(const Pixels& pixels);
/// In the test palette the red of a colour is its index, so a picture tells which texel it shows.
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

/// Writes WADs with none of the program's own code.
struct WadBuilder {
    std::vector<std::pair<std::string, QByteArray>> lumps;
    QByteArray magic = "PWAD";

    WadBuilder& add(const std::string& name, const QByteArray& bytes = {});
    /// In Doom's format.
    WadBuilder& addMap(const Map& map);
    /// PNAMES and TEXTURE1.
    WadBuilder& addTextures(const std::vector<TextureSpec>& textures);
    /// The last lump of that name. Throws if there is none.
    QByteArray& operator[](std::string_view name);

    [[nodiscard]] QByteArray bytes() const;
    /// Returns the path.
    [[nodiscard]] QString write(const QString& name) const;
};

/// An IWAD without maps. Walls: WALL, SW1TEST and SW2TEST (plain); ROWS and COLUMNS (64 x 72, each texel's index is
/// its row or column); BARS (ROWS with holes in the right half of each 32 columns); SKY1 (256 x 128, index 200).
/// Flats: FLOOR, CEIL, NUKAGE1 to 3 (plain); EAST and SOUTH (index is the column or row). Sprite: MEDIA0.
[[nodiscard]] WadBuilder testIwad();

inline constexpr int wallIndex = 100;
inline constexpr int floorIndex = 110;
inline constexpr int ceilingIndex = 120;
inline constexpr int firstNukageIndex = 130;
inline constexpr int spriteIndex = 150;
inline constexpr int skyIndex = 200;

} // namespace wadwright::test
