#pragma once

// The activation and player class bits that a Hexen-format map keeps in `otherFlagBits`.

#include <cstdint>

namespace wadwright {

/// How a line's action special is activated, limited to what the Hexen format can express.
struct Activation {
    /// The enumerators are in the order of the Hexen format's activation numbers.
    enum class Kind { Cross, Use, MonsterCross, Impact, Push, MissileCross, UseThrough, AnyMissile };
    Kind kind = Kind::Cross;
    bool repeats = false;
    bool monsters = false; ///< Monsters can activate the line as well as players.
    friend bool operator==(const Activation&, const Activation&) = default;
};

namespace hexen {

inline constexpr std::uint32_t repeatBit = 0x200;
inline constexpr int activationShift = 10;
inline constexpr std::uint32_t activationBits = 7 << activationShift;
inline constexpr std::uint32_t monstersBit = 0x2000;
/// These thing flags make a thing appear for all three player classes.
inline constexpr std::uint32_t allClasses = 0xE0;

[[nodiscard]] constexpr Activation activationIn(std::uint32_t bits) {
    return {static_cast<Activation::Kind>((bits & activationBits) >> activationShift), (bits & repeatBit) != 0,
            (bits & monstersBit) != 0};
}

[[nodiscard]] constexpr std::uint32_t bitsOf(const Activation& activation) {
    return static_cast<std::uint32_t>(activation.kind) << activationShift | (activation.repeats ? repeatBit : 0) |
           (activation.monsters ? monstersBit : 0);
}

} // namespace hexen

} // namespace wadwright
