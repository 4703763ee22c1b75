#pragma once

// These helpers save maps as the window does, and inspect the files that were written.

#include "core/save/wad_saving.h"
#include "tests/support/map_builder.h"

namespace wadwright::test {

/// Returns the file's contents. Throws if it cannot be read.
[[nodiscard]] QByteArray fileBytes(const QString& path);
/// Returns the named map of a WAD. Throws if there is none.
[[nodiscard]] MapEntry mapEntryIn(const QString& path, const std::string& name = "MAP01");
/// Returns the contents of the map's last lump with that name.
[[nodiscard]] QByteArray lumpBytes(const MapEntry& entry, std::string_view name);
/// Returns the names of all the WAD's lumps, separated by spaces.
[[nodiscard]] QByteArray lumpNames(const QString& path);

/// Holds a map that is being edited and the location of its file, as a window does.
struct OpenMap {
    /// Holds a new map that has no file yet.
    explicit OpenMap(Map newMap) : map(std::move(newMap)) {}
    explicit OpenMap(const QString& path, const std::string& name = "MAP01");

    /// Updates the map's location after a save, and returns the save's warnings. Throws if the save failed.
    std::vector<std::string> applySaveResult(const SaveResult& saved);
    std::vector<std::string> save(const SaveOptions& options = {}) {
        return applySaveResult(saveMap(map, location, options));
    }
    std::vector<std::string> saveAs(const QString& path) { return applySaveResult(saveMapAs(map, location, path)); }

    Map map;
    MapLocation location;
};

/// Builds an L-shaped room with a hall to its east, using Freedoom's textures. Player 1 stands at (64, 64) and faces
/// the exit switch at x = 512.
[[nodiscard]] MapBuilder playableMap();

/// Describes the first error in the map's nodes, or returns an empty string. It reads the nodes without the program's
/// own node code. Each seg must lie on its linedef, each side must have a seg, and a binary map's BLOCKMAP must list
/// each line in the block that holds its midpoint.
[[nodiscard]] QString firstNodeError(const MapEntry& entry);

} // namespace wadwright::test
