#pragma once

// Implements Save, Save As and Save Into. Each function uses only its arguments and may wait for the node builder, so a
// window calls it on a worker thread with copies. After an error or a cancellation, the file is unchanged.

#include "core/save/map_writing.h"
#include "core/save/replacement_check.h"

#include <QStringList>

namespace wadwright {

/// Records where a document's map is stored. Each save returns the MapLocation to use for the next save.
///
/// A save writes the elements in the order of their original ids: their numbers in the file as it was opened, and later
/// ones in the order in which they were added. So an element whose deletion is undone goes back to its old place, even
/// if the document has been renumbered since.
class MapLocation {
public:
    /// Creates the location of a new map that has never been saved.
    MapLocation() = default;
    explicit MapLocation(const MapEntry& original) : m_original(original), m_base(original), m_stored(original) {}

    /// Returns the map as it was last read or saved, or nothing for a new map.
    [[nodiscard]] const std::optional<MapEntry>& stored() const { return m_stored; }
    /// Returns the file that Save writes. It is empty for a new map, a map in an IWAD and the built-in map, which all
    /// need Save As.
    [[nodiscard]] QString path() const;
    /// Returns the original and the last saved version of the map, for `writeMap`'s `earlierVersions`.
    [[nodiscard]] std::vector<MapEntry> earlierStates() const;
    /// Returns lumps for `map` under the marker `name`: those of the stored map, or else empty ones. Their data is
    /// valid as long as this object exists.
    [[nodiscard]] std::vector<Lump> lumpsNamed(const std::string& name, const Map& map) const;
    /// Calls `writeMap` for the document's map. `base` must be this location's own base, or be built from `lumpsNamed`.
    [[nodiscard]] Result<MapWriteResult> write(const Map& map, const MapEntry& base, const WriteOptions& options) const;
    /// Call this when the document's elements are renumbered with `numbers`.
    void renumber(const Renumbering& numbers) { m_documentIds = numbers.inverse().then(m_documentIds); }

private:
    friend class Saver;
    std::optional<MapEntry> m_original; ///< The map as it was opened. Its indices are the original ids.
    std::optional<MapEntry> m_base;     ///< The file without the user's edits. Undoing all edits gives this file back.
    std::optional<MapEntry> m_stored;   ///< The map as it was last read or saved.
    Renumbering m_documentIds;          ///< Maps the document's ids to the original ids.
    Renumbering m_baseIds;              ///< Maps the indices in `m_base` to the original ids.
    Renumbering m_storedIds;            ///< Maps the indices in `m_stored` to the original ids.
};

struct SaveOptions : WriteOptions {
    bool overwrite = false; ///< The user has confirmed the save after a SaveError with `needsConfirmation`.
    /// Unless `overwrite` is set, Save As needs confirmation to replace a file for which `checkNothingLost` fails.
    bool protectsContents = false;
    bool needsBackup = false;   ///< The user was promised a backup, so the save fails if none can be made.
    QStringList projectFolders; ///< The open project folders. Backups are never put inside them.
};

struct SavedMap {
    MapLocation location;
    std::vector<std::string> warnings;
    std::vector<std::string> leftOut; ///< The warnings about elements that were left out of the file.
    Renumbering numbers;              ///< Maps the document's ids to the indices in the file.
    PackedSidedefs packed;            ///< The sidedefs that were merged with identical ones to fit the format's limit.
};

struct SaveError : Error {
    /// Saving would overwrite something that the user has not seen. Ask the user, then save again with `overwrite`.
    bool needsConfirmation = false;
};

using SaveResult = std::expected<SavedMap, SaveError>;

/// Saves the map to `location.path()`. Changes that other programs have made to the file are kept. If they changed this
/// map, the save needs confirmation.
[[nodiscard]] SaveResult saveMap(const Map& map, const MapLocation& location, const SaveOptions& options = {});

/// Writes the map's whole WAD to `path`, or a new PWAD with only the map if `location.path()` is empty. If the map is
/// in an archive and `path` has an archive's extension, it writes a copy of the archive.
[[nodiscard]] SaveResult saveMapAs(const Map& map, const MapLocation& location, const QString& path,
                                   const SaveOptions& options = {});

/// Saves only the map into the WAD at `path`, which need not exist, or into the archive or folder at `path`. If that
/// already has a map called `name`, the save needs confirmation.
[[nodiscard]] SaveResult saveMapInto(const Map& map, const MapLocation& location, const QString& path,
                                     const std::string& name, const SaveOptions& options = {});

/// Writes the WAD unchanged to `path`, atomically and with a backup like the other saves. Returns warnings.
[[nodiscard]] Result<std::vector<std::string>> saveWadAs(const Wad& wad, const QString& path,
                                                         const ReplacementCheck& check = {});

} // namespace wadwright
