#include "core/archive/map_splicing.h"

#include <algorithm>

namespace wadwright {
namespace {

constexpr std::array standardOrder{"THINGS",   "LINEDEFS", "SIDEDEFS", "VERTEXES", "SEGS",
                                   "SSECTORS", "NODES",    "SECTORS",  "REJECT",   "BLOCKMAP"};
constexpr std::array<std::string_view, 5> glLumps{"GL_VERT", "GL_SEGS", "GL_SSECT", "GL_NODES", "GL_PVS"};
/// A compiled ACS file without scripts or strings.
constexpr std::array<std::uint8_t, 16> emptyBehavior{'A', 'C', 'S', 0, 8};

/// Returns whether the lump is kept when the map changes format. A BEHAVIOR lump would turn a Doom-format map into a
/// Hexen-format one.
bool survivesConversion(const Lump& lump, const Dialect& dialect) {
    return lump.name == "SCRIPTS" || (lump.name == "BEHAVIOR" && dialect.format != MapFormat::Doom);
}

/// Returns the lumps of the entry's WAD, with `map` in place of the entry's own lumps.
std::vector<Lump> lumpsWithMapReplaced(const MapEntry& entry, std::span<const Lump> map) {
    const Lump* const first = entry.lumps.data();
    const Lump* const end = first + entry.lumps.size();
    const std::string glMarker = "GL_" + entry.marker().name;
    std::vector<Lump> lumps;
    bool inGlNodes = false;
    for (const Lump& lump : entry.wad->lumps()) {
        const bool isGlData = std::ranges::contains(glLumps, lump.name);
        const bool isInOrJustAfterMap = &lump >= first && &lump <= end;
        inGlNodes = lump.name == glMarker || (isInOrJustAfterMap && lump.name == "GL_LEVEL") ||
                    (isGlData && (isInOrJustAfterMap || inGlNodes));
        const bool belongsToMap =
            isInOrJustAfterMap && &lump != end &&
            (entry.format == MapFormat::Udmf || isBinaryMapLump(lump.name) || lump.name == "ZNODES");
        if (&lump == &entry.marker())
            lumps.insert(lumps.end(), map.begin(), map.end());
        else if (!belongsToMap && !inGlNodes)
            lumps.push_back(lump);
    }
    return lumps;
}

} // namespace

bool isGeneratedLump(std::string_view lump) {
    return std::ranges::contains(standardOrder, lump) || lump == "TEXTMAP" || lump == "ZNODES" || lump == "ENDMAP" ||
           lump.starts_with("GL_");
}

bool hasUserContent(const Lump& lump) {
    return !isGeneratedLump(lump.name) && lump.bytes.size() > (lump.name == "BEHAVIOR" ? emptyBehavior.size() : 0);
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
        if (!survivesConversion(lump, dialect))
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
        const bool belongsToMap = entry.format == MapFormat::Udmf || isBinaryMapLump(lump.name);
        if (belongsToMap && hasUserContent(lump) && !survivesConversion(lump, dialect))
            losses.push_back(formatted("the map's lump {} is dropped", lump.name));
    }
    return losses;
}

Result<MapEntry> spliceMap(const std::shared_ptr<const Wad>& wad, std::span<const Lump> map) {
    const std::string& name = wad && !wad->mapName().empty() ? wad->mapName() : map.front().name;
    if (!wad)
        return mapFromLumps(map, name, nullptr);
    if (const auto old = mapIn(wad, name))
        return mapFromLumps(lumpsWithMapReplaced(*old, map), name, wad.get());
    std::vector<Lump> lumps(wad->lumps().begin(), wad->lumps().end());
    lumps.insert(lumps.end(), map.begin(), map.end());
    return mapFromLumps(lumps, name, wad.get());
}

Result<MapEntry> mapFromLumps(std::span<const Lump> lumps, const std::string& name, const Wad* templateWad) {
    return wadBytes(lumps, templateWad && templateWad->isIwad() ? "IWAD" : "PWAD")
        .and_then([&](const QByteArray& bytes) {
            return templateWad ? Wad::parse(templateWad->path(), bytes, templateWad->mapName()) : Wad::parse({}, bytes);
        })
        .and_then([&](const std::shared_ptr<const Wad>& wad) -> Result<MapEntry> {
            if (auto entry = mapIn(wad, name))
                return *std::move(entry);
            return fail("{} would not be recognised as a map because of the lumps next to it", name);
        });
}

void setLump(std::span<Lump> lumps, std::string_view name, Bytes bytes) {
    std::ranges::find_last(lumps, name, &Lump::name).front().bytes = bytes;
}

void setBinaryLumps(std::span<Lump> lumps, const BinaryLumps& map) {
    setLump(lumps, "THINGS", map.things);
    setLump(lumps, "LINEDEFS", map.linedefs);
    setLump(lumps, "SIDEDEFS", map.sidedefs);
    setLump(lumps, "VERTEXES", map.vertexes);
    setLump(lumps, "SECTORS", map.sectors);
}

void setTextMap(std::span<Lump> lumps, std::string_view text) {
    setLump(lumps, "TEXTMAP", {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()});
}

Result<> checkMapName(std::string_view name) {
    const auto isPrintable = [](char letter) { return letter > ' ' && letter <= '~'; };
    if (name.empty() || name.size() > 8 || !std::ranges::all_of(name, isPrintable))
        return fail("\"{}\" cannot name a map: use 1 to 8 ASCII letters, digits or punctuation marks", name);
    if (isBinaryMapLump(name) || name == "TEXTMAP" || name == "ENDMAP" || name.starts_with("GL_"))
        return fail("\"{}\" cannot name a map: the name is reserved for a map lump", name);
    return {};
}

} // namespace wadwright
