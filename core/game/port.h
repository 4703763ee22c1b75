#pragma once

#include <array>
#include <bit>
#include <optional>
#include <string_view>
#include <utility>

namespace wadwright {

enum class Game { Doom, Heretic, Hexen };

/// A source port or compatibility level. `Doom` means the vanilla executable of any of the games. Up to MBF21, each
/// port has all features of those before it. ID24 and DSDA-Doom each extend MBF21 in their own way. `ZDoom` means
/// GZDoom, which has most of DSDA-Doom's features.
enum class Port { Doom, LimitRemoving, Boom, Mbf, Mbf21, Id24, Dsda, ZDoom };

/// A set of ports, such as those that support a feature.
class PortSet {
public:
    constexpr PortSet() = default;
    constexpr PortSet(std::initializer_list<Port> ports) {
        for (const Port port : ports)
            m_bits |= bit(port);
    }
    /// Returns the port and all ports that build on it.
    [[nodiscard]] static constexpr PortSet since(Port port) {
        return PortSet(port == Port::Id24 ? bit(port) : 2 * bit(Port::ZDoom) - bit(port));
    }
    [[nodiscard]] static constexpr PortSet all() { return since(Port::Doom); }

    [[nodiscard]] constexpr bool has(Port port) const { return (m_bits & bit(port)) != 0; }
    [[nodiscard]] constexpr bool empty() const { return m_bits == 0; }
    /// Returns the earliest port in the set, which must not be empty.
    [[nodiscard]] constexpr Port first() const { return static_cast<Port>(std::countr_zero(m_bits)); }

    friend constexpr PortSet operator&(PortSet a, PortSet b) { return PortSet(a.m_bits & b.m_bits); }
    friend constexpr PortSet operator|(PortSet a, PortSet b) { return PortSet(a.m_bits | b.m_bits); }
    friend constexpr PortSet operator-(PortSet a, PortSet b) { return PortSet(a.m_bits & ~b.m_bits); }
    friend constexpr bool operator==(PortSet, PortSet) = default;

private:
    explicit constexpr PortSet(unsigned bits) : m_bits(bits) {}
    static constexpr unsigned bit(Port port) { return 1U << std::to_underlying(port); }

    unsigned m_bits = 0;
};

/// Returns the ports that can run the game.
[[nodiscard]] constexpr PortSet portsSupportingGame(Game game) {
    return game == Game::Doom ? PortSet::all() : PortSet{Port::Doom, Port::LimitRemoving, Port::Dsda, Port::ZDoom};
}

/// The game and port that the user has chosen. One that is not set is guessed from the files.
struct GameChoice {
    std::optional<Game> game;
    std::optional<Port> port;
    friend bool operator==(const GameChoice&, const GameChoice&) = default;
};

/// The spellings used in command-line flags, settings and tables, in the order of the enumerators.
inline constexpr std::array<std::string_view, 3> gameKeywords{"doom", "heretic", "hexen"};
inline constexpr std::array<std::string_view, 8> portKeywords{"vanilla", "limit-removing", "boom", "mbf",
                                                              "mbf21",   "id24",           "dsda", "zdoom"};

template <class Enum, std::size_t Count>
[[nodiscard]] constexpr std::optional<Enum> parseEnum(std::string_view word,
                                                      const std::array<std::string_view, Count>& words) {
    for (std::size_t index = 0; index < Count; ++index)
        if (words[index] == word)
            return static_cast<Enum>(index);
    return std::nullopt;
}

[[nodiscard]] constexpr std::string_view titleOf(Game game) {
    return std::array{"Doom", "Heretic", "Hexen"}[static_cast<std::size_t>(std::to_underlying(game))];
}

[[nodiscard]] constexpr std::string_view titleOf(Port port) {
    return std::array{
        "Vanilla", "Limit-removing", "Boom", "MBF", "MBF21", "ID24", "DSDA-Doom", "GZDoom"}[static_cast<std::size_t>(
        std::to_underlying(port))];
}

} // namespace wadwright
