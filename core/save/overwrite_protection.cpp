#include "core/save/overwrite_protection.h"

#include "core/archive/map_splicing.h"
#include "core/archive/paths.h"

#include <QFileInfo>

#include <algorithm>
#include <set>

namespace wadwright {
namespace {

bool isWadOrArchive(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return false;
    const QByteArray start = file.read(4);
    return start == "IWAD" || start == "PWAD" || start == "7z\xBC\xAF" || isZipFile(path);
}

/// The names of everything that a container holds.
struct Inventory {
    std::multiset<std::string> maps;
    std::multiset<std::string> lumps;
    std::multiset<std::string> files;
    /// Pairs of a map's name and one of its lumps, such as BEHAVIOR.
    std::multiset<std::pair<std::string, std::string>> mapLumps;

    explicit Inventory(const Container& container) {
        for (const Container::Entry& entry : container.entries())
            files.insert(entry.path.toLower().toStdString());
        for (const Container::UnreadableWad& unreadable : container.unreadableWads())
            files.insert(unreadable.map.empty() ? "an unreadable WAD" : "maps/" + unreadable.map + ".wad");
        for (const auto& wad : container.allWads())
            add(wad);
    }

    void add(const std::shared_ptr<const Wad>& wad) {
        std::set<const Lump*> inMaps;
        for (const MapEntry& entry : mapsIn(wad)) {
            maps.insert(entry.name);
            inMaps.insert(&entry.marker());
            for (const Lump& lump : entry.lumps) {
                inMaps.insert(&lump);
                if (entry.format != MapFormat::Udmf && !isBinaryMapLump(lump.name) && !isGeneratedLump(lump.name))
                    lumps.insert(lump.name);
                else if (hasUserContent(lump))
                    mapLumps.emplace(entry.name, lump.name);
            }
        }
        for (const Lump& lump : wad->lumps())
            if (!inMaps.contains(&lump) && !lump.name.starts_with("GL_") && lump.name != "ZNODES")
                lumps.insert(lump.name);
    }
};

template <class Name>
std::vector<Name> missingFrom(const std::multiset<Name>& kept, const std::multiset<Name>& old) {
    std::vector<Name> missing;
    std::ranges::set_difference(old, kept, std::back_inserter(missing));
    return missing;
}

/// Returns text such as "31 maps (MAP01, MAP02, MAP03 and more)".
std::string listOfLosses(const std::vector<std::string>& names, std::string_view noun) {
    constexpr std::size_t maxListed = 3;
    std::string listed;
    for (const std::string& name : names | std::views::take(maxListed))
        listed += (listed.empty() ? "" : ", ") + name;
    return formatted("{} {}{} ({}{})", names.size(), noun, names.size() == 1 ? "" : "s", listed,
                     names.size() > maxListed ? " and more" : "");
}

} // namespace

Result<> checkNothingLost(const QString& path, const Container& result) {
    if (!isWadOrArchive(path) && !splitAtZip(path))
        return {};
    const auto container = Container::open(path);
    if (!container)
        return isWadOrArchive(path)
                   ? fail("{}, so there is no telling what replacing it would lose", container.error().message)
                   : Result<>();
    const Inventory old(**container);
    const Inventory kept(result);
    const std::vector<std::string> maps = missingFrom(kept.maps, old.maps);
    const std::vector<std::string> files = missingFrom(kept.files, old.files);
    std::vector<std::string> lumps = missingFrom(kept.lumps, old.lumps);
    for (const auto& [map, lump] : missingFrom(kept.mapLumps, old.mapLumps))
        if (kept.maps.contains(map))
            lumps.push_back(formatted("{} of {}", lump, map));

    std::string losses;
    const auto add = [&](const std::vector<std::string>& names, std::string_view noun) {
        if (!names.empty())
            losses += (losses.empty() ? "" : " and ") + listOfLosses(names, noun);
    };
    add(maps, "map");
    add(lumps, "lump");
    add(files, "file");
    return losses.empty() ? Result<>() : fail("{}: replacing it would lose {}", labelOf(path), losses);
}

Result<> checkNotWadOrArchive(const QString& path) {
    if (isWadOrArchive(path))
        return fail("{}: it is a WAD or an archive, and replacing it would lose all that it holds", labelOf(path));
    return {};
}

} // namespace wadwright
