#include "core/archive/wad_saving.h"

#include "core/archive/container_saving.h"
#include "core/archive/map_splicing.h"
#include "core/archive/paths.h"
#include "core/archive/replaced_contents.h"
#include "core/archive/save_file.h"
#include "core/archive/save_target.h"
#include "core/map/udmf_writer.h"

#include <QDir>

namespace wadwright {
namespace {

std::unexpected<SaveError> refuse(const Error& error) {
    return std::unexpected(SaveError{error});
}

std::unexpected<SaveError> ask(const SaveTarget& target, std::string question) {
    return std::unexpected(SaveError{failIn(target.label(), {std::move(question)}).error(), true});
}

std::unexpected<Error> notAnArchive(const QString& path) {
    return fail("{}: the map is in no archive that could be copied; save it as a .wad, or into an archive that exists",
                labelOf(path));
}

} // namespace

/// Each kind of save only chooses the base: the WAD, with some state of the map in it, that the edits go into.
class Saver {
public:
    Saver(const Map& map, MapHome home, SaveOptions options)
        : m_map(map), m_home(std::move(home)), m_options(std::move(options)) {}

    [[nodiscard]] SaveResult save() {
        if (m_home.path().isEmpty())
            return refuse({formatted("{} has no file of its own yet; save it to a new one", name())});
        const SaveTarget target = homeTarget();
        if (refreshBase(target))
            return finish(*m_home.m_base, target);
        if (!m_options.overwrite)
            return ask(target, target.wad() ? formatted("another program has changed or removed {}", name())
                                            : "it can no longer be read as a WAD");
        return finish(target.wad() ? spliced(*target.wad(), name()) : *m_home.m_base, target);
    }

    [[nodiscard]] SaveResult saveAs(const QString& path) {
        if (isSameFile(m_home.path(), path))
            return save();
        const std::optional<ZipPath> zipped = splitAtZip(m_home.path());
        if (zipped && isSameFile(zipped->archive, path))
            return save();
        if (isArchiveName(path) && !zipped)
            return refuse(notAnArchive(path).error());
        m_checksLosses = m_options.protectsContents && !m_options.overwrite;
        if (m_home.path().isEmpty())
            return finish(spliced(nullptr, name()), SaveTarget(path));
        refreshBase(homeTarget());
        const MapEntry& base = *m_home.m_base;
        if (isArchiveName(path))
            return finish(base, SaveTarget(*zipped, m_home.m_stored->wad->mapName(), path));
        // On its own, a WAD from a project's maps/ goes by its marker.
        if (!base.wad->mapName().empty() && base.marker().name != name())
            return finish(spliced(nullptr, name()), SaveTarget(path));
        return finish(base, SaveTarget(path));
    }

    [[nodiscard]] SaveResult saveInto(const QString& path, const std::string& newName) {
        if (!QFileInfo(path).isDir() && !isZipFile(path))
            return isArchiveName(path) ? refuse(notAnArchive(path).error()) : saveIntoWad({path}, newName);
        const auto place = Container::open(path).and_then([&](const auto& open) { return placeFor(*open, newName); });
        if (!place)
            return refuse(place.error());
        if (QFileInfo(path).isDir()) {
            m_options.projectFolders << path;
            if (const Result<> made = makeFolderFor(place->path); !made)
                return refuse(made.error());
        }
        return saveIntoWad(*place, newName);
    }

private:
    [[nodiscard]] SaveTarget homeTarget() const { return SaveTarget(m_home.path(), m_home.m_stored->wad->mapName()); }

    [[nodiscard]] SaveResult saveIntoWad(const WadPlace& place, const std::string& newName) {
        if (isSameFile(m_home.path(), place.path) && newName == name())
            return save();
        if (!m_home.path().isEmpty())
            refreshBase(homeTarget());
        const SaveTarget target(place.path, place.mapName);
        if (!target.hasContents())
            return finish(spliced(nullptr, newName), target);
        if (!target.wad())
            return refuse(target.wad().error());
        const std::shared_ptr<const Wad>& wad = *target.wad();
        if (!m_options.overwrite && !wad->isIwad() && mapIn(wad, newName))
            return ask(target, formatted("it already has a map {}", newName));
        return finish(spliced(wad, newName), target);
    }

    [[nodiscard]] std::string name() const { return m_home.m_stored ? m_home.m_stored->name : upperCased(m_map.name); }

    /// Takes in what others have done to the home's file, unless that includes the map's elements.
    bool refreshBase(const SaveTarget& file) {
        const MapEntry& stored = *m_home.m_stored;
        if (!file.hasContents() || (file.wad() && (*file.wad())->contents() == stored.wad->contents()))
            return true;
        auto found = file.wad() ? mapIn(*file.wad(), stored.name) : std::nullopt;
        if (!found || elementsDigest(*found) != elementsDigest(stored))
            return false;
        m_home.m_base = std::move(found);
        m_home.m_baseIds = m_home.m_storedIds;
        return true;
    }

    [[nodiscard]] Result<MapEntry> spliced(const std::shared_ptr<const Wad>& wad, const std::string& marker) const {
        const bool isKnown = m_home.m_stored && marker == m_home.m_stored->name;
        // A file in maps/ may have a longer name than a marker can.
        const std::string own = isKnown && !checkMapName(marker) ? m_home.m_stored->marker().name : marker;
        return (isKnown ? Result<>() : checkMapName(marker)).and_then([&] {
            return spliceMap(wad, m_home.lumpsNamed(own, m_map));
        });
    }

    [[nodiscard]] SaveResult finish(const Result<MapEntry>& base, const SaveTarget& target) const {
        auto write = base.and_then([&](const MapEntry& entry) -> Result<MapWrite> {
            auto written = m_home.write(m_map, entry, m_options);
            return written ? written : failIn(entry.name, written.error());
        });
        if (!write)
            return refuse(failIn(target.label(), write.error()).error());
        const QByteArray& contents = write->entry.wad->contents();
        if (const Result<> kept = m_checksLosses ? target.ask(checkNothingLost, contents) : Result<>(); !kept)
            return std::unexpected(SaveError{kept.error(), true});
        const bool isInProject = std::ranges::any_of(m_options.projectFolders, [&](const QString& folder) {
            return QDir::cleanPath(target.path()).startsWith(QDir(folder).absolutePath() + u'/');
        });
        const auto wad =
            target.replace(contents, write->warnings, {m_options.stop, isInProject, m_options.needsBackup});
        if (!wad)
            return refuse(wad.error());
        SavedMap saved{m_home, std::move(write->warnings), std::move(write->leftOut), std::move(write->numbers),
                       std::move(write->packed)};
        saved.home.m_base = *base;
        saved.home.m_storedIds = saved.numbers.inverse().then(m_home.m_documentIds);
        saved.home.m_stored = mapIn(*wad, (*wad)->mapName().empty() ? base->name : (*wad)->mapName());
        return saved;
    }

    const Map& m_map;
    MapHome m_home;
    SaveOptions m_options;
    bool m_checksLosses = false;
};

QString MapHome::path() const {
    const bool isOwnFile = m_stored && !m_stored->wad->isIwad() && !isBuiltInPath(m_stored->wad->path());
    return isOwnFile ? m_stored->wad->path() : QString();
}

std::vector<MapEntry> MapHome::earlierStates() const {
    std::vector<MapEntry> states;
    for (const auto& state : {m_original, m_stored})
        if (state && (states.empty() || states.back().wad != state->wad))
            states.push_back(*state);
    return states;
}

std::vector<Lump> MapHome::lumpsNamed(const std::string& name, const Map& map) const {
    std::vector<Lump> lumps = m_base ? standardLumps(*m_base) : emptyMapLumps(name, map.format);
    if (lumps.front().name != name)
        lumps.front() = {name, lumps.front().bytes};
    return lumps;
}

Result<MapWrite> MapHome::write(const Map& map, const MapEntry& base, const WriteOptions& options) const {
    auto written = writeMap(m_documentIds.of(map), base, earlierStates(), options, m_baseIds);
    if (!written) {
        // If the cause is an element, this names it by the number that the user sees.
        const Result<> fits = map.format == MapFormat::Udmf ? writeUdmfMap(map).transform([](const auto&) {})
                                                            : writeBinaryMap(map).transform([](const auto&) {});
        return std::unexpected(fits ? written.error() : fits.error());
    }
    written->numbers = m_documentIds.then(written->numbers);
    const Renumbering toDocument = m_documentIds.inverse();
    for (const auto& [id, kept] : std::exchange(written->packed, {}))
        written->packed.emplace(toDocument.of(id), toDocument.of(kept));
    return written;
}

SaveResult saveMap(const Map& map, const MapHome& home, const SaveOptions& options) {
    return Saver(map, home, options).save();
}

SaveResult saveMapAs(const Map& map, const MapHome& home, const QString& path, const SaveOptions& options) {
    return Saver(map, home, options).saveAs(path);
}

SaveResult saveMapInto(const Map& map, const MapHome& home, const QString& path, const std::string& name,
                       const SaveOptions& options) {
    return Saver(map, home, options).saveInto(path, upperCased(name));
}

Result<std::vector<std::string>> saveWadAs(const Wad& wad, const QString& path, const ReplacementCheck& check) {
    std::vector<std::string> warnings;
    if (isArchiveName(path))
        return notAnArchive(path);
    const SaveTarget target(path);
    return (isSameFile(wad.path(), path) ? Result<>() : target.ask(check, wad.contents()))
        .and_then([&] { return target.replace(wad.contents(), warnings); })
        .transform([&](const auto& /*saved*/) { return warnings; });
}

} // namespace wadwright
