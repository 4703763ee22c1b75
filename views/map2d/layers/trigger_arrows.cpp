#include "views/map2d/layers/trigger_arrows.h"

#include "core/edit/selection/edit_mode.h"
#include "core/sim/specials/line_targets.h"

namespace wadwright {
namespace {

constexpr QColor arrowColour{96, 220, 168, 215};
constexpr double headPixels = 9;
/// A tag that is shared by a thousand linedefs and a thousand sectors would otherwise make a million arrows.
constexpr std::size_t maxArrows = 50'000;

/// Returns a point inside the sector: the centre of its bounds if possible, or else the centre of its largest triangle.
std::optional<glm::dvec2> middleOf(const SectorGeometry& geometry, SectorId sector) {
    const SectorShape& shape = geometry.shape(sector);
    if (shape.mesh.contains(shape.bounds.centre()))
        return shape.bounds.centre();
    std::optional<glm::dvec2> middle;
    double largest = 0;
    for (std::size_t i = 0; i + 2 < shape.mesh.indices.size(); i += 3) {
        const auto corner = [&](std::size_t offset) { return shape.mesh.vertices[shape.mesh.indices[i + offset]]; };
        if (const double area = leftOf(corner(0), corner(1), corner(2)); area > largest) {
            largest = area;
            middle = (corner(0) + corner(1) + corner(2)) / 3.0;
        }
    }
    return middle;
}

std::optional<glm::dvec2> middleOf(const Map& map, LinedefId line) {
    return edgeOf(map, {line}).transform([](const Edge& edge) { return (edge.from + edge.to) / 2.0; });
}

void addArrow(Map2dOverlay& overlay, const Edge& arrow) {
    const double pixels = lengthOf(arrow) * overlay.scale;
    if (pixels < headPixels)
        return;
    const glm::dvec2 back = (arrow.from - arrow.to) * (headPixels / pixels);
    const glm::dvec2 across = glm::dvec2(back.y, -back.x) * 0.45;
    overlay.line(arrow, 1.3F, arrowColour);
    overlay.line({arrow.to, arrow.to + back + across}, 1.6F, arrowColour);
    overlay.line({arrow.to, arrow.to + back - across}, 1.6F, arrowColour);
}

} // namespace

TriggerArrows::TriggerArrows(const Scene& scene) {
    const Map& map = scene.map();
    const GameTables& tables = scene.project()->tables;
    const TagIndex<Sector> sectors(map);
    const TagIndex<Thing> things(map);
    const auto addTargets = [&](const Selection& source, std::optional<glm::dvec2> from, const LineTargets& targets) {
        const auto add = [&](Selection ends, std::optional<glm::dvec2> to) {
            if (from && to && m_links.size() < maxArrows)
                m_links.push_back({unionOf(map, std::move(ends), source), {*from, *to}});
        };
        for (const int tag : targets.sectorTags)
            for (const SectorId sector : sectors.find(tag) | std::views::take(maxArrows - m_links.size()))
                add({.sectors = {sector}}, middleOf(scene.level().geometry(), sector));
        for (const int id : targets.thingIds)
            for (const ThingId thing : things.find(id) | std::views::take(maxArrows - m_links.size()))
                add({.things = {thing}}, map.things[thing].position);
    };
    for (const LinedefId line : map.linedefs.ids())
        if (map.linedefs[line].special != 0)
            addTargets({.linedefs = {line}}, middleOf(map, line), targetsOf(tables, map, map.linedefs[line]));
    for (const ThingId thing : map.things.ids())
        if (map.things[thing].special != 0)
            addTargets({.things = {thing}}, map.things[thing].position, targetsOf(tables, map.things[thing]));
}

void TriggerArrows::drawAll(Map2dOverlay& overlay) const {
    for (const Link& link : m_links)
        addArrow(overlay, link.arrow);
}

void TriggerArrows::drawOf(Map2dOverlay& overlay, Selection elements) const {
    std::ranges::sort(elements.linedefs);
    std::ranges::sort(elements.sectors);
    std::ranges::sort(elements.things);
    const auto intersects = [](const auto& ends, const auto& sorted) {
        return std::ranges::any_of(ends, [&](auto id) { return std::ranges::binary_search(sorted, id); });
    };
    for (const Link& link : m_links)
        if (intersects(link.ends.linedefs, elements.linedefs) || intersects(link.ends.sectors, elements.sectors) ||
            intersects(link.ends.things, elements.things))
            addArrow(overlay, link.arrow);
}

} // namespace wadwright
