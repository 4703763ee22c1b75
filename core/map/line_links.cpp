#include "core/map/line_links.h"

#include "core/map/dialect.h"
#include "core/map/tags.h"

namespace wadwright {
namespace {

constexpr int lineSetPortal = 156;
constexpr int teleportLine = 215;
constexpr int lineQuickPortal = 301;
/// With this portal type, the first argument is 0 on one line and 1 on the other, and the two share an id.
constexpr int eternityPortalType = 4;

bool isEternityPortal(const Linedef& line) {
    return line.special == lineSetPortal && line.args[2] == eternityPortalType;
}

/// Returns the link that the line asks for, without its destination.
std::optional<LineLink> linkRequestedBy(const Linedef& line, bool hasActionSpecials) {
    const int special = line.special;
    if (!hasActionSpecials) {
        // These teleports are triggered by crossing, so they do nothing on a wall.
        const bool isLineTeleport = special == 243 || special == 244 || (special >= 262 && special <= 267);
        if (line.back.isNone() || !isLineTeleport)
            return std::nullopt;
        return LineLink{.isReversed = special >= 262 && special <= 265};
    }
    if (special == teleportLine)
        return LineLink{.isReversed = line.args[2] != 0, .argument = 1};
    if (special == lineQuickPortal || (isEternityPortal(line) && line.args[0] == 0))
        return LineLink{.isPortal = true};
    if (special == lineSetPortal && line.args[2] >= 0 && line.args[2] < eternityPortalType)
        return LineLink{.isPortal = true, .argument = 0};
    return std::nullopt;
}

bool canBeDestination(const Linedef& line, const Linedef& source, const LineLink& link) {
    if (!link.isPortal)
        return !line.back.isNone();
    return link.argument || (line.special == source.special && (!isEternityPortal(source) || line.args[0] == 1));
}

} // namespace

std::vector<LineLink> findLineLinks(const Map& map) {
    const bool hasActionSpecials = hasHexenSpecials(map);
    std::vector<LineLink> links;
    std::optional<TagIndex<Linedef>> ids;
    for (const LinedefId id : map.linedefs.ids()) {
        const Linedef& line = map.linedefs[id];
        std::optional<LineLink> link = linkRequestedBy(line, hasActionSpecials);
        if (!link)
            continue;
        if (!ids)
            ids.emplace(map);
        const int target = link->argument                   ? line.args[*link->argument]
                           : !hasActionSpecials             ? doomTagOf(line)
                           : map.format == MapFormat::Hexen ? line.args[1]
                                                            : line.tag;
        const auto candidates = ids->find(target);
        const auto destination = std::ranges::find_if(candidates, [&](LinedefId other) {
            return other != id && canBeDestination(map.linedefs[other], line, *link);
        });
        if (destination == candidates.end())
            continue;
        link->source = id;
        link->destination = *destination;
        links.push_back(*link);
    }
    return links;
}

} // namespace wadwright
