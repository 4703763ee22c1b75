#include "core/save/wad_saving.h"

#include "core/archive/file_io.h"
#include "core/archive/map_splicing.h"
#include "core/archive/paths.h"
#include "core/map/udmf/udmf_writer.h"
#include "core/save/container_saving.h"
#include "core/save/overwrite_protection.h"
#include "core/save/save_target.h"

#include <QDir>

namespace wadwright {
namespace {

std::unexpected<SaveError> failSave(const Error& error) {
    return std::unexpected(SaveError{error});
}

std::unexpected<SaveError> askToConfirm(const SaveTarget& target, std::string question) {
    return std::unexpected(SaveError{failIn(target.label(), {std::move(question)}).error(), true});
}

std::unexpected<Error> notAnArchive(const QString& path) {
    return fail("{}: the map is not in an archive that could be copied; save it as a .wad, or into an existing archive",
                labelOf(path));
}

} // namespace

/// Carries out one save. The kinds of save differ only in the base that they choose: the WAD, holding some version of
/// the map, that the edits are written into.
class Saver {
public:
    Saver(const Map& map, MapLocation location, SaveOptions options)
        : m_map(map), m_location(std::move(location)), m_options(std::move(options)) {}

    [[nodiscard]] SaveResult save() {
        if (m_location.path().isEmpty())
            return failSave({formatted("{} has no file of its own yet; save it to a new one", name())});
        const SaveTarget target = currentTarget();
        if (refreshBase(target))
            return writeToTarget(*m_location.m_base, target);
        if (!m_options.overwrite)
            return askToConfirm(target, target.wad()
                                            ? formatted("another window or program has changed or removed {}", name())
                                            : "it can no longer be read as a WAD");
        return writeToTarget(target.wad() ? spliceIntoWad(*target.wad(), name()) : *m_location.m_base, target);
    }

    [[nodiscard]] SaveResult saveAs(const QString& path) {
        if (isSameFile(m_location.path(), path))
            return save();
        const std::optional<ZipPath> zipped = splitAtZip(m_location.path());
        if (zipped && isSameFile(zipped->archive, path))
            return save();
        if (isArchiveName(path) && !zipped)
            return failSave(notAnArchive(path).error());
        m_checksForLostContents = m_options.protectsContents && !m_options.overwrite;
        if (m_location.path().isEmpty())
            return writeToTarget(spliceIntoWad(nullptr, name()), SaveTarget(path));
        refreshBase(currentTarget());
        const MapEntry& base = *m_location.m_base;
        if (isArchiveName(path))
            return writeToTarget(base, SaveTarget(*zipped, m_location.m_stored->wad->mapName(), path));
        // Outside a project's maps/ folder, a map is named by its marker, so the marker must be renamed.
        if (!base.wad->mapName().empty() && base.marker().name != name())
            return writeToTarget(spliceIntoWad(nullptr, name()), SaveTarget(path));
        return writeToTarget(base, SaveTarget(path));
    }

    [[nodiscard]] SaveResult saveInto(const QString& path, const std::string& newName) {
        if (!QFileInfo(path).isDir() && !isZipFile(path))
            return isArchiveName(path) ? failSave(notAnArchive(path).error()) : saveIntoWad({path}, newName);
        const auto destination =
            Container::open(path).and_then([&](const auto& open) { return destinationForMap(*open, newName); });
        if (!destination)
            return failSave(destination.error());
        if (QFileInfo(path).isDir()) {
            m_options.projectFolders << path;
            if (const Result<> made = makeFolderFor(destination->path); !made)
                return failSave(made.error());
        }
        return saveIntoWad(*destination, newName);
    }

private:
    [[nodiscard]] SaveTarget currentTarget() const {
        return SaveTarget(m_location.path(), m_location.m_stored->wad->mapName());
    }

    [[nodiscard]] SaveResult saveIntoWad(const WadDestination& destination, const std::string& newName) {
        if (isSameFile(m_location.path(), destination.path) && newName == name())
            return save();
        if (!m_location.path().isEmpty())
            refreshBase(currentTarget());
        const SaveTarget target(destination.path, destination.mapName);
        if (!target.hasContents())
            return writeToTarget(spliceIntoWad(nullptr, newName), target);
        if (!target.wad())
            return failSave(target.wad().error());
        const std::shared_ptr<const Wad>& wad = *target.wad();
        if (!m_options.overwrite && !wad->isIwad() && mapIn(wad, newName))
            return askToConfirm(target, formatted("it already has a map {}", newName));
        return writeToTarget(spliceIntoWad(wad, newName), target);
    }

    [[nodiscard]] std::string name() const {
        return m_location.m_stored ? m_location.m_stored->name : upperCased(m_map.name);
    }

    /// Adopts the changes that other programs have made to the map's file. Returns false if they changed the map's
    /// elements.
    bool refreshBase(const SaveTarget& file) {
        const MapEntry& stored = *m_location.m_stored;
        if (!file.hasContents() || (file.wad() && (*file.wad())->contents() == stored.wad->contents()))
            return true;
        auto found = file.wad() ? mapIn(*file.wad(), stored.name) : std::nullopt;
        if (!found || elementsDigest(*found) != elementsDigest(stored))
            return false;
        m_location.m_base = std::move(found);
        m_location.m_baseIds = m_location.m_storedIds;
        return true;
    }

    [[nodiscard]] Result<MapEntry> spliceIntoWad(const std::shared_ptr<const Wad>& wad,
                                                 const std::string& marker) const {
        const bool isStoredName = m_location.m_stored && marker == m_location.m_stored->name;
        // A file in maps/ may have a longer name than a marker can.
        const std::string markerName =
            isStoredName && !checkMapName(marker) ? m_location.m_stored->marker().name : marker;
        return (isStoredName ? Result<>() : checkMapName(marker)).and_then([&] {
            return spliceMap(wad, m_location.lumpsNamed(markerName, m_map));
        });
    }

    [[nodiscard]] SaveResult writeToTarget(const Result<MapEntry>& base, const SaveTarget& target) const {
        auto write = base.and_then([&](const MapEntry& entry) -> Result<MapWriteResult> {
            auto written = m_location.write(m_map, entry, m_options);
            return written ? written : failIn(entry.name, written.error());
        });
        if (!write)
            return failSave(failIn(target.label(), write.error()).error());
        const QByteArray& contents = write->entry.wad->contents();
        if (const Result<> kept = m_checksForLostContents ? target.runCheck(checkNothingLost, contents) : Result<>();
            !kept)
            return std::unexpected(SaveError{kept.error(), true});
        const bool isInProject = std::ranges::any_of(m_options.projectFolders, [&](const QString& folder) {
            return QDir::cleanPath(target.path()).startsWith(QDir(folder).absolutePath() + u'/');
        });
        const auto wad =
            target.replace(contents, write->warnings, {m_options.stop, isInProject, m_options.needsBackup});
        if (!wad)
            return failSave(wad.error());
        SavedMap saved{m_location, std::move(write->warnings), std::move(write->leftOut), std::move(write->numbers),
                       std::move(write->packed)};
        saved.location.m_base = *base;
        saved.location.m_storedIds = saved.numbers.inverse().then(m_location.m_documentIds);
        saved.location.m_stored = mapIn(*wad, (*wad)->mapName().empty() ? base->name : (*wad)->mapName());
        return saved;
    }

    const Map& m_map;
    MapLocation m_location;
    SaveOptions m_options;
    bool m_checksForLostContents = false;
};

QString MapLocation::path() const {
    const bool isOwnFile = m_stored && !m_stored->wad->isIwad() && !isBuiltInPath(m_stored->wad->path());
    return isOwnFile ? m_stored->wad->path() : QString();
}

std::vector<MapEntry> MapLocation::earlierStates() const {
    std::vector<MapEntry> states;
    for (const auto& state : {m_original, m_stored})
        if (state && (states.empty() || states.back().wad != state->wad))
            states.push_back(*state);
    return states;
}

std::vector<Lump> MapLocation::lumpsNamed(const std::string& name, const Map& map) const {
    std::vector<Lump> lumps = m_base ? standardLumps(*m_base) : emptyMapLumps(name, map.format);
    if (lumps.front().name != name)
        lumps.front() = {name, lumps.front().bytes};
    return lumps;
}

Result<MapWriteResult> MapLocation::write(const Map& map, const MapEntry& base, const WriteOptions& options) const {
    auto written = writeMap(m_documentIds.of(map), base, earlierStates(), options, m_baseIds);
    if (!written) {
        // If an element is the cause, writing the document's own map reports it by the number that the user sees.
        const Result<> writeCheck = map.format == MapFormat::Udmf ? writeUdmfMap(map).transform([](const auto&) {})
                                                                  : writeBinaryMap(map).transform([](const auto&) {});
        return std::unexpected(writeCheck ? written.error() : writeCheck.error());
    }
    written->numbers = m_documentIds.then(written->numbers);
    const Renumbering toDocument = m_documentIds.inverse();
    for (const auto& [id, kept] : std::exchange(written->packed, {}))
        written->packed.emplace(toDocument.of(id), toDocument.of(kept));
    return written;
}

SaveResult saveMap(const Map& map, const MapLocation& location, const SaveOptions& options) {
    return Saver(map, location, options).save();
}

SaveResult saveMapAs(const Map& map, const MapLocation& location, const QString& path, const SaveOptions& options) {
    return Saver(map, location, options).saveAs(path);
}

SaveResult saveMapInto(const Map& map, const MapLocation& location, const QString& path, const std::string& name,
                       const SaveOptions& options) {
    return Saver(map, location, options).saveInto(path, upperCased(name));
}

Result<std::vector<std::string>> saveWadAs(const Wad& wad, const QString& path, const ReplacementCheck& check) {
    std::vector<std::string> warnings;
    if (isArchiveName(path))
        return notAnArchive(path);
    const SaveTarget target(path);
    return (isSameFile(wad.path(), path) ? Result<>() : target.runCheck(check, wad.contents()))
        .and_then([&] { return target.replace(wad.contents(), warnings); })
        .transform([&](const auto& /*saved*/) { return warnings; });
}

} // namespace wadwright
