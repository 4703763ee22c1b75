#pragma once

// Plain data, so that modules without Qt can be handed it.

#include "core/game/line_special.h"
#include "core/game/thing_type.h"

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

/// The bits of a sector's special that hold a SectorSpecial's number.
inline constexpr int basicSectorMask = 31;

struct SectorSpecial {
    int number = 0;
    std::string name;
    bool onlyAlone = false; ///< Engines ignore it once any SectorBits are set.
};

/// One choice for some of the higher bits of a sector's special. Those of a group share a mask and exclude each other.
struct SectorBits {
    std::string group;
    int mask = 0;
    int value = 0;
    std::string name;
    Port port = Port::Boom;
};

struct FlagType {
    int place = 0; ///< In its table, which begins in the order of LineFlag or ThingFlag.
    int bit = 0;   ///< In Doom's format, from 0.
    std::string udmf;
    std::string title;
    Port port = Port::Doom;
    bool inverted = false; ///< The bit is set when the title does not hold.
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

struct GameTables {
    std::map<int, ThingType> things;
    std::vector<AnimationRule> animations;
    std::map<int, LineSpecial> lineSpecials; ///< Without the generalised ones, which `lineSpecial()` decodes.
    std::map<int, SectorSpecial> sectorSpecials;
    std::vector<SectorBits> sectorBits;
    std::vector<FlagType> lineFlags;
    std::vector<FlagType> thingFlags;
    std::vector<DefaultTextures> defaultTextures;

    [[nodiscard]] const ThingType* thing(int type) const {
        const auto found = things.find(type);
        return found == things.end() ? nullptr : &found->second;
    }
};

} // namespace wadwright
