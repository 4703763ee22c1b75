#pragma once

// The map model that all formats share. It follows UDMF: floating-point coordinates, 32-bit references, texture names
// of any length, and on each element a list of the fields that have no member here.

#include "core/game/map_format.h"
#include "core/map/elements.h"
#include "core/map/name_table.h"

#include <glm/vec2.hpp>

#include <array>
#include <string>
#include <variant>
#include <vector>

namespace wadwright {

struct Field {
    using Value = std::variant<bool, std::int64_t, double, std::string>;
    std::string key; ///< The key is in lower case.
    Value value;
    friend bool operator==(const Field&, const Field&) = default;
};
using Fields = std::vector<Field>;

/// A set of the enumerators of `Flag`.
template <class Flag>
class FlagSet {
public:
    [[nodiscard]] constexpr bool has(Flag flag) const { return (m_bits & bit(flag)) != 0; }
    constexpr void set(Flag flag, bool on = true) { m_bits = on ? m_bits | bit(flag) : m_bits & ~bit(flag); }
    friend constexpr bool operator==(FlagSet, FlagSet) = default;

private:
    static constexpr std::uint32_t bit(Flag flag) { return std::uint32_t{1} << std::to_underlying(flag); }
    std::uint32_t m_bits = 0;
};

struct Vertex {
    glm::dvec2 position{};
    Fields fields;
    friend bool operator==(const Vertex&, const Vertex&) = default;
};

struct Sector {
    double floorHeight = 0;
    double ceilingHeight = 0;
    NameId floorTexture;
    NameId ceilingTexture;
    int light = 160;
    int special = 0;
    int tag = 0;
    Fields fields;
    friend bool operator==(const Sector&, const Sector&) = default;
};

struct Sidedef {
    glm::dvec2 offset{};
    NameId upperTexture;
    NameId middleTexture;
    NameId lowerTexture;
    Ref<Sector> sector;
    Fields fields;
    friend bool operator==(const Sidedef&, const Sidedef&) = default;
};

enum class LineFlag {
    Blocking,
    BlockMonsters,
    TwoSided,
    UpperUnpegged,
    LowerUnpegged,
    Secret,
    BlockSound,
    DontDraw,
    Mapped,
    PassUse,
};

struct Linedef {
    Ref<Vertex> start;
    Ref<Vertex> end;
    Ref<Sidedef> front; ///< The front is on the right when going from start to end.
    Ref<Sidedef> back;
    FlagSet<LineFlag> flags;
    /// A binary format's flag bits that have no LineFlag, in their original positions.
    std::uint32_t otherFlagBits = 0;
    int special = 0;
    int tag = 0;
    std::array<int, 5> args{};
    Fields fields;
    friend bool operator==(const Linedef&, const Linedef&) = default;
};

enum class ThingFlag { Skill1, Skill2, Skill3, Skill4, Skill5, Ambush, Single, Deathmatch, Coop, Friend };

struct Thing {
    glm::dvec2 position{};
    double height = 0; ///< The height above the floor, or below the ceiling for hanging things.
    int angle = 0;     ///< In degrees: 0 is east and 90 is north.
    int type = 0;
    FlagSet<ThingFlag> flags;
    /// A binary format's flag bits that have no ThingFlag, in their original positions.
    std::uint32_t otherFlagBits = 0;
    int tag = 0;
    int special = 0;
    std::array<int, 5> args{};
    Fields fields;
    friend bool operator==(const Thing&, const Thing&) = default;
};

using VertexId = Id<Vertex>;
using SectorId = Id<Sector>;
using SidedefId = Id<Sidedef>;
using LinedefId = Id<Linedef>;
using ThingId = Id<Thing>;

/// A UDMF block of a kind that the model does not know.
struct ForeignBlock {
    std::string kind;
    Fields fields;
    friend bool operator==(const ForeignBlock&, const ForeignBlock&) = default;
};

struct Map {
    std::string name;
    MapFormat format = MapFormat::Doom;
    NameTable names;
    Elements<Vertex> vertices;
    Elements<Linedef> linedefs;
    Elements<Sidedef> sidedefs;
    Elements<Sector> sectors;
    Elements<Thing> things;
    /// The number of vertices in a binary map after the last one that a linedef uses. They belong to the nodes, not to
    /// the map.
    std::uint32_t nodeVertexCount = 0;
    Fields fields;
    std::vector<ForeignBlock> foreignBlocks;
};

} // namespace wadwright
