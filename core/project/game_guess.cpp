#include "core/project/game_guess.h"

#include "core/archive/iwad_search.h"
#include "core/map/dialect.h"

#include <QRegularExpression>

namespace wadwright {

Game guessGame(const Map& map) {
    if (const auto namespaceGame = parseEnum<Game>(namespaceOf(map), gameKeywords))
        return *namespaceGame;
    std::map<NameId, std::size_t> flatUseCounts;
    for (const SectorId sector : map.sectors.ids()) {
        ++flatUseCounts[map.sectors[sector].floorTexture];
        ++flatUseCounts[map.sectors[sector].ceilingTexture];
    }
    const QRegularExpression hereticFlats(R"(^(FLOOR\d\d|FLAT5\d\d|FLT(WAWA|SLUD|TELE|FLWW|LAVA)\d|FLATHUH\d)$)");
    const QRegularExpression hexenFlats(R"(^([FX]_\d\d\d|F_SKY)$)");
    const QRegularExpression doomFlats(
        R"(^((FLOOR|CEIL|MFLR|SFLR|TLITE|DEM)\d_\d|FLAT\d\d?(_\d)?|(RROCK|SLIME|NUKAGE|FWATER|GRASS)\d+)$)");
    const auto countOf = [&](const QRegularExpression& pattern) {
        std::size_t count = 0;
        for (const auto& [name, useCount] : flatUseCounts)
            count += pattern.match(QString::fromStdString(map.names.key(name))).hasMatch() ? useCount : 0;
        return count;
    };
    // Doom gets a minimum count, because most flats may be custom ones, and a few of those may happen to be named like
    // another game's.
    const std::array counts{std::max<std::size_t>(countOf(doomFlats), map.sectors.size() / 10), countOf(hereticFlats),
                            countOf(hexenFlats)};
    return static_cast<Game>(std::ranges::max_element(counts) - counts.begin());
}

std::optional<Game> gameOfFiles(std::span<const std::shared_ptr<const Container>> files) {
    for (const auto& file : files | std::views::reverse)
        for (const auto& wad : file->wads() | std::views::reverse)
            if (wad->isGame())
                return gameOfIwad(*wad);
    return std::nullopt;
}

} // namespace wadwright
