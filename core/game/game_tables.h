#pragma once

// Plain data, so that modules without Qt can be handed it.

#include "core/game/action_special.h"
#include "core/game/thing_type.h"

#include <algorithm>
#include <map>
#include <string>
#include <vector>

namespace wadwright {

/// Every wall texture or flat from `first` to `last`, in the order of their definitions.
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
    bool onlyAlone = false; ///< Engines ignore it once any SectorBits are set.
    PortSet ports = PortSet::all();
};

/// One choice for some of the higher bits of a sector's special. Those of a group share a mask and exclude each other.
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

/// Where a format keeps a flag is the property table's business.
struct FlagType {
    enum class Use {
        Anywhere,
        Actions,    ///< Only in maps with action specials.
        Activation, ///< Likewise, and it says what sets the special off.
    };

    std::string udmf;
    std::string title;
    PortSet ports = PortSet::all();
    Use use = Use::Anywhere;
};

/// Numbered as action specials number them.
struct LockType {
    int number = 0;
    std::string name;
    std::vector<int> anyOf; ///< Thing types, of which one opens it.
    std::vector<int> allOf; ///< Or else the locks that must all be opened.
    bool isOffered = false; ///< For a new door.
};

/// A UDMF field that engines know and the map model does not.
struct KnownField {
    enum class Type { Flag, Whole, Real, Text };

    std::string element; ///< As "sidedef".
    std::string key;
    Type type = Type::Text;
    std::string title;
    PortSet ports = PortSet::all();
    /// The range of a number, where the engines or their specifications give one.
    std::optional<double> min;
    std::optional<double> max;

    [[nodiscard]] std::pair<std::string_view, std::string_view> name() const { return {element, key}; }
};

/// For new geometry and doors.
struct DefaultTextures {
    std::string game;
    bool episodic = false; ///< Its maps are named as E1M1 is.
    std::string wall;
    std::string floor;
    std::string ceiling;
    std::string door;
    std::string doorTrack;
    std::string doorFlat; ///< A door's underside.
};

/// One game's, with what ports have added. A file may hold maps with either kind of special, so both are here.
struct GameTables {
    Game game = Game::Doom;
    std::map<int, ThingType> things;
    std::vector<AnimationRule> animations;
    std::map<int, LineSpecial> lineSpecials; ///< Without the generalised ones, which `lineSpecial()` decodes.
    std::map<int, ActionSpecial> actionSpecials;
    SectorTable sectors;
    SectorTable actionSectors; ///< For maps with action specials.
    std::map<int, LockType> locks;
    std::vector<FlagType> lineFlags;
    std::vector<FlagType> thingFlags;
    std::vector<KnownField> fields;               ///< Sorted by element, then by key.
    std::vector<DefaultTextures> defaultTextures; ///< The game's own come first.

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
