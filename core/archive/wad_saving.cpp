#include "core/archive/wad_saving.h"

#include "core/archive/backups.h"
#include "core/archive/map_splicing.h"
#include "core/archive/save_file.h"

#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace wadwright {
namespace {

std::unexpected<SaveError> refuse(const Error& error) {
    return std::unexpected(SaveError{error});
}

/// The file that a save is about to replace, as it was when the save began.
class Target {
public:
    explicit Target(const QString& path)
        : m_path(QFileInfo(path).absoluteFilePath()), m_stamp(stamp()), m_wad(Wad::open(m_path)) {}

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] std::string label() const { return QDir::toNativeSeparators(m_path).toStdString(); }
    [[nodiscard]] const Result<std::shared_ptr<const Wad>>& wad() const { return m_wad; }
    [[nodiscard]] bool hasContents() const { return m_stamp.first > 0; }

    [[nodiscard]] std::unexpected<SaveError> ask(std::string_view question) const {
        return std::unexpected(SaveError{failIn(label(), {std::string(question)}).error(), true});
    }

    /// A backup that cannot be made is only a warning: the new work matters more.
    [[nodiscard]] Result<> replace(const QByteArray& contents, std::vector<std::string>& warnings,
                                   const std::stop_token& stop = {}) const {
        if (m_wad && (*m_wad)->contents() == contents)
            return {};
        if (m_wad && (*m_wad)->isIwad())
            return fail("{}: it is an IWAD, which is never changed; save to a new file", label());
        return saveFile(m_path, contents, [&]() -> Result<> {
            if (stop.stop_requested())
                return fail("{}: the save was cancelled", label());
            if (stamp() != m_stamp)
                return fail("{}: another program changed it during the save; save again", label());
            if (const Result<> kept = hasContents() ? backUp(m_path) : Result<>(); !kept)
                warnings.push_back(kept.error().message);
            return {};
        });
    }

private:
    using Stamp = std::pair<qint64, QDateTime>;

    [[nodiscard]] Stamp stamp() const {
        const QFileInfo info(m_path);
        return {info.size(), info.lastModified()};
    }

    QString m_path;
    Stamp m_stamp;
    Result<std::shared_ptr<const Wad>> m_wad;
};

bool isSameFile(const QString& a, const QString& b) {
    return !a.isEmpty() && QFileInfo::exists(a) && QFileInfo(a) == QFileInfo(b);
}

} // namespace

/// Each kind of save only chooses the base: the WAD, with some state of the map in it, that the edits go into.
class Saver {
public:
    Saver(const Map& map, const MapHome& home, const SaveOptions& options)
        : m_map(map), m_home(home), m_options(options) {}

    [[nodiscard]] SaveResult save() const {
        if (m_home.path().isEmpty())
            return refuse({formatted("{} has no file of its own yet; save it to a new one", name())});
        const Target target(m_home.path());
        if (const auto base = freshBase(target))
            return finish(*base, target);
        if (!m_options.overwrite)
            return target.ask(target.wad() ? formatted("another program has changed or removed {}", name())
                                           : "it can no longer be read as a WAD");
        return finish(target.wad() ? spliced(*target.wad(), name()) : *m_home.m_base, target);
    }

    [[nodiscard]] SaveResult saveAs(const QString& path) const {
        if (isSameFile(m_home.path(), path))
            return save();
        if (m_home.path().isEmpty())
            return finish(spliced(nullptr, name()), Target(path));
        return finish(freshBase(Target(m_home.path())).value_or(*m_home.m_base), Target(path));
    }

    [[nodiscard]] SaveResult saveInto(const QString& path, const std::string& newName) const {
        if (isSameFile(m_home.path(), path) && newName == name())
            return save();
        const Target target(path);
        if (!target.hasContents())
            return finish(spliced(nullptr, newName), target);
        if (!target.wad())
            return refuse(target.wad().error());
        const std::shared_ptr<const Wad>& wad = *target.wad();
        if (!m_options.overwrite && !wad->isIwad() && mapIn(wad, newName))
            return target.ask(formatted("it already has a map {}", newName));
        return finish(spliced(wad, newName), target);
    }

private:
    [[nodiscard]] std::string name() const { return m_home.m_stored ? m_home.m_stored->name : upperCased(m_map.name); }

    /// With what others have done to the home's file; none if that includes the map's elements.
    [[nodiscard]] std::optional<MapEntry> freshBase(const Target& file) const {
        const MapEntry& stored = *m_home.m_stored;
        if (!file.hasContents() || (file.wad() && (*file.wad())->contents() == stored.wad->contents()))
            return m_home.m_base;
        auto found = file.wad() ? mapIn(*file.wad(), stored.name) : std::nullopt;
        return found && elementsDigest(*found) == elementsDigest(stored) ? found : std::nullopt;
    }

    [[nodiscard]] Result<MapEntry> spliced(const std::shared_ptr<const Wad>& wad, const std::string& marker) const {
        const bool isKnown = m_home.m_stored && marker == m_home.m_stored->name;
        return (isKnown ? Result<>() : checkMapName(marker)).and_then([&] {
            return spliceMap(wad, m_home.lumpsNamed(marker, m_map));
        });
    }

    [[nodiscard]] SaveResult finish(const Result<MapEntry>& base, const Target& target) const {
        auto write = base.and_then([&](const MapEntry& entry) -> Result<MapWrite> {
            auto written = writeMap(m_map, entry, m_home.earlierStates(), m_options);
            return written ? written : failIn(entry.name, written.error());
        });
        if (!write)
            return refuse(failIn(target.label(), write.error()).error());
        const QByteArray& contents = write->entry.wad->contents();
        const auto wad = target.replace(contents, write->warnings, m_options.stop).and_then([&] {
            return Wad::parse(target.path(), contents);
        });
        if (!wad)
            return refuse(wad.error());
        SavedMap saved{m_home, std::move(write->warnings)};
        saved.home.m_base = *base;
        saved.home.m_stored = mapIn(*wad, base->name);
        return saved;
    }

    const Map& m_map;
    const MapHome& m_home;
    const SaveOptions& m_options;
};

QString MapHome::path() const {
    const bool isOwnFile = m_stored && !m_stored->wad->isIwad() && !m_stored->wad->path().startsWith(":/");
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

Result<std::vector<std::string>> saveWadAs(const Wad& wad, const QString& path) {
    std::vector<std::string> warnings;
    return Target(path).replace(wad.contents(), warnings).transform([&] { return warnings; });
}

} // namespace wadwright
