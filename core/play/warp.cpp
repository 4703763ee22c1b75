#include "core/play/warp.h"

#include "core/definitions/mapinfo.h"

#include <QRegularExpression>

namespace wadwright {
namespace {

/// Engines search maps 1 to 98 for the warp number, and use the first match.
Result<Warp> hexenWarp(int map, const Resource& mapInfo) {
    const auto text = mapInfo.read();
    if (!text)
        return std::unexpected(text.error());
    const auto parsed = parseMapInfo(asByteSpan(*text));
    if (!parsed)
        return failIn(mapInfo.label(), parsed.error());
    std::map<int, int> mapsByWarp;
    for (int number = 1; number <= 98; ++number)
        if (const auto entry = parsed->maps.find(formatted("MAP{:02}", number)); entry != parsed->maps.end())
            if (const int warp = entry->second.warpNumber.value_or(number); warp >= 1 && warp <= 99)
                mapsByWarp.try_emplace(warp, number);
    if (mapsByWarp.empty())
        return fail("{} defines no map that Hexen can warp to", mapInfo.label());
    auto found = std::ranges::find_if(mapsByWarp, [&](const auto& entry) { return entry.second == map; });
    if (found == mapsByWarp.end())
        found = mapsByWarp.begin();
    return Warp{formatted("MAP{:02}", found->second), {"-warp", QString::number(found->first)}};
}

} // namespace

Result<Warp> warpTo(const std::string& map, Game game, EngineFamily family, const Wad& iwad,
                    const Resources& resources) {
    const QString name = QString::fromStdString(map);
    // ZDoom-based engines would misread any other name as the next option or console command.
    if (family == EngineFamily::ZDoom && QRegularExpression(R"(\A\w{1,8}\z)").match(name).hasMatch())
        return Warp{map, {"+map", name}};
    const bool episodic = game == Game::Heretic || (game == Game::Doom && iwad.find("E1M1") && !iwad.find("MAP01"));
    const auto match = QRegularExpression(episodic ? R"(\AE([1-9])M([1-9])\z)" : R"(\AMAP(?!00)(\d\d)\z)").match(name);
    if (game == Game::Hexen && family != EngineFamily::ZDoom) {
        // These engines use only the last MAPINFO, and only if it is in a WAD.
        for (const Resource& resource : resources.all(LumpNamespace::Global) | std::views::reverse)
            if (resource.lump && resource.name == "MAPINFO")
                return hexenWarp(match.captured(1).toInt(), resource);
    }
    if (!match.hasMatch() || (family == EngineFamily::Vanilla && game != Game::Hexen && !iwad.find(map)))
        return episodic ? Warp{"E1M1", {"-warp", "1", "1"}} : Warp{"MAP01", {"-warp", "1"}};
    Warp warp{map, {"-warp"}};
    for (const QString& number : match.capturedTexts().sliced(1))
        warp.arguments << QString::number(number.toInt());
    return warp;
}

} // namespace wadwright
