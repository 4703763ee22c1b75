// Checks for donuts that crash vanilla Heretic. Chocolate Doom and the later ports survive the same mistakes. The donut
// special lowers the tagged sector (the pillar) and raises the sector around it (the ring).

#include "core/check/check_context.h"
#include "core/game/features.h"
#include "core/map/tags.h"
#include "core/sim/specials/line_specials.h"

namespace wadwright {
namespace {

std::set<LinedefId> linesOfSector(const CheckContext& context, SectorId sector) {
    return context.topology.sides(sector) | std::views::transform(&Side::line) | std::ranges::to<std::set>();
}

/// The game finds the ring behind the pillar's first line. It then takes the new height from behind the ring's first
/// line whose back does not face the pillar. Returns the one of these two lines that has no back side.
std::optional<LinedefId> oneSidedDonutLine(const CheckContext& context, SectorId pillar) {
    const Map& map = context.map;
    const std::set<LinedefId> pillarLines = linesOfSector(context, pillar);
    if (pillarLines.empty())
        return std::nullopt;
    const LinedefId first = *pillarLines.begin();
    const SectorOrVoid ring = sectorOn(map, {first, sectorOn(map, {first, false}) == pillar});
    if (!ring)
        return first;
    for (const LinedefId line : linesOfSector(context, *ring))
        if (const SectorOrVoid back = sectorOn(map, {line, true}); back != pillar)
            return back ? std::nullopt : std::optional(line);
    return std::nullopt;
}

void checkDonuts(CheckContext& context) {
    if (context.target.game() != Game::Heretic || context.target.has(feature::removesLimits))
        return;
    const TagIndex<Sector> tagged(context.map);
    for (const LinedefId id : context.map.linedefs.ids()) {
        const auto special = lineSpecial(context.tables, context.map, context.map.linedefs[id]);
        if (!special || special->action != LineSpecial::Action::Donut)
            continue;
        for (const SectorId pillar : tagged.find(special->tag))
            if (const auto wall = oneSidedDonutLine(context, pillar))
                context
                    .add(Check::NoTarget, Severity::Error, id,
                         formatted("Linedef {} starts a donut in sector {}, which needs a sector behind linedef {}. "
                                   "There is none, "
                                   "so using it crashes the game",
                                   id.index, pillar.index, wall->index))
                    .distinguisher = 2 + pillar.index;
    }
}

} // namespace

MapCheck donutsCheck() {
    return checkDonuts;
}

} // namespace wadwright
