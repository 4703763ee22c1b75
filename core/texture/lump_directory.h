#pragma once

// At startup, an engine joins the directories of all WADs and gathers the lumps between markers such as S_START and
// S_END. These functions reproduce the result, including what goes wrong when a marker is missing.

#include "core/archive/resources.h"

namespace wadwright {

struct LumpDirectory {
    std::vector<Resource> sprites; ///< The lumps that the engine treats as sprites, in its order.
    /// The lumps of PWADs that belong to no section. Only these can be maps.
    std::vector<Resource> unmarked;
    /// A start marker that is never closed, and therefore hides the engine's sprite section from it.
    std::optional<Resource> fatalMarker;
};

/// Returns whether the name is the marker `prefix + suffix`. A one-letter prefix may be doubled, as in FF_START.
[[nodiscard]] bool isMarker(std::string_view name, std::string_view prefix, std::string_view suffix);

/// Reproduces Chocolate Doom's `-merge`. The first WAD is the IWAD. Only one sprite section of each PWAD counts, and an
/// earlier sprite lump is dropped once all of its rotations have been replaced.
[[nodiscard]] LumpDirectory mergedDirectory(std::span<const Wad* const> wads);

/// Reproduces Boom's descendants, in which a section continues into the next WAD until it is closed. The first WAD is
/// the IWAD. `laterSections` has the prefixes of the sections that the engine gathers after the sprites.
[[nodiscard]] LumpDirectory boomDirectory(std::span<const Wad* const> wads,
                                          std::initializer_list<std::string_view> laterSections);

} // namespace wadwright
