#include "views/map2d/layers/trigger_arrows.h"

#include "core/edit/index/line_sides.h"
#include "core/sim/specials/line_targets.h"

namespace wadwright {
namespace {

constexpr QColor arrowColour{96, 220, 168, 215};
constexpr double headPixels = 9;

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
    overlay.drawLine(arrow, 1.3F, arrowColour);
    overlay.drawLine({arrow.to, arrow.to + back + across}, 1.6F, arrowColour);
    overlay.drawLine({arrow.to, arrow.to + back - across}, 1.6F, arrowColour);
}

template <class Element>
TriggerArrows::EndId endIdOf(Id<Element> id) {
    return 2 * id.index + (std::same_as<Element, Thing> ? 1 : 0);
}

} // namespace

std::vector<TriggerArrows::Tag> TriggerArrows::Ends::set(EndId id, End end) {
    const auto existing = byId.find(id);
    if (existing == byId.end() ? end.tags.empty() : existing->second == end)
        return {};
    std::vector<Tag> tags;
    if (existing != byId.end())
        tags = std::move(byId.extract(existing).mapped().tags);
    for (const Tag& tag : tags)
        byTag[tag].erase(id);
    for (const Tag& tag : end.tags)
        byTag[tag].insert(id);
    tags.append_range(end.tags);
    if (!end.tags.empty())
        byId.emplace(id, std::move(end));
    return tags;
}

std::vector<TriggerArrows::EndId> TriggerArrows::Ends::withTags(std::span<const Tag> tags, std::size_t limit) const {
    std::vector<EndId> ids;
    for (const Tag& tag : tags)
        if (const auto found = byTag.find(tag); found != byTag.end())
            std::copy_n(found->second.begin(), std::min(found->second.size(), limit - ids.size()),
                        std::back_inserter(ids));
    return ids;
}

std::span<const TriggerArrows::Tag> TriggerArrows::Ends::tagsOf(EndId id) const {
    const auto found = byId.find(id);
    return found == byId.end() ? std::span<const Tag>{} : found->second.tags;
}

TriggerArrows::TriggerArrows(const Scene& scene) {
    const Map& map = scene.map();
    updateFromMap(scene, {.sectors = map.sectors.ids() | std::ranges::to<std::vector>(),
                          .linedefs = map.linedefs.ids() | std::ranges::to<std::vector>(),
                          .things = map.things.ids() | std::ranges::to<std::vector>()});
}

std::vector<TriggerArrows::EndId> TriggerArrows::updateFromMap(const Scene& scene, const ChangeSet& changes) {
    const Map& map = scene.map();
    const GameTables& tables = scene.project()->tables;
    const auto endAt = [](std::optional<glm::dvec2> position, const LineTargets& tags) {
        if (!position)
            return End{};
        End end{.position = *position};
        for (const int tag : tags.sectorTags)
            end.tags.emplace_back(false, tag);
        for (const int id : tags.thingIds)
            end.tags.emplace_back(true, id);
        return end;
    };
    std::vector<EndId> changed;
    std::vector<Tag> changedTags;
    for (const LinedefId id : changes.linedefs) {
        End trigger;
        if (map.linedefs.contains(id) && map.linedefs[id].special != 0)
            trigger = endAt(middleOf(map, id), targetsOf(tables, map, map.linedefs[id]));
        if (!m_triggers.set(endIdOf(id), std::move(trigger)).empty())
            changed.push_back(endIdOf(id));
    }
    for (const SectorId id : changes.sectors) {
        End target;
        if (auto tags = map.sectors.contains(id) ? tagsOf(map.sectors[id]) : std::vector<int>{}; !tags.empty())
            target = endAt(middleOf(scene.level().geometry(), id), {.sectorTags = std::move(tags)});
        changedTags.append_range(m_targets.set(endIdOf(id), std::move(target)));
    }
    for (const ThingId id : changes.things) {
        End trigger;
        End target;
        if (map.things.contains(id)) {
            const Thing& thing = map.things[id];
            if (thing.special != 0)
                trigger = endAt(thing.position, targetsOf(tables, thing));
            target = endAt(thing.position, {.thingIds = tagsOf(thing.tag, thing.fields)});
        }
        if (!m_triggers.set(endIdOf(id), std::move(trigger)).empty())
            changed.push_back(endIdOf(id));
        changedTags.append_range(m_targets.set(endIdOf(id), std::move(target)));
    }
    sortUnique(changedTags);
    changed.append_range(m_triggers.withTags(changedTags, std::numeric_limits<std::size_t>::max()));
    return changed;
}

std::size_t TriggerArrows::drawFrom(Map2dOverlay& overlay, EndId trigger, std::size_t limit) const {
    const std::vector<EndId> targets = m_targets.withTags(m_triggers.tagsOf(trigger), limit);
    for (const EndId target : targets)
        addArrow(overlay, {m_triggers.byId.at(trigger).position, m_targets.byId.at(target).position});
    return targets.size();
}

void TriggerArrows::drawForElements(Map2dOverlay& overlay, const Selection& elements) const {
    std::set<std::pair<EndId, EndId>> arrows;
    const auto addFrom = [&](EndId trigger) {
        for (const EndId target : m_targets.withTags(m_triggers.tagsOf(trigger), maxArrows - arrows.size()))
            arrows.emplace(trigger, target);
    };
    const auto addTo = [&](EndId target) {
        for (const EndId trigger : m_triggers.withTags(m_targets.tagsOf(target), maxArrows - arrows.size()))
            arrows.emplace(trigger, target);
    };
    for (const LinedefId line : elements.linedefs)
        addFrom(endIdOf(line));
    for (const SectorId sector : elements.sectors)
        addTo(endIdOf(sector));
    for (const ThingId thing : elements.things) {
        addFrom(endIdOf(thing));
        addTo(endIdOf(thing));
    }
    for (const auto& [trigger, target] : arrows)
        addArrow(overlay, {m_triggers.byId.at(trigger).position, m_targets.byId.at(target).position});
}

} // namespace wadwright
