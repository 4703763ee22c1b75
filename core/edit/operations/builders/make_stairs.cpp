#include "core/edit/operations/builders/make_stairs.h"

#include "core/base/sorted.h"
#include "core/edit/index/sector_outlines.h"
#include "core/edit/operations/builders/curved_corridor.h"
#include "core/edit/operations/geometry/draw_lines.h"
#include "core/edit/operations/surfaces/sector_heights.h"
#include "core/edit/operations/surfaces/wall_parts.h"
#include "core/edit/stitching/line_edits.h"
#include "core/game/player.h"

namespace wadwright {
namespace {

constexpr double preferredStepHeight = 16;
constexpr double minStepDepth = 8;
constexpr double headroom = 72;

/// A line at which the stairs meet another sector.
struct Landing {
    Edge edge; ///< The stairs are on the right of this edge.
    LineSide side;
    double floor = 0;

    [[nodiscard]] glm::dvec2 middle() const { return (edge.from + edge.to) / 2.0; }
};

std::vector<Landing> landingsOf(const MapIndex& index, const std::vector<SectorId>& sectors) {
    const Map& map = index.map();
    std::vector<Landing> landings;
    for (const LineSide side : bordersOf(index, sectors))
        if (const auto edge = edgeOf(map, side); edge && lengthOf(*edge) > 0)
            landings.push_back({*edge, side, map.sectors[sectorOn(map, side.opposite()).value()].floorHeight});
    return landings;
}

/// The axis along which distances are measured, from the lower entrance towards the upper one.
struct StairAxis {
    glm::dvec2 origin{};
    glm::dvec2 direction{};

    [[nodiscard]] double distanceAlong(glm::dvec2 point) const { return glm::dot(point - origin, direction); }
};

/// Takes the line across the axis at `distance`, and returns the parts of it that are inside the sector.
std::vector<Edge> cutsAt(const MapIndex& index, SectorId sector, const StairAxis& axis, double distance) {
    std::vector<glm::dvec2> crossings;
    for (const LineSide side : index.sidesOf(sector)) {
        const auto edge = edgeOf(index.map(), side);
        if (!edge || sectorOn(index.map(), side.opposite()) == sector)
            continue;
        const double from = axis.distanceAlong(edge->from) - distance;
        const double to = axis.distanceAlong(edge->to) - distance;
        if ((from < 0) != (to < 0))
            crossings.push_back(glm::mix(edge->from, edge->to, from / (from - to)));
    }
    std::ranges::sort(crossings, {}, [&](glm::dvec2 point) { return leftOf({}, axis.direction, point); });
    std::vector<Edge> cuts;
    for (std::size_t i = 1; i < crossings.size(); i += 2)
        if (glm::distance(crossings[i - 1], crossings[i]) >= 1)
            cuts.push_back({crossings[i - 1], crossings[i]});
    return cuts;
}

/// Draws the cuts, and returns the original sector together with the sectors that were split off it.
Result<std::vector<SectorId>> drawCuts(Document& document, SectorId sector, std::span<const Edge> cuts,
                                       const EditDefaults& defaults) {
    std::vector sectors{sector};
    for (const Edge& cut : cuts) {
        const auto drawn = drawLines(document, {cut.from, cut.to}, Path::Open, defaults);
        if (!drawn)
            return std::unexpected(drawn.error());
        std::ranges::copy(drawn->sectors, std::back_inserter(sectors));
    }
    return sectors;
}

/// Pairs each sector with its step number, counting from 0 at the bottom.
using NumberedSteps = std::vector<std::pair<int, SectorId>>;

Result<NumberedSteps> cutIntoSteps(Document& document, SectorId sector, const StairAxis& axis, double length, int count,
                                   const EditDefaults& defaults) {
    const MapIndex& index = document.index();
    std::vector<Edge> cuts;
    for (int step = 1; step < count; ++step)
        std::ranges::copy(cutsAt(index, sector, axis, std::round(length * step / count)), std::back_inserter(cuts));
    const auto sectors = drawCuts(document, sector, cuts, defaults);
    if (!sectors)
        return std::unexpected(sectors.error());
    NumberedSteps pieces;
    for (const SectorId piece : *sectors) {
        Box2 along;
        for (const VertexId vertex : verticesOf(index, {.sectors = {piece}}))
            along.add({axis.distanceAlong(index.map().vertices[vertex].position), 0});
        if (!along.empty())
            pieces.emplace_back(static_cast<int>(std::clamp(along.centre().x / length * count, 0.0, count - 1.0)),
                                piece);
    }
    std::ranges::sort(pieces);
    return pieces;
}

/// Returns the number of steps to build. The upper landing acts as the last step, and is not counted.
Result<int> stepCountFor(double rise, double length) {
    const auto stepsFor = [&](double stepHeight) { return std::max(1.0, std::ceil(rise / stepHeight) - 1); };
    const double count = std::min(stepsFor(preferredStepHeight), std::floor(length / minStepDepth));
    if (count < stepsFor(maxStepHeight))
        return fail("stairs that rise {} units must be at least {} units long, but the sector allows only {}", rise,
                    stepsFor(maxStepHeight) * minStepDepth, std::max(0.0, std::round(length)));
    return static_cast<int>(count);
}

Result<NumberedSteps> straightSteps(Document& document, SectorId sector, const Landing& bottom, const Landing& top,
                                    const EditDefaults& defaults) {
    const glm::dvec2 along = glm::normalize(bottom.edge.to - bottom.edge.from);
    const StairAxis axis{bottom.middle(), {along.y, -along.x}};
    const double length = axis.distanceAlong(top.middle());
    return stepCountFor(top.floor - bottom.floor, length).and_then([&](int count) {
        return cutIntoSteps(document, sector, axis, length, count, defaults);
    });
}

/// Numbers the sectors in the order in which they are reached from the bottom step.
Result<NumberedSteps> orderSectorsAsSteps(const MapIndex& index, const std::vector<SectorId>& sectors, SectorId first) {
    NumberedSteps pieces{{0, first}};
    for (std::size_t from = 0; from < pieces.size(); ++from)
        for (const LineSide side : index.sidesOf(pieces[from].second))
            if (const SectorOrVoid next = sectorOn(index.map(), side.opposite());
                next && std::ranges::contains(sectors, *next) &&
                !std::ranges::contains(pieces | std::views::values, *next))
                pieces.emplace_back(pieces[from].first + 1, *next);
    if (pieces.size() < sectors.size())
        return fail("the sectors are not all connected");
    return pieces;
}

Result<NumberedSteps> splitSectorIntoSteps(Document& document, SectorId sector, const Landing& bottom,
                                           const Landing& top, const EditDefaults& defaults) {
    const MapIndex& index = document.index();
    const auto corridor = CurvedCorridor::between(index, sector, bottom.edge, top.edge);
    if (!corridor)
        return straightSteps(document, sector, bottom, top, defaults);
    const auto cuts = stepCountFor(top.floor - bottom.floor, corridor->length()).and_then([&](int count) {
        return corridor->cuts(count);
    });
    if (!cuts)
        return std::unexpected(cuts.error());
    auto sectors = drawCuts(document, sector, *cuts, defaults);
    if (!sectors)
        return std::unexpected(sectors.error());
    sortUnique(*sectors);
    return orderSectorsAsSteps(index, *sectors, sectorOn(index.map(), bottom.side).value_or(sector));
}

} // namespace

Result<std::vector<SectorId>> makeStairs(Document& document, const std::vector<SectorId>& sectors,
                                         const EditDefaults& defaults) {
    Transaction edit(document, "Make stairs");
    const std::vector<Landing> landings = landingsOf(edit.index(), sectors);
    if (landings.empty() ||
        std::ranges::min(landings, {}, &Landing::floor).floor == std::ranges::max(landings, {}, &Landing::floor).floor)
        return fail("stairs need a lower floor at one end and a higher one at the other");
    const Landing top = std::ranges::max(landings, {}, &Landing::floor);
    // Stairs that stand inside the lower room border it on three sides. They start at the side that is farthest from
    // the top.
    const Landing bottom = std::ranges::min(landings, {}, [&](const Landing& landing) {
        return std::pair(landing.floor, -std::abs(leftOf(top.edge.from, top.edge.to, landing.middle())));
    });
    const auto pieces = sectors.size() == 1
                            ? splitSectorIntoSteps(document, sectors.front(), bottom, top, defaults)
                            : orderSectorsAsSteps(edit.index(), sectors, *sectorOn(edit.map(), bottom.side));
    if (!pieces)
        return std::unexpected(pieces.error());

    const auto steps = *pieces | std::views::values | std::ranges::to<std::vector>();
    const double rise = (top.floor - bottom.floor) / (pieces->back().first + 2);
    textureExposedWalls(edit, steps, defaults, [&] {
        for (const auto& [number, step] : *pieces) {
            const double floor = bottom.floor + std::round(rise * (number + 1));
            edit.change(step, [](Sector& sector) { removePlaneEquation(sector, false); });
            setHeight(edit, step, false, floor);
            setHeight(edit, step, true,
                      std::max(edit.map().sectors[step].ceilingHeight, floor + std::ceil(rise) + headroom));
        }
    });
    return edit.commit(steps);
}

} // namespace wadwright
