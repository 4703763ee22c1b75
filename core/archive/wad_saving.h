#pragma once

// Save, Save As and Save Into. Each works on its arguments alone and may wait for the node builder, so a window calls
// it on a worker thread with copies. After an error or a stop, the file is as it was.

#include "core/archive/map_writing.h"
#include "core/archive/replacement_check.h"

#include <QStringList>

namespace wadwright {

/// Where a document's map is kept. Each save gives the value for the next.
///
/// A save writes the elements in the order of their original ids: their numbers in the file as it was opened, and later
/// ones in the order in which they were added. So an element whose deletion is undone goes back to its old place, even
/// if the document has been renumbered since.
class MapHome {
public:
    /// Of a new map.
    MapHome() = default;
    explicit MapHome(const MapEntry& original) : m_original(original), m_base(original), m_stored(original) {}

    /// As it was last read or saved; none for a new map.
    [[nodiscard]] const std::optional<MapEntry>& stored() const { return m_stored; }
    /// The file that Save writes. Empty for a new map, an IWAD's and the built-in one: they need Save As.
    [[nodiscard]] QString path() const;
    /// For `writeMap`.
    [[nodiscard]] std::vector<MapEntry> earlierStates() const;
    /// Lumps for `map` under the marker `name`: those of the stored map, or else empty ones. They live as long as this.
    [[nodiscard]] std::vector<Lump> lumpsNamed(const std::string& name, const Map& map) const;
    /// As `writeMap`, for the document's map and a `base` that is this home's or is made of `lumpsNamed`.
    [[nodiscard]] Result<MapWrite> write(const Map& map, const MapEntry& base, const WriteOptions& options) const;
    /// The document is given these ids.
    void renumber(const Renumbering& numbers) { m_documentIds = numbers.inverse().then(m_documentIds); }

private:
    friend class Saver;
    std::optional<MapEntry> m_original; ///< Its numbers are the original ids.
    std::optional<MapEntry> m_base;     ///< The file without our edits, which undoing them all gives back.
    std::optional<MapEntry> m_stored;
    Renumbering m_documentIds; ///< These three lead to the original ids.
    Renumbering m_baseIds;
    Renumbering m_storedIds;
};

struct SaveOptions : WriteOptions {
    bool overwrite = false; ///< The user's yes to a SaveError that `isQuestion`.
    /// Without `overwrite`, it is a question if Save As would replace a file and fail `checkNothingLost`.
    bool protectsContents = false;
    bool needsBackup = false;   ///< As in ReplaceOptions.
    QStringList projectFolders; ///< Those that are open. Backups are kept out of them.
};

struct SavedMap {
    MapHome home;
    std::vector<std::string> warnings;
    std::vector<std::string> leftOut; ///< These three are as in MapWrite.
    Renumbering numbers;
    PackedSidedefs packed;
};

struct SaveError : Error {
    /// Saving would replace something that the user has not seen. Ask, and save again with `overwrite`.
    bool isQuestion = false;
};

using SaveResult = std::expected<SavedMap, SaveError>;

/// To `home.path()`. What others have changed in the file meanwhile is kept; if that is this map, it is a question.
[[nodiscard]] SaveResult saveMap(const Map& map, const MapHome& home, const SaveOptions& options = {});

/// Replaces the file at `path` by the map's whole WAD, or by a new PWAD of the map alone if `home.path()` is empty. If
/// the map is in an archive and `path` names one, that is a copy of it.
[[nodiscard]] SaveResult saveMapAs(const Map& map, const MapHome& home, const QString& path,
                                   const SaveOptions& options = {});

/// Puts the map alone into the WAD at `path`, which need not exist, or into the archive or folder there. If that has a
/// map `name`, it is a question.
[[nodiscard]] SaveResult saveMapInto(const Map& map, const MapHome& home, const QString& path, const std::string& name,
                                     const SaveOptions& options = {});

/// Replaces the file at `path` by the WAD as it is, with the same care. Returns warnings.
[[nodiscard]] Result<std::vector<std::string>> saveWadAs(const Wad& wad, const QString& path,
                                                         const ReplacementCheck& check = {});

} // namespace wadwright
