#pragma once

#include "core/archive/wad_maps.h"
#include "core/archive/zip.h"

#include <QStringList>

#include <mutex>
#include <optional>

namespace wadwright {

/// One of the things that a project loads: a WAD, a zip archive (such as a PK3), a folder, or a DeHackEd patch, which
/// is its own only entry. Several threads may use it at once.
class Container {
public:
    enum class Kind { Wad, Zip, Folder, Patch };

    /// A file in an archive or a folder.
    struct Entry {
        QString path; ///< The path from the root, with forward slashes and in its original letter case.
        std::uint64_t size = 0;
        std::uint64_t index = 0; ///< The file's index in the zip archive.

        /// Returns the path by which engines know the file, which is `path` without a leading "filter/NAME/".
        [[nodiscard]] QString enginePath() const;
    };

    /// A WAD inside the container that cannot be read.
    struct UnreadableWad {
        std::string map; ///< For `maps/NAME.wad`, this is NAME in upper case. Otherwise it is empty.
        Error error;
    };

    /// Opens a container and detects its kind from its contents. The WADs inside are read, and the other files are only
    /// listed.
    [[nodiscard]] static Result<std::shared_ptr<const Container>> open(const QString& path);
    [[nodiscard]] static std::shared_ptr<const Container> of(std::shared_ptr<const Wad> wad);

    [[nodiscard]] Kind kind() const { return m_kind; }
    [[nodiscard]] const QString& path() const { return m_path; }
    /// Returns the path as it is shown in messages.
    [[nodiscard]] std::string label() const;

    /// Returns all files except the loaded WADs, sorted by path without regard to case. A WAD has no entries. If
    /// everything in an archive is inside one folder whose name means nothing to engines, that folder is the root. No
    /// entry leads outside the container, not even through a symbolic link.
    [[nodiscard]] std::span<const Entry> entries() const { return m_entries; }
    /// Returns the entry's full path. For an archive the path continues inside it, as in "mod.pk3/flats/a.png".
    [[nodiscard]] QString pathOf(const Entry& entry) const;
    /// Reads or unpacks the entry. An error includes its name.
    [[nodiscard]] Result<QByteArray> read(const Entry& entry) const;

    /// Returns a copy in which the named subfolders of `filter/` apply, with the WADs in them. Later ones override
    /// earlier ones. Call it only on a container that has no filters yet.
    [[nodiscard]] std::shared_ptr<const Container> withFilters(const QStringList& filters) const;
    [[nodiscard]] const QStringList& filters() const { return m_filters; }
    /// Returns the entries that engines see, in load order: those outside `filter/`, and then those of each filter.
    [[nodiscard]] std::vector<const Entry*> visibleEntries() const;

    /// Returns the WAD itself, or the WADs at the root. Engines load them after the entries, in this order.
    [[nodiscard]] std::span<const std::shared_ptr<const Wad>> wads() const { return m_wads; }
    /// Returns the WADs in `maps/`. Each provides one map, which is named after the file, and no resources.
    [[nodiscard]] std::span<const std::shared_ptr<const Wad>> mapWads() const { return m_mapWads; }
    /// Returns `mapWads()` followed by `wads()`.
    [[nodiscard]] std::vector<std::shared_ptr<const Wad>> allWads() const;
    [[nodiscard]] std::span<const UnreadableWad> unreadableWads() const { return m_unreadableWads; }

    /// Returns a copy of the container in which `saved` is added, or replaces the WAD with the same path.
    [[nodiscard]] std::shared_ptr<const Container> withWad(const std::shared_ptr<const Wad>& saved) const;

private:
    [[nodiscard]] Result<> listZip();
    [[nodiscard]] Result<> listFolder();
    [[nodiscard]] Result<> loadWads();
    void loadWad(const Entry& entry);

    Kind m_kind = Kind::Wad;
    QString m_path;
    QString m_root; ///< The root folder inside an archive. It is either empty or ends with a slash.
    std::vector<Entry> m_entries;
    QStringList m_filters;
    std::vector<std::shared_ptr<const Wad>> m_wads;
    std::vector<std::shared_ptr<const Wad>> m_mapWads;
    std::vector<UnreadableWad> m_unreadableWads;
    /// Copies of a container share the open archive, so they share its mutex too.
    std::shared_ptr<std::mutex> m_zipMutex = std::make_shared<std::mutex>();
    mutable std::optional<Zip> m_zip;
};

/// Returns the container's maps in the order of its WADs. If two have the same name, only the one that engines would
/// load is returned.
[[nodiscard]] std::vector<MapEntry> mapsIn(const Container& container);

/// Returns whether the path has an archive's extension, such as .pk3 or .zip.
[[nodiscard]] bool isArchiveName(const QString& path);

/// Returns whether the path has the extension of a DeHackEd patch, .deh or .bex.
[[nodiscard]] bool isPatchName(const QString& path);

/// Returns whether a folder or an archive has WADs, flats, patches, sprites or actor definitions where engines look for
/// them. Nothing is unpacked.
[[nodiscard]] bool holdsGameData(const QString& path);

} // namespace wadwright
