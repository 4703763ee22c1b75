#pragma once

#include "core/archive/wad_maps.h"
#include "core/definitions/acs.h"
#include "core/game/port.h"

#include <map>

namespace wadwright {

struct Project;

/// The ACS scripts that a map can run: its own, and those of the libraries that it imports or that LOADACS names.
class MapScripts {
public:
    struct Script : AcsScript {
        std::string library; ///< This is empty for the map's own scripts.
    };

    /// `stored` is the map as it was last saved, if it has been saved. Only GZDoom loads libraries.
    MapScripts(const Project& project, const std::optional<MapEntry>& stored, Port port);

    /// Returns the map's own scripts, and then each library's.
    [[nodiscard]] std::span<const Script> all() const { return m_scripts; }
    /// Finds a script by its name, ignoring case, or by its number if `name` is empty. Returns null if there is none.
    [[nodiscard]] const Script* find(int number, std::string_view name) const;
    /// Returns false if there may be further scripts, because a library is missing or cannot be read.
    [[nodiscard]] bool isComplete() const { return m_isComplete; }

private:
    /// Adds the scripts of the map or of one library, and returns the libraries that it imports.
    std::vector<std::string> add(const std::string& library, Bytes compiled, Bytes source);

    std::vector<Script> m_scripts;
    std::map<std::pair<int, std::string>, std::size_t> m_indices;
    bool m_isComplete = true;
};

} // namespace wadwright
