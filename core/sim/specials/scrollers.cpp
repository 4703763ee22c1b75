#include "core/sim/specials/scrollers.h"

#include "core/map/dialect.h"
#include "core/map/tags.h"
#include "core/sim/specials/line_specials.h"

#include <glm/geometric.hpp>

#include <algorithm>

namespace wadwright {
namespace {

using Action = LineSpecial::Action;
using Control = LineSpecial::Control;

constexpr double lengthPerTexel = 32;

bool scrolls(Action action) {
    using enum Action;
    return std::ranges::contains(std::array{ScrollWall, ScrollWallUp, ScrollWallByOffsets, ScrollTaggedWalls,
                                            ScrollTaggedWallsByOffsets, ScrollFloor, ScrollCeiling},
                                 action);
}

/// ID24's wall scrollers also move the back sidedef, in the same direction on the map as the front.
bool scrollsBothSides(const LineSpecial& special) {
    return special.number >= 2082 && special.number <= 2086;
}

double heightSum(const Sector& sector) {
    return sector.floorHeight + sector.ceilingHeight;
}

/// Motion along a wall scrolls its texture in the same direction, and motion into the wall scrolls it up.
glm::dvec2 rateOnWall(glm::dvec2 motion, const Side& wall) {
    if (wall.from == wall.to)
        return {};
    const glm::dvec2 along = (wall.to - wall.from) / glm::distance(wall.from, wall.to);
    return {-glm::dot(motion, along), along.x * motion.y - along.y * motion.x};
}

} // namespace

Scrollers::Scrollers(const Map& map, const GameTables& tables) {
    build(map, tables);
}

Scrollers::FrontState Scrollers::frontStateOf(const Map& map, LinedefId line) {
    const auto front = map.linedefs.contains(line) ? sideOf(map, line, false) : std::nullopt;
    return front.transform(
        [&](const Side& side) { return std::tuple(side.sidedef, side.sector, map.sidedefs[side.sidedef].offset); });
}

bool Scrollers::dependsOn(const Map& map, LinedefId line) const {
    if (const auto own = m_selfScrollingLines.find(line);
        own != m_selfScrollingLines.end() && own->second != frontStateOf(map, line))
        return true;
    const auto scrollsWalls = [this](int tag) { return m_wallTags.contains(tag); };
    return m_otherScrollerLines.contains(line) ||
           (map.linedefs.contains(line) && std::ranges::any_of(tagsOf(map, map.linedefs[line]), scrollsWalls));
}

ChangeSet Scrollers::rebuild(const Map& map, const GameTables& tables) {
    const Scrollers old = std::exchange(*this, Scrollers());
    build(map, tables);
    for (auto& [source, progress] : m_sources)
        if (const auto found = old.m_sources.find(source); found != old.m_sources.end())
            progress = found->second;
    updateOffsets();

    decltype(m_slotBySurface) differing;
    std::ranges::set_symmetric_difference(old.m_slotBySurface, m_slotBySurface,
                                          std::inserter(differing, differing.end()));
    ChangeSet changes;
    for (const auto& [part, index] : std::views::keys(differing)) {
        if (part == Part::Wall)
            changes.sidedefs.push_back({index});
        else
            changes.sectors.push_back({index});
    }
    return changes;
}

void Scrollers::resetStartHeight(const Map& map, SectorId sector) {
    for (const Control control : {Control::Displacement, Control::Acceleration})
        if (const auto found = m_sources.find({control, sector}); found != m_sources.end())
            found->second = {heightSum(map.sectors[sector])};
}

void Scrollers::build(const Map& map, const GameTables& tables) {
    std::map<Rates, std::uint32_t> slotByRates;
    for (const auto& [surface, rates] : collectRates(map, tables)) {
        const auto [entry, isNew] = slotByRates.try_emplace(rates, static_cast<std::uint32_t>(m_slots.size()));
        if (isNew)
            m_slots.push_back(rates);
        m_slotBySurface[surface] = entry->second;
        for (const Source& source : std::views::keys(rates))
            m_sources[source].startHeight = source.first == Control::None ? 0 : heightSum(map.sectors[source.second]);
    }
    m_offsets.resize(m_slots.size(), glm::dvec2{0});
}

void Scrollers::tick(const Map& map) {
    for (auto& [source, progress] : m_sources) {
        const auto& [control, sector] = source;
        if (control == Control::None) {
            progress.travel += 1;
            continue;
        }
        const double rise = heightSum(map.sectors[sector]) - progress.startHeight;
        progress.travel = control == Control::Displacement ? rise : progress.travel + rise;
    }
    updateOffsets();
}

void Scrollers::updateOffsets() {
    for (std::size_t index = 1; index < m_slots.size(); ++index) {
        m_offsets[index] = {};
        for (const auto& [source, rate] : m_slots[index])
            m_offsets[index] += glm::dvec2(rate.first, rate.second) * m_sources.at(source).travel;
    }
}

std::map<Scrollers::Surface, Scrollers::Rates> Scrollers::collectRates(const Map& map, const GameTables& tables) {
    std::map<Surface, Rates> rates;
    const TagIndex<Sector> sectors(map);
    const TagIndex<Linedef> lines(map);
    for (const LinedefId line : map.linedefs.ids()) {
        const auto special = lineSpecial(tables, map, map.linedefs[line]);
        if (!special || !scrolls(special->action))
            continue;
        if (!scrollsBothSides(*special) &&
            std::ranges::contains(std::array{Action::ScrollWall, Action::ScrollWallUp, Action::ScrollWallByOffsets},
                                  special->action))
            m_selfScrollingLines[line] = frontStateOf(map, line);
        else
            m_otherScrollerLines.insert(line);
        const auto front = sideOf(map, line, false);
        if (!front)
            continue;
        const Source source{special->control, special->control == Control::None ? SectorId{} : front->sector};
        const auto add = [&](const Surface& surface, glm::dvec2 rate) {
            if (rate == glm::dvec2{0})
                return;
            auto& [u, v] = rates[surface][source];
            u += rate.x;
            v += rate.y;
        };
        const auto addWall = [&](const Side& wall, glm::dvec2 rate) {
            add({Part::Wall, wall.sidedef.index}, rate);
            if (const auto back = scrollsBothSides(*special) ? sideOf(map, wall.line, true) : std::nullopt)
                add({Part::Wall, back->sidedef.index}, {-rate.x, rate.y});
        };
        const int tag = special->tag;
        const glm::dvec2 motion = (front->to - front->from) / lengthPerTexel;
        const glm::dvec2 rateFromOffsets =
            map.sidedefs[front->sidedef].offset * glm::dvec2(-1, 1) / std::max(special->amount, 1.0);
        switch (special->action) {
        case Action::ScrollWall: addWall(*front, {special->amount, 0}); break;
        case Action::ScrollWallUp: addWall(*front, {0, special->amount}); break;
        case Action::ScrollWallByOffsets: addWall(*front, rateFromOffsets); break;
        case Action::ScrollTaggedWalls:
        case Action::ScrollTaggedWallsByOffsets:
            if (tag != 0)
                m_wallTags.insert(tag);
            for (const LinedefId tagged : lines.find(tag))
                if (const auto wall = sideOf(map, tagged, false); wall && (tagged != line || hasHexenSpecials(map)))
                    addWall(*wall,
                            special->action == Action::ScrollTaggedWalls ? rateOnWall(motion, *wall) : rateFromOffsets);
            break;
        case Action::ScrollFloor:
        case Action::ScrollCeiling:
            for (const SectorId sector : sectors.find(tag))
                add({special->action == Action::ScrollFloor ? Part::Floor : Part::Ceiling, sector.index},
                    {-motion.x, motion.y});
            break;
        default: break;
        }
    }
    return rates;
}

std::uint32_t Scrollers::slot(const Surface& surface) const {
    const auto found = m_slotBySurface.find(surface);
    return found == m_slotBySurface.end() ? 0 : found->second;
}

} // namespace wadwright
