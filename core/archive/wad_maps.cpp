#include "core/archive/wad_maps.h"

#include "core/map/udmf/udmf_reader.h"

#include <QCryptographicHash>
#include <QStringDecoder>

#include <algorithm>
#include <unordered_map>

namespace wadwright {
namespace {

constexpr std::array<std::string_view, 5> requiredLumps{"THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES", "SECTORS"};
constexpr std::array<std::string_view, 7> optionalLumps{"SEGS",     "SSECTORS", "NODES",  "REJECT",
                                                        "BLOCKMAP", "BEHAVIOR", "SCRIPTS"};
/// No map has this many lumps. The limit keeps the scan of a malformed directory linear in time.
constexpr std::size_t maxLumpsPerMap = 64;

const Lump* lumpNamed(std::span<const Lump> lumps, std::string_view name) {
    const auto found = std::ranges::find(lumps, name, &Lump::name);
    return found == lumps.end() ? nullptr : &*found;
}

bool isRequired(const Lump& lump) {
    return std::ranges::contains(requiredLumps, lump.name);
}

bool isBinaryLump(const Lump& lump) {
    return isBinaryMapLump(lump.name);
}

/// Counts the lumps of a binary map. Unrelated lumps may appear among the map's own. Such a lump is the next map's
/// marker if the map lumps after it repeat a name.
std::size_t countBinaryMapLumps(std::span<const Lump> lumpsAfterMarker) {
    const auto candidates = lumpsAfterMarker.first(std::min(lumpsAfterMarker.size(), maxLumpsPerMap));
    std::size_t length = 0;
    for (auto run = candidates.begin(); run != candidates.end();) {
        const auto end = std::find_if_not(run, candidates.end(), isBinaryLump);
        if (std::any_of(run, end, [&](const Lump& lump) { return lumpNamed(candidates.first(length), lump.name); }))
            break;
        length = static_cast<std::size_t>(end - candidates.begin());
        run = std::find_if(end, candidates.end(), isBinaryLump);
        if (lumpNamed({end, run}, "TEXTMAP"))
            break;
    }
    return length;
}

std::size_t countUdmfLumps(std::span<const Lump> lumpsAfterMarker) {
    for (std::size_t i = 1;
         i < std::min(lumpsAfterMarker.size(), maxLumpsPerMap) && lumpsAfterMarker[i].name != "TEXTMAP"; ++i)
        if (lumpsAfterMarker[i].name == "ENDMAP")
            return i + 1;
    return 1;
}

Result<Map> decode(const MapEntry& entry) {
    if (entry.format == MapFormat::Udmf)
        return readUdmfMap(entry.text());
    for (const std::string_view name : requiredLumps)
        if (!lumpNamed(entry.lumps, name))
            return fail("the {} lump is missing", name);
    return readBinaryMap(entry.binaryLumps(), entry.format);
}

} // namespace

Bytes MapEntry::bytesOf(std::string_view lump) const {
    const auto last = std::ranges::find_last(lumps, lump, &Lump::name);
    return last.empty() ? Bytes{} : last.front().bytes;
}

BinaryLumps MapEntry::binaryLumps() const {
    return {bytesOf("THINGS"), bytesOf("LINEDEFS"), bytesOf("SIDEDEFS"), bytesOf("VERTEXES"), bytesOf("SECTORS")};
}

QByteArray MapEntry::text() const {
    const QByteArrayView bytes(bytesOf("TEXTMAP"));
    const auto encoding = QStringConverter::encodingForData(bytes);
    if (encoding && encoding != QStringConverter::Utf8)
        return QString(QStringDecoder(*encoding).decode(bytes)).toUtf8();
    const QByteArrayView text = bytes.sliced(encoding ? 3 : 0);
    return QByteArray::fromRawData(text.data(), text.size());
}

bool isBinaryMapLump(std::string_view name) {
    return std::ranges::contains(requiredLumps, name) || std::ranges::contains(optionalLumps, name);
}

std::vector<MapEntry> mapsIn(const std::shared_ptr<const Wad>& wad) {
    std::vector<MapEntry> maps;
    std::unordered_map<std::string, std::size_t> indices;
    const auto lumps = wad->lumps();
    for (std::size_t i = 0; i + 1 < lumps.size(); ++i) {
        const auto lumpsAfterMarker = lumps.subspan(i + 1);
        MapEntry entry{wad, lumps[i].name};
        if (lumpsAfterMarker.front().name == "TEXTMAP") {
            entry.format = MapFormat::Udmf;
            entry.lumps = lumpsAfterMarker.first(countUdmfLumps(lumpsAfterMarker));
        } else if (isBinaryLump(lumpsAfterMarker.front()) && !isBinaryLump(lumps[i])) {
            entry.lumps = lumpsAfterMarker.first(countBinaryMapLumps(lumpsAfterMarker));
            entry.format = lumpNamed(entry.lumps, "BEHAVIOR") ? MapFormat::Hexen : MapFormat::Doom;
            if (std::ranges::none_of(entry.lumps, isRequired))
                continue;
        } else {
            continue;
        }
        i += entry.lumps.size();
        if (!wad->mapName().empty()) {
            entry.name = wad->mapName();
            return {entry};
        }
        if (const auto [indexEntry, isNew] = indices.try_emplace(entry.name, maps.size()); isNew)
            maps.push_back(std::move(entry));
        else
            maps[indexEntry->second] = std::move(entry);
    }
    return maps;
}

std::optional<MapEntry> mapIn(const std::shared_ptr<const Wad>& wad, std::string_view name) {
    const std::vector<MapEntry> maps = mapsIn(wad);
    const auto found = std::ranges::find(maps, name, &MapEntry::name);
    return found == maps.end() ? std::nullopt : std::optional(*found);
}

QByteArray elementsDigest(const MapEntry& entry) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const auto add = [&](std::string_view name) {
        const Bytes bytes = entry.bytesOf(name);
        hash.addData(formatted("{} {} {}:", std::to_underlying(entry.format), name, bytes.size()));
        hash.addData(QByteArrayView(bytes));
    };
    add("TEXTMAP");
    std::ranges::for_each(requiredLumps, add);
    return hash.result();
}

Result<Map> readMap(const MapEntry& entry) {
    auto map = decode(entry);
    if (!map)
        return failIn(entry.wad->label() + ": " + entry.name, map.error());
    map->name = entry.name;
    return map;
}

} // namespace wadwright
