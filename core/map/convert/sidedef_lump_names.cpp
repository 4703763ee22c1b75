#include "core/map/convert/sidedef_lump_names.h"

#include "core/base/text.h"

#include <algorithm>

namespace wadwright {
namespace {

bool readsLumpNames(const Linedef& line, const Dialect& dialect, Port port) {
    const auto isWithin = [&](int first, int last) { return line.special >= first && line.special <= last; };
    if (!hasHexenSpecials(dialect))
        return std::ranges::contains(std::array{242, 260, 280, 282, 334, 350, 351}, line.special) ||
               isWithin(2057, 2068) || isWithin(2075, 2081) || isWithin(2087, 2098);
    constexpr int staticInit = 190;
    constexpr int initColour = 1;
    constexpr int translucentLine = 208;
    constexpr int transferHeights = 209;
    return port == Port::ZDoom &&
           (line.special == transferHeights || (line.special == staticInit && line.args[1] == initColour) ||
            (line.special == translucentLine && dialect.format == MapFormat::Udmf));
}

} // namespace

std::vector<LinedefId> findLinesWithLumpNames(const Map& map, const ConversionJob& job) {
    std::vector<LinedefId> lines;
    for (const LinedefId id : map.linedefs.ids())
        if (readsLumpNames(map.linedefs[id], job.source.dialect(), Port::ZDoom))
            lines.push_back(id);
    return lines;
}

void clearLumpNames(Map& map, const std::vector<LinedefId>& lines, ConversionJob& job) {
    const auto& isTexture = job.context.isTexture;
    for (const LinedefId id : lines) {
        const auto front = map.sidedefs.resolve(map.linedefs[id].front);
        if (!front || readsLumpNames(map.linedefs[id], job.target.dialect(), job.target.port()))
            continue;
        job.losses.at(kindName<Linedef>, id.index);
        Sidedef& side = map.sidedefs[*front];
        for (NameId* texture : {&side.upperTexture, &side.middleTexture, &side.lowerTexture}) {
            const std::string name = map.names.key(*texture);
            // TRANMAP and WATERMAP are built into Boom. TRANMAP is the default translucency table, so removing that
            // name loses nothing.
            const bool isDefaultTable = name == "TRANMAP";
            if (*texture == NameId{} || (!isDefaultTable && name != "WATERMAP" && (!isTexture || isTexture(name))))
                continue;
            if (!isDefaultTable)
                job.losses.add(formatted("{} is not a texture, and no special reads it now, so it is removed", name));
            *texture = {};
        }
    }
}

} // namespace wadwright
