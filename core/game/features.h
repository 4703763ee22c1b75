#pragma once

// How the ports differ in loading and running a map, apart from the numbers in the game tables. Ask
// `TargetEngine::has`. Boom and MBF stand for the original programs, which are stricter than today's engines are at
// those compatibility levels. ID24 stands for Woof.

#include "core/game/port.h"

namespace wadwright::feature {

/// No fixed-size tables for scrollers, lifts and the like, and the 16-bit indices of a binary map have no sign.
inline constexpr PortSet removesLimits = PortSet::since(Port::LimitRemoving);
inline constexpr PortSet readsExtendedNodes = PortSet::since(Port::LimitRemoving);
/// For a binary map that has none.
inline constexpr PortSet buildsNodes{Port::Id24, Port::ZDoom};
inline constexpr PortSet buildsBlockmap = PortSet::since(Port::Boom);
/// The others keep positions in 16.16 fixed point, where long distances overflow.
inline constexpr PortSet hasFloatCoordinates{Port::ZDoom};

// Without these, the game ends with an error.
inline constexpr PortSet skipsUnknownThings = PortSet::since(Port::Boom);
inline constexpr PortSet skipsThingsWithoutSprites{Port::ZDoom};
inline constexpr PortSet skipsUnknownTextures = PortSet::since(Port::Mbf21);
/// On the front of a line that transfers heights or is translucent, where a name may also be a lump's.
inline constexpr PortSet skipsUnknownColormaps{Port::Id24, Port::ZDoom};
inline constexpr PortSet skipsMissingSwitches = PortSet::since(Port::Boom);
inline constexpr PortSet skipsMissingSky{Port::Id24, Port::ZDoom};
inline constexpr PortSet skipsUnreadableLists{Port::ZDoom};
inline constexpr PortSet skipsBrokenAnimations{Port::ZDoom};
/// A manual door on a wall, and a two-sided flag on a line without a back.
inline constexpr PortSet skipsMissingBackSides = PortSet::since(Port::Boom);
inline constexpr PortSet skipsLinesWithoutSides = PortSet::since(Port::Mbf21);
/// In UDMF: a line without sides, and an unused sidedef without a sector.
inline constexpr PortSet skipsUdmfFaults{Port::ZDoom};
inline constexpr PortSet skipsUntaggedScrollers{Port::ZDoom};
/// DSDA-Doom runs Heretic's and Hexen's own code for these two.
[[nodiscard]] constexpr PortSet skipsUnknownSectorSpecials(Game game) {
    return PortSet::since(game == Game::Doom ? Port::Boom : Port::ZDoom);
}
inline constexpr PortSet removesRavenLimits{Port::ZDoom};
/// A polyobject's lines need not form one closed loop, nor be numbered without gaps.
inline constexpr PortSet takesAnyPolyobjectShape{Port::ZDoom};
inline constexpr PortSet takesAnyStartNumber{Port::ZDoom};

/// The original renderer reads such a column as if it were a patch's, which is the Medusa effect.
inline constexpr PortSet drawsMultiPatchMiddles = PortSet::since(Port::LimitRemoving);
inline constexpr PortSet readsAnimatedLump = PortSet::since(Port::Boom);
inline constexpr PortSet readsUmapinfo = PortSet::since(Port::Boom);
inline constexpr PortSet mixesFlatsAndTextures{Port::ZDoom};
inline constexpr PortSet readsFractionalHeights{Port::ZDoom};
inline constexpr PortSet readsByteOrderMark{Port::ZDoom};

} // namespace wadwright::feature
