#include "core/archive/map_splicing.h"

#include <algorithm>

namespace wadwright {
namespace {

constexpr std::array standardOrder{"THINGS",   "LINEDEFS", "SIDEDEFS", "VERTEXES", "SEGS",
                                   "SSECTORS", "NODES",    "SECTORS",  "REJECT",   "BLOCKMAP"};
constexpr std::array<std::string_view, 5> glLumps{"GL_VERT", "GL_SEGS", "GL_SSECT", "GL_NODES", "GL_PVS"};
/// A compiled ACS file without scripts or strings.
constexpr std::array<std::uint8_t, 16> emptyBehavior{'A', 'C', 'S', 0, 8};

/// Into a map of another format. A BEHAVIOR would make a Doom-format map a Hexen-format one.
bool isCarried(const Lump& lump, const Dialect& dialect) {
    return lump.name == "SCRIPTS" || (lump.name == "BEHAVIOR" && dialect.format != MapFormat::Doom);
}

/// The lumps of the entry's WAD, with `map` in place of the entry's own.
std::vector<Lump> replaced(const MapEntry& entry, std::span<const Lump> map) {
    const Lump* const first = entry.lumps.data();
    const Lump* const end = first + entry.lumps.size();
    const std::string glMarker = "GL_" + entry.marker().name;
    std::vector<Lump> lumps;
    bool inGlNodes = false;
    for (const Lump& lump : entry.wad->lumps()) {
        const bool isGlData = std::ranges::contains(glLumps, lump.name);
        const bool adjoins = &lump >= first && &lump <= end;
        inGlNodes =
            lump.name == glMarker || (adjoins && lump.name == "GL_LEVEL") || (isGlData && (adjoins || inGlNodes));
        const bool isOwn = adjoins && &lump != end &&
                           (entry.format == MapFormat::Udmf || isBinaryMapLump(lump.name) || lump.name == "ZNODES");
        if (&lump == &entry.marker())
            lumps.insert(lumps.end(), map.begin(), map.end());
        else if (!isOwn && !inGlNodes)
            lumps.push_back(lump);
    }
    return lumps;
}

} // namespace

bool isMadeAnew(std::string_view lump) {
    return std::ranges::contains(standardOrder, lump) || lump == "TEXTMAP" || lump == "ZNODES" || lump == "ENDMAP" ||
           lump.starts_with("GL_");
}

bool isAuthored(const Lump& lump) {
    return !isMadeAnew(lump.name) && lump.bytes.size() > (lump.name == "BEHAVIOR" ? emptyBehavior.size() : 0);
}

std::vector<Lump> standardLumps(const MapEntry& entry) {
    std::vector<Lump> lumps{entry.marker()};
    if (entry.format == MapFormat::Udmf) {
        lumps.insert(lumps.end(), entry.lumps.begin(), entry.lumps.end());
        if (lumps.back().name != "ENDMAP")
            lumps.push_back({"ENDMAP"});
        return lumps;
    }
    for (const char* name : standardOrder)
        lumps.push_back({name, entry.bytesOf(name)});
    for (const char* name : {"BEHAVIOR", "SCRIPTS"})
        if (std::ranges::contains(entry.lumps, name, &Lump::name))
            lumps.push_back({name, entry.bytesOf(name)});
    return lumps;
}

std::vector<Lump> emptyMapLumps(const std::string& name, MapFormat format) {
    if (format == MapFormat::Udmf)
        return {{name}, {"TEXTMAP"}, {"ENDMAP"}};
    std::vector<Lump> lumps{{name}};
    for (const char* lump : standardOrder)
        lumps.push_back({lump});
    if (format == MapFormat::Hexen)
        lumps.push_back({"BEHAVIOR", emptyBehavior});
    return lumps;
}

std::vector<Lump> emptyMapLumps(const MapEntry& entry, const Dialect& dialect) {
    std::vector<Lump> lumps = emptyMapLumps(entry.name, dialect.format);
    lumps.front() = entry.marker();
    for (const Lump& lump : entry.lumps) {
        if (!isCarried(lump, dialect))
            continue;
        if (const auto own = std::ranges::find(lumps, lump.name, &Lump::name); own != lumps.end())
            *own = lump;
        else
            lumps.insert(lumps.end() - (dialect.format == MapFormat::Udmf ? 1 : 0), lump);
    }
    return lumps;
}

std::vector<std::string> lumpLosses(const MapEntry& entry, const Dialect& dialect) {
    std::vector<std::string> losses;
    if (entry.format == dialect.format)
        return losses;
    for (const Lump& lump : entry.lumps) {
        const bool isOwn = entry.format == MapFormat::Udmf || isBinaryMapLump(lump.name);
        if (isOwn && isAuthored(lump) && !isCarried(lump, dialect))
            losses.push_back(formatted("the map's lump {} is dropped", lump.name));
    }
    return losses;
}

Result<MapEntry> spliceMap(const std::shared_ptr<const Wad>& wad, std::span<const Lump> map) {
    const std::string& name = wad && !wad->mapName().empty() ? wad->mapName() : map.front().name;
    if (!wad)
        return mapAmong(map, name, nullptr);
    if (const auto old = mapIn(wad, name))
        return mapAmong(replaced(*old, map), name, wad.get());
    std::vector<Lump> lumps(wad->lumps().begin(), wad->lumps().end());
    lumps.insert(lumps.end(), map.begin(), map.end());
    return mapAmong(lumps, name, wad.get());
}

Result<MapEntry> mapAmong(std::span<const Lump> lumps, const std::string& name, const Wad* like) {
    return wadBytes(lumps, like && like->isIwad() ? "IWAD" : "PWAD")
        .and_then([&](const QByteArray& bytes) {
            return like ? Wad::parse(like->path(), bytes, like->mapName()) : Wad::parse({}, bytes);
        })
        .and_then([&](const std::shared_ptr<const Wad>& wad) -> Result<MapEntry> {
            if (auto entry = mapIn(wad, name))
                return *std::move(entry);
            return fail("among the file's other lumps, {} would not be read as a map", name);
        });
}

Result<> checkMapName(std::string_view name) {
    const auto isPlain = [](char letter) { return letter > ' ' && letter <= '~'; };
    if (name.empty() || name.size() > 8 || !std::ranges::all_of(name, isPlain))
        return fail("\"{}\" cannot name a map: use 1 to 8 ASCII letters, digits or signs", name);
    if (isBinaryMapLump(name) || name == "TEXTMAP" || name == "ENDMAP" || name.starts_with("GL_"))
        return fail("\"{}\" cannot name a map: it names one of a map's lumps", name);
    return {};
}

} // namespace wadwright
