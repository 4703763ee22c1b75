#include "core/archive/container.h"

#include "core/archive/file_io.h"
#include "core/archive/paths.h"

#include <QDir>
#include <QDirIterator>

#include <algorithm>
#include <map>

namespace wadwright {
namespace {

constexpr int maxFolderDepth = 32;

bool isOneOf(const QString& name, const QStringList& names) {
    return names.contains(name, Qt::CaseInsensitive);
}

QString topFolder(const QString& path) {
    return path.contains(u'/') ? path.section(u'/', 0, 0) : QString();
}

bool isWadName(const QString& path) {
    return path.endsWith(u".wad", Qt::CaseInsensitive);
}

bool isMapWad(const QString& path) {
    return isWadName(path) && path.count(u'/') == 1 && isOneOf(topFolder(path), {"maps"});
}

bool isLoadedWad(const QString& path) {
    return isMapWad(path) || (isWadName(path) && !path.contains(u'/'));
}

bool definesActors(const QString& path) {
    return !path.contains(u'/') && isOneOf(QFileInfo(path).completeBaseName(), {"decorate", "zscript", "modeldef"});
}

bool isGameData(const QString& path) {
    return isLoadedWad(path) || isOneOf(topFolder(path), {"flats", "patches", "sprites"}) || definesActors(path);
}

/// Finds the project's root inside a zip, since people zip a project's folder as often as its contents.
QString rootOf(const Zip& zip) {
    static const QStringList engineFolderNames{"maps",     "textures", "flats",     "patches", "sprites",
                                               "graphics", "hires",    "colormaps", "acs",     "filter",
                                               "sounds",   "music",    "voxels",    "models"};
    QStringList paths;
    for (const Zip::File& file : zip.files())
        paths << file.path;
    QString root;
    for (const QString& folder : commonFolder(paths).split(u'/', Qt::SkipEmptyParts)) {
        if (isOneOf(folder, engineFolderNames))
            break;
        root += folder + u'/';
    }
    return root;
}

} // namespace

Result<std::shared_ptr<const Container>> Container::open(const QString& path) {
    const bool isFolder = QFileInfo(path).isDir();
    if (const QFileInfo file(path); file.isFile() && isPatchName(path)) {
        auto patch = std::make_shared<Container>();
        patch->m_kind = Kind::Patch;
        patch->m_path = path;
        patch->m_entries.push_back({file.fileName(), static_cast<std::uint64_t>(file.size())});
        return patch;
    }
    if (!isFolder && !isZipFile(path))
        return Wad::open(path).transform(of);
    auto container = std::make_shared<Container>();
    container->m_kind = isFolder ? Kind::Folder : Kind::Zip;
    container->m_path = QDir::cleanPath(path);
    const Result<> listed =
        (isFolder ? container->listFolder() : container->listZip()).and_then([&] { return container->loadWads(); });
    if (!listed)
        return failIn(container->label(), listed.error());
    if (!container->m_unreadableWads.empty() && container->allWads().empty())
        return std::unexpected(container->m_unreadableWads.front().error);
    return container;
}

std::shared_ptr<const Container> Container::of(std::shared_ptr<const Wad> wad) {
    auto container = std::make_shared<Container>();
    container->m_path = wad->path();
    container->m_wads.push_back(std::move(wad));
    return container;
}

Result<> Container::listZip() {
    return Zip::open(m_path).transform([&](Zip zip) {
        m_root = rootOf(zip);
        for (const Zip::File& file : zip.files())
            m_entries.push_back({file.path.sliced(m_root.size()), file.size, file.index});
        m_zip = std::move(zip);
    });
}

Result<> Container::listFolder() {
    const QDir root(m_path);
    const QString rootPrefix = root.canonicalPath() + u'/';
    const ZipLimits limits;
    std::int64_t entryCount = 0;
    // Hidden folders, such as a repository's, and links to folders are not entered.
    for (QDirIterator iterator(m_path, QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
         iterator.hasNext();) {
        const QFileInfo file = iterator.nextFileInfo();
        const QString path = root.relativeFilePath(file.absoluteFilePath());
        if (++entryCount > limits.entries)
            return fail("it has more than {} files and folders", limits.entries);
        if (path.count(u'/') > maxFolderDepth)
            return fail("it has folders more than {} deep", maxFolderDepth);
        if (file.isFile() && (!file.isSymLink() || file.canonicalFilePath().startsWith(rootPrefix)))
            m_entries.push_back({path, static_cast<std::uint64_t>(file.size())});
    }
    return {};
}

Result<> Container::loadWads() {
    if (m_entries.empty())
        return fail("there is nothing in it");
    std::ranges::stable_sort(
        m_entries, [](const Entry& a, const Entry& b) { return a.path.compare(b.path, Qt::CaseInsensitive) < 0; });
    // A download may have its WADs in a folder beside its text file.
    const bool loadsWadsFromAnyFolder = m_kind == Kind::Zip && std::ranges::none_of(m_entries, [](const Entry& entry) {
                                            return isGameData(entry.path) || isOneOf(topFolder(entry.path), {"filter"});
                                        });
    const auto wads = std::ranges::stable_partition(m_entries, [&](const Entry& entry) {
        return !(loadsWadsFromAnyFolder ? isWadName(entry.path) : isLoadedWad(entry.path));
    });
    std::uint64_t totalWadBytes = 0;
    for (const Entry& entry : m_entries)
        if (loadsWadsFromAnyFolder ? isWadName(entry.path) : isLoadedWad(entry.enginePath()))
            totalWadBytes += entry.size;
    if (std::cmp_greater(totalWadBytes, maxWadBytes))
        return fail("its WADs have more than {} MiB together", maxWadBytes >> 20);
    if (const auto nestedArchive = std::ranges::find_if(m_entries, isArchiveName, &Entry::path);
        loadsWadsFromAnyFolder && wads.empty() && nestedArchive != m_entries.end() &&
        !nestedArchive->path.contains(u'/'))
        return fail("{}: an archive inside an archive cannot be read; unpack the outer one first",
                    nestedArchive->path.toStdString());

    for (const Entry& entry : wads)
        loadWad(entry);
    m_entries.erase(wads.begin(), wads.end());
    return {};
}

void Container::loadWad(const Entry& entry) {
    const bool isMap = isMapWad(entry.enginePath());
    const std::string map = isMap ? upperCased(QFileInfo(entry.path).completeBaseName().toStdString()) : "";
    const auto wad =
        read(entry).and_then([&](const QByteArray& bytes) { return Wad::parse(pathOf(entry), bytes, map); });
    if (wad)
        (isMap ? m_mapWads : m_wads).push_back(*wad);
    else
        m_unreadableWads.push_back({map, wad.error()});
}

QString Container::Entry::enginePath() const {
    return path.startsWith(u"filter/", Qt::CaseInsensitive) ? path.section(u'/', 2) : path;
}

std::shared_ptr<const Container> Container::withFilters(const QStringList& filters) const {
    auto filtered = std::make_shared<Container>(*this);
    filtered->m_filters = filters;
    for (const Entry* entry : filtered->visibleEntries())
        if (isLoadedWad(entry->enginePath()))
            filtered->loadWad(*entry);
    return filtered;
}

std::vector<const Container::Entry*> Container::visibleEntries() const {
    std::vector<const Entry*> visible;
    for (const Entry& entry : m_entries)
        if (!entry.path.startsWith(u"filter/", Qt::CaseInsensitive))
            visible.push_back(&entry);
    for (const QString& filter : m_filters) {
        const QString folder = "filter/" + filter + u'/';
        for (const Entry& entry : m_entries)
            if (entry.path.startsWith(folder, Qt::CaseInsensitive))
                visible.push_back(&entry);
    }
    return visible;
}

std::string Container::label() const {
    return labelOf(m_path);
}

QString Container::pathOf(const Entry& entry) const {
    return m_kind == Kind::Patch ? m_path : m_path + u'/' + m_root + entry.path;
}

Result<QByteArray> Container::read(const Entry& entry) const {
    if (m_zip) {
        const std::scoped_lock lock(*m_zipMutex);
        auto bytes = m_zip->read({m_root + entry.path, entry.size, entry.index});
        return bytes ? bytes : failIn(label(), bytes.error());
    }
    if (std::cmp_greater(QFileInfo(pathOf(entry)).size(), ZipLimits().fileBytes))
        return fail("{}: it has more than {} MiB", labelOf(pathOf(entry)), ZipLimits().fileBytes >> 20);
    return readWholeFile(pathOf(entry));
}

std::vector<std::shared_ptr<const Wad>> Container::allWads() const {
    std::vector all = m_mapWads;
    all.insert(all.end(), m_wads.begin(), m_wads.end());
    return all;
}

std::shared_ptr<const Container> Container::withWad(const std::shared_ptr<const Wad>& saved) const {
    auto changed = std::make_shared<Container>(*this);
    auto& wads = saved->mapName().empty() ? changed->m_wads : changed->m_mapWads;
    const auto old = std::ranges::find_if(wads, [&](const auto& wad) {
        return QFileInfo(wad->path()).absoluteFilePath() == QFileInfo(saved->path()).absoluteFilePath();
    });
    if (old == wads.end())
        wads.push_back(saved);
    else
        *old = saved;
    return changed;
}

std::vector<MapEntry> mapsIn(const Container& container) {
    std::vector<MapEntry> maps;
    std::map<std::string, std::size_t> indices;
    for (const auto& wad : container.allWads()) {
        for (MapEntry& entry : mapsIn(wad)) {
            if (const auto [indexEntry, isNew] = indices.try_emplace(entry.name, maps.size()); isNew)
                maps.push_back(std::move(entry));
            else
                maps[indexEntry->second] = std::move(entry);
        }
    }
    return maps;
}

bool isArchiveName(const QString& path) {
    return isOneOf(QFileInfo(path).suffix(), {"zip", "pk3", "pk7", "7z", "pke", "ipk3"});
}

bool isPatchName(const QString& path) {
    return isOneOf(QFileInfo(path).suffix(), {"deh", "bex"});
}

bool holdsGameData(const QString& path) {
    if (const QDir folder(path); folder.exists())
        return std::ranges::any_of(folder.entryList(QDir::Files), isGameData) ||
               !folder.entryList({"flats", "patches", "sprites"}, QDir::Dirs).isEmpty() ||
               std::ranges::any_of(folder.entryInfoList({"maps"}, QDir::Dirs), [](const QFileInfo& maps) {
                   return !QDir(maps.filePath()).entryList({"*.wad"}, QDir::Files).isEmpty();
               });
    const auto zip = Zip::open(path);
    const qsizetype root = zip ? rootOf(*zip).size() : 0;
    return zip &&
           std::ranges::any_of(zip->files(), [&](const Zip::File& file) { return isGameData(file.path.sliced(root)); });
}

} // namespace wadwright
