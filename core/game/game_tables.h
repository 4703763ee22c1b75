#pragma once

// The game tables list a game's thing types, specials, flags, locks and UDMF fields. They are plain data, so that
// modules without Qt can use them. core/game_tables loads them.

#include "core/game/action_special.h"
#include "core/game/thing_type.h"

#include <algorithm>
#include <map>
#include <string>
#include <vector>

namespace wadwright {

/// An animation that cycles through every wall texture or flat from `first` to `last`, in the order in which they are
/// defined.
struct AnimationRule {
    bool isFlat = false;
    std::string first;
    std::string last;
    int ticsPerFrame = 8;
};

/// The bits of a Doom sector's special that hold a SectorSpecial's number.
inline constexpr int basicSectorMask = 31;

struct SectorSpecial {
    int number = 0;
    std::string name;
    bool ignoredWithBits = false; ///< Engines ignore this special when any SectorBits are set.
    PortSet ports = PortSet::all();
};

/// One setting of the generalised (higher) bits of a sector special, such as Boom's damage or secret bits. The settings
/// in one group share a mask and exclude each other.
struct SectorBits {
    std::string group;
    int mask = 0;
    int value = 0;
    std::string name;
    PortSet ports = PortSet::since(Port::Boom);
};

struct SectorTable {
    std::map<int, SectorSpecial> specials;
    std::vector<SectorBits> bits;
    int mask = basicSectorMask; ///< The bits that hold a SectorSpecial's number.
};

/// Describes a linedef or thing flag. The property table, not this one, knows where each map format stores the flag.
struct FlagType {
    enum class Use {
        Anywhere,
        Actions,    ///< The flag exists only in maps with action specials.
        Activation, ///< The flag exists only in maps with action specials, and says how the special is activated.
    };

    std::string udmf;
    std::string title;
    PortSet ports = PortSet::all();
    Use use = Use::Anywhere;
};

/// A door lock. Its number is the one that action specials take as an argument.
struct LockType {
    int number = 0;
    std::string name;
    std::vector<int> anyOf; ///< The thing types of the keys. Any one of them opens the lock.
    std::vector<int> allOf; ///< If `anyOf` is empty, the player must be able to open all of these locks.
    bool isOffered = false; ///< The editor offers this lock for a new door.
    PortSet ports = PortSet::all();
};

/// A UDMF field that engines read but that has no member in the map model.
struct KnownField {
    enum class Type { Flag, Integer, Real, Text };

    std::string element; ///< The element type, such as "sidedef".
    std::string key;
    Type type = Type::Text;
    std::string title;
    PortSet ports = PortSet::all();
    /// The range of a number, where the engines or their specifications give one.
    std::optional<double> min;
    std::optional<double> max;

    [[nodiscard]] std::pair<std::string_view, std::string_view> name() const { return {element, key}; }
};

/// The textures that new geometry and new doors get.
struct DefaultTextures {
    std::string game;
    bool episodic = false; ///< The game's maps have ExMy names.
    std::string wall;
    std::string floor;
    std::string ceiling;
    std::string door;
    std::string doorTrack;
    std::string doorFlat; ///< The flat on a door's underside.
};

/// The tables of one game, including what source ports have added. One file may hold maps with Doom-style specials and
/// maps with action specials, so both kinds are here.
struct GameTables {
    Game game = Game::Doom;
    std::map<int, ThingType> things;
    std::vector<AnimationRule> animations;
    /// Generalised specials are not listed. `TargetEngine::lineSpecial` decodes them.
    std::map<int, LineSpecial> lineSpecials;
    std::map<int, ActionSpecial> actionSpecials;
    SectorTable sectors;
    SectorTable actionSectors; ///< The sector specials of maps with action specials.
    std::map<int, LockType> locks;
    std::vector<FlagType> lineFlags;
    std::vector<FlagType> thingFlags;
    std::vector<KnownField> fields;               ///< Sorted by element, then by key.
    std::vector<DefaultTextures> defaultTextures; ///< This game's own sets come first.

    [[nodiscard]] const ActionSpecial* action(int number) const {
        const auto found = actionSpecials.find(number);
        return found == actionSpecials.end() ? nullptr : &found->second;
    }
    [[nodiscard]] const KnownField* field(std::string_view element, std::string_view key) const {
        const auto found = std::ranges::lower_bound(fields, std::pair(element, key), {}, &KnownField::name);
        return found != fields.end() && found->name() == std::pair(element, key) ? &*found : nullptr;
    }
    [[nodiscard]] const ThingType* thing(int type) const {
        const auto found = things.find(type);
        return found == things.end() ? nullptr : &found->second;
    }
};

} // namespace wadwright
