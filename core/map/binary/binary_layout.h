#pragma once

// Record sizes and flag bits of the Doom and Hexen map formats, shared by the reader and the writer.

#include "core/base/byte_writer.h"
#include "core/map/map.h"

#include <span>

namespace wadwright::binary {

inline constexpr std::uint16_t noSidedef = 0xFFFF;
/// References have 16 bits, and the highest number means none.
inline constexpr std::uint32_t maxElements = 0xFFFF;

inline constexpr std::size_t nameBytes = 8;
inline constexpr std::size_t vertexBytes = 4;
inline constexpr std::size_t sidedefBytes = 30;
inline constexpr std::size_t sectorBytes = 26;

/// Encodes a UTF-8 name as the eight Latin-1 bytes of a binary file. Returns nothing if the name is too long, or
/// contains a NUL or a character outside Latin-1.
[[nodiscard]] std::optional<ByteVector> encodeName(std::string_view utf8);

/// Returns whether a binary map can store the name.
[[nodiscard]] inline bool canStoreName(std::string_view utf8) {
    return encodeName(utf8).has_value();
}

constexpr std::size_t thingBytes(MapFormat format) {
    return format == MapFormat::Hexen ? 20 : 10;
}

constexpr std::size_t linedefBytes(MapFormat format) {
    return format == MapFormat::Hexen ? 16 : 14;
}

/// Returns how many of the low flag bits have a LineFlag, which lists them in Doom's order. Hexen uses the last one,
/// Boom's pass-use bit, for something else.
constexpr int knownLineFlags(MapFormat format) {
    return std::to_underlying(format == MapFormat::Doom ? LineFlag::PassUse : LineFlag::Mapped) + 1;
}

struct ThingBit {
    std::uint32_t mask = 0;
    ThingFlag flag{};
    bool inverted = false;
};

inline std::span<const ThingBit> thingBits(MapFormat format) {
    using enum ThingFlag;
    static constexpr ThingBit doom[] = {{1, Skill1},      {1, Skill2},  {2, Skill3},        {4, Skill4},
                                        {4, Skill5},      {8, Ambush},  {16, Single, true}, {32, Deathmatch, true},
                                        {64, Coop, true}, {128, Friend}};
    static constexpr ThingBit hexen[] = {{1, Skill1}, {1, Skill2},   {2, Skill3}, {4, Skill4},       {4, Skill5},
                                         {8, Ambush}, {256, Single}, {512, Coop}, {1024, Deathmatch}};
    if (format == MapFormat::Doom)
        return doom;
    return hexen;
}

} // namespace wadwright::binary
