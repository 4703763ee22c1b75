#pragma once

// Lists which source ports have each behaviour that matters for loading and running a map. Test one with
// `TargetEngine::has`. Specials and thing types are in the game tables instead. Boom and MBF mean the original
// programs, which are stricter than today's engines at those compatibility levels. ID24 means Woof.

#include "core/game/port.h"

namespace wadwright::feature {

/// These ports have no fixed-size tables for scrollers, lifts and the like, and they read the 16-bit indices of a
/// binary map as unsigned.
inline constexpr PortSet removesLimits = PortSet::since(Port::LimitRemoving);
inline constexpr PortSet readsExtendedNodes = PortSet::since(Port::LimitRemoving);
/// These ports build nodes for a binary map that has none.
inline constexpr PortSet buildsNodes{Port::Id24, Port::ZDoom};
/// These ports rebuild nodes that are outdated or damaged, and build the GL nodes of a UDMF map.
inline constexpr PortSet repairsNodes{Port::ZDoom};
inline constexpr PortSet buildsBlockmap = PortSet::since(Port::Boom);
/// The other ports keep positions in 16.16 fixed point, where long distances overflow.
inline constexpr PortSet hasFloatCoordinates{Port::ZDoom};

// These ports tolerate a defect in the map or its resources. The other ports exit with an error.
inline constexpr PortSet skipsUnknownThings = PortSet::since(Port::Boom);
inline constexpr PortSet skipsThingsWithoutSprites{Port::ZDoom};
inline constexpr PortSet skipsUnknownTextures = PortSet::since(Port::Mbf21);
/// This concerns the front sidedef of a Transfer Heights or translucent line, where a texture name may name a lump.
inline constexpr PortSet skipsUnknownColormaps{Port::Id24, Port::ZDoom};
inline constexpr PortSet skipsMissingSwitches = PortSet::since(Port::Boom);
inline constexpr PortSet skipsMissingSky{Port::Id24, Port::ZDoom};
inline constexpr PortSet skipsUnreadableDefinitions{Port::ZDoom};
inline constexpr PortSet skipsBrokenAnimations{Port::ZDoom};
/// This concerns a two-sided flag on a line without a back sidedef.
inline constexpr PortSet skipsMissingBackSides = PortSet::since(Port::Boom);
inline constexpr PortSet skipsLinesWithoutSides = PortSet::since(Port::Mbf21);
/// This concerns two defects in UDMF: a line without sidedefs, and an unused sidedef without a sector.
inline constexpr PortSet skipsInvalidUdmfElements{Port::ZDoom};
inline constexpr PortSet skipsUntaggedScrollers{Port::ZDoom};

// DSDA-Doom runs Heretic's and Hexen's own code. In those games it therefore lacks `skipsUnknownSectorSpecials`,
// `skipsDoorsWithoutBackSide` and `removesRavenLimits`.
[[nodiscard]] constexpr PortSet skipsUnknownSectorSpecials(Game game) {
    return PortSet::since(game == Game::Doom ? Port::Boom : Port::ZDoom);
}
[[nodiscard]] constexpr PortSet skipsDoorsWithoutBackSide(Game game) {
    return PortSet::since(game == Game::Doom ? Port::Boom : Port::ZDoom);
}
inline constexpr PortSet removesRavenLimits{Port::LimitRemoving, Port::ZDoom};
inline constexpr PortSet acceptsOneDeathmatchStart{Port::ZDoom};
/// In these ports, a polyobject's lines need not form one closed loop, nor be numbered without gaps.
inline constexpr PortSet acceptsAnyPolyobjectShape{Port::ZDoom};
inline constexpr PortSet acceptsAnyStartNumber{Port::ZDoom};

/// The original renderer cannot draw a middle texture with several patches in one column. It reads the column as if it
/// were a single patch, which causes the Medusa effect.
inline constexpr PortSet drawsMultiPatchMiddles = PortSet::since(Port::LimitRemoving);
/// In the other ports, things are infinitely tall.
[[nodiscard]] constexpr PortSet letsThingsPassOver(Game game) {
    return game == Game::Doom ? PortSet{Port::ZDoom} : PortSet::all();
}
/// These ports read BEX patches, long replacement strings, and Thing blocks beyond vanilla's last.
inline constexpr PortSet readsExtendedDehacked = PortSet::since(Port::LimitRemoving);
inline constexpr PortSet readsAnimatedLump = PortSet::since(Port::Boom);
inline constexpr PortSet readsUmapinfo = PortSet::since(Port::Boom);
inline constexpr PortSet mixesFlatsAndTextures{Port::ZDoom};
inline constexpr PortSet readsFractionalHeights{Port::ZDoom};
inline constexpr PortSet readsByteOrderMark{Port::ZDoom};

} // namespace wadwright::feature
