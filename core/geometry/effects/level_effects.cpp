#include "core/geometry/effects/level_effects.h"

#include "core/base/sorted.h"
#include "core/base/text.h"
#include "core/geometry/effects/slopes.h"
#include "core/map/dialect.h"
#include "core/map/field_values.h"

#include <charconv>

namespace wadwright {
namespace {

constexpr int colourThing = 9038;
constexpr int fogThing = 9039;

bool isEffectThing(const Thing& thing) {
    return thing.type == colourThing || thing.type == fogThing || isSlopeThing(thing);
}

int clampToByte(int argument) {
    return std::clamp(argument, 0, 255);
}

Floor3d floor3dOf(const Side& front, const std::array<int, 5>& args) {
    const int type = args[1] & 3;
    const auto has = [&](int flag) { return (args[2] & flag) != 0; };
    if ((args[1] & ~8) == 0)
        return {.line = front.line, .control = front.sector, .isInverted = true};
    return {.line = front.line,
            .control = front.sector,
            // Fog has no surfaces of its own, and type 4 only exists to cover rendering holes in old maps.
            .opacity = {has(4) || type == 0 ? 0 : clampToByte(args[3]), has(64)},
            .isSolid = type == 1,
            .rendersInside = type == 2 || (args[1] & 4) != 0,
            .isThin = has(8),
            .light = has(1) || type == 0 ? Floor3d::Light::None
                     : has(2)            ? Floor3d::Light::Inside
                                         : Floor3d::Light::Downward,
            .sideTexturePart = has(16)   ? SurfacePart::Upper
                               : has(32) ? SurfacePart::Lower
                                         : SurfacePart::Middle};
}

std::optional<std::uint32_t> parseHexColour(std::string_view name) {
    std::uint32_t colour = 0;
    const char* end = std::to_address(name.end());
    const auto read = std::from_chars(std::to_address(name.begin()), end, colour, 16);
    return read.ec == std::errc() && read.ptr == end ? std::optional(colour & 0xFFFFFF) : std::nullopt;
}

bool anyIn(const std::vector<int>& tags, const std::vector<int>& sorted) {
    return std::ranges::any_of(tags, [&](int tag) { return std::ranges::binary_search(sorted, tag); });
}

} // namespace

LevelEffects::LevelEffects(const Map& map, const SectorGeometry& geometry) {
    TagSearch tags(map);
    for (const LinedefId id : map.linedefs.ids()) {
        if (const auto effect = effectOf(map, map.linedefs[id])) {
            m_lineInputs.try_emplace(id);
            if (effect->kind == EffectKind::PlaneAlign || effect->kind == EffectKind::PlaneCopy)
                m_dependencies.linedefs.push_back(id);
            if (const auto front = sideOf(map, id, false))
                readLine(map, *front, *effect, tags);
        }
    }
    if (hasHexenSpecials(map)) {
        for (const ThingId id : map.things.ids()) {
            if (isEffectThing(map.things[id])) {
                m_dependencies.things.push_back(id);
                readColourThing(map.things[id], geometry);
            }
        }
    }
    for (const auto& [sector, slopes] : readSlopes(map, geometry, tags, m_dependencies))
        mutableEffectsOf(sector).slopes = slopes;

    m_referencedSectorTags = tags.sectorTags;
    m_referencedLineTags = tags.lineTags;
    sortUnique(m_referencedSectorTags);
    sortUnique(m_referencedLineTags);
    sortUnique(m_controlPairs);
    sortUnique(m_dependencies.sectors);
    sortUnique(m_dependencies.linedefs);
    for (const int tag : m_referencedSectorTags)
        for (const SectorId sector : tags.sectors(tag))
            m_sectorInputs[sector] = inputsOf(map, sector);
    for (const int tag : m_referencedLineTags)
        for (const LinedefId line : tags.lines(tag))
            m_lineInputs.try_emplace(line);
    for (auto& [line, entry] : m_lineInputs)
        entry = inputsOf(map, line);
}

LevelEffects::LineInputs LevelEffects::inputsOf(const Map& map, LinedefId line) const {
    LineInputs entry;
    if (!map.linedefs.contains(line))
        return entry;
    if (std::vector<int> tags = tagsOf(map, map.linedefs[line]); anyIn(tags, m_referencedLineTags))
        entry.tags = std::move(tags);
    if (const auto effect = effectOf(map, map.linedefs[line])) {
        entry.effect = {effect->kind, effect->args};
        if (const auto front = sideOf(map, line, false))
            entry.front = {front->sector, map.sidedefs[front->sidedef].upperTexture,
                           map.sidedefs[front->sidedef].lowerTexture};
    }
    return entry;
}

std::vector<int> LevelEffects::inputsOf(const Map& map, SectorId sector) const {
    std::vector<int> tags = map.sectors.contains(sector) ? tagsOf(map.sectors[sector]) : std::vector<int>();
    if (!anyIn(tags, m_referencedSectorTags))
        tags.clear();
    return tags;
}

SectorEffects& LevelEffects::mutableEffectsOf(SectorId sector) {
    if (sector.index >= m_effectIndices.size())
        m_effectIndices.resize(std::size_t{sector.index} + 1);
    if (m_effectIndices[sector.index] == 0) {
        m_effectIndices[sector.index] = static_cast<std::uint32_t>(m_effects.size());
        m_effects.emplace_back();
    }
    return m_effects[m_effectIndices[sector.index]];
}

void LevelEffects::readLine(const Map& map, const Side& front, const LineEffect& effect, TagSearch& tags) {
    using enum EffectKind;
    const int tag = effect.args[0];
    if (effect.kind == Translucent) {
        for (const LinedefId line : tag == 0 ? std::span(&front.line, 1) : tags.lines(tag))
            m_opacities[line] = {clampToByte(effect.args[1]), effect.args[2] == 1};
    } else if (!std::ranges::contains(std::array{Horizon, PlaneCopy, SetIdentification, PlaneAlign}, effect.kind)) {
        for (const SectorId target : tags.sectors(tag))
            transfer(map, front, effect, target);
    }
}

void LevelEffects::transfer(const Map& map, const Side& front, const LineEffect& effect, SectorId target) {
    SectorEffects& effects = mutableEffectsOf(target);
    const int mode = effect.args[1];
    if (effect.kind == EffectKind::FloorLight || effect.kind == EffectKind::CeilingLight) {
        effects.lightSectors[effect.kind == EffectKind::CeilingLight ? 1 : 0] = front.sector;
    } else if (effect.kind == EffectKind::TransferHeights && (mode & 16) == 0) {
        effects.water = {front.sector, (mode & 2) != 0, (mode & 4) != 0, (mode & 32) != 0};
        m_controlPairs.emplace_back(front.sector, target);
    } else if (effect.kind == EffectKind::Floor3d && effects.floors3d.size() < maxFloors3d &&
               !std::ranges::contains(effects.floors3d, front.sector, &Floor3d::control)) {
        effects.floors3d.push_back(floor3dOf(front, effect.args));
        m_controlPairs.emplace_back(front.sector, target);
    } else if (effect.kind == EffectKind::StaticInit && mode == initSky) {
        effects.sky = {front.line, effect.args[2] == 0};
        m_controlPairs.emplace_back(front.sector, target);
    } else if (effect.kind == EffectKind::StaticInit && mode == initColour) {
        effects.colour = parseHexColour(map.names.key(map.sidedefs[front.sidedef].upperTexture));
        effects.fog = parseHexColour(map.names.key(map.sidedefs[front.sidedef].lowerTexture));
    }
}

void LevelEffects::readColourThing(const Thing& thing, const SectorGeometry& geometry) {
    if (const auto sector = isSlopeThing(thing) ? std::nullopt : geometry.sectorAt(thing.position))
        (thing.type == colourThing ? mutableEffectsOf(*sector).colour : mutableEffectsOf(*sector).fog) =
            static_cast<std::uint32_t>(clampToByte(thing.args[0]) << 16 | clampToByte(thing.args[1]) << 8 |
                                       clampToByte(thing.args[2]));
}

Opacity LevelEffects::opacityOf(const Map& map, LinedefId line) const {
    if (const auto found = m_opacities.find(line); found != m_opacities.end())
        return found->second;
    const Fields& fields = map.linedefs[line].fields;
    // The "transparent" and "translucent" flags come from Strife.
    const double defaultAlpha = field::flag(fields, "transparent")   ? 0.25
                                : field::flag(fields, "translucent") ? 0.75
                                                                     : 1;
    return {static_cast<int>(
                std::lround(255 * std::clamp(field::number(fields, "alpha").value_or(defaultAlpha), 0.0, 1.0))),
            lowerCased(field::text(fields, "renderstyle")) == "add"};
}

void LevelEffects::addControlledBy(SectorId control, std::vector<SectorId>& sectors) const {
    for (const auto& entry :
         std::ranges::equal_range(m_controlPairs, control, {}, &std::pair<SectorId, SectorId>::first))
        sectors.push_back(entry.second);
}

bool LevelEffects::mayChange(const Map& map, const ChangeSet& changes, const TopologyChange& topology) const {
    const auto inputsChanged = [&](const auto& recorded, auto id) {
        const auto entry = inputsOf(map, id);
        const auto known = recorded.find(id);
        return known == recorded.end() ? entry != decltype(entry){} : entry != known->second;
    };
    const auto sectorMatters = [&](SectorId id) {
        return std::ranges::binary_search(m_dependencies.sectors, id) || inputsChanged(m_sectorInputs, id) ||
               (map.sectors.contains(id) && hasPlaneEquation(map.sectors[id]));
    };
    const auto lineMatters = [&](LinedefId id) {
        return std::ranges::binary_search(m_dependencies.linedefs, id) || inputsChanged(m_lineInputs, id);
    };
    const auto vertexMatters = [&](VertexId id) {
        return std::ranges::binary_search(m_dependencies.vertices, id) ||
               (map.vertices.contains(id) && hasHeight(map.vertices[id]));
    };
    const auto thingMatters = [&](ThingId id) {
        return std::ranges::binary_search(m_dependencies.things, id) ||
               (map.things.contains(id) && isEffectThing(map.things[id]));
    };
    // Any change to an outline can form a triangular sector from vertices with heights, or put a thing in another
    // sector.
    const bool dependsOnOutlines = !m_dependencies.vertices.empty() || !m_dependencies.things.empty();
    const auto stateMatters = [&](const std::optional<Side>& side) {
        return side && (sectorMatters(side->sector) || lineMatters(side->line));
    };
    const auto sideMatters = [&](const SideChange& side) {
        return dependsOnOutlines || stateMatters(side.before) || stateMatters(side.after);
    };
    return std::ranges::any_of(changes.sectors, sectorMatters) || std::ranges::any_of(topology.lines, lineMatters) ||
           std::ranges::any_of(changes.vertices, vertexMatters) || std::ranges::any_of(changes.things, thingMatters) ||
           std::ranges::any_of(topology.sides, sideMatters);
}

ChangeSet LevelEffects::differenceFrom(const LevelEffects& other) const {
    ChangeSet difference;
    for (SectorId sector; sector.index < std::max(m_effectIndices.size(), other.m_effectIndices.size()); ++sector.index)
        if (of(sector) != other.of(sector))
            difference.sectors.push_back(sector);
    for (const auto& [ours, theirs] : {std::pair(this, &other), std::pair(&other, this)})
        for (const auto& [line, opacity] : ours->m_opacities)
            if (!theirs->m_opacities.contains(line) || theirs->m_opacities.at(line) != opacity)
                difference.linedefs.push_back(line);
    return difference;
}

SurfaceRef editedSurfaceOf(const SectorGeometry& geometry, const Map& map, SurfaceRef name) {
    using enum SurfacePart;
    const SurfaceRef unchangedSurface{name.element, name.part, name.isBack};
    std::optional<SectorId> sector = SectorId{name.element};
    if (name.isWall())
        sector = sideOf(map, {name.element}, name.isBack).and_then([&](const Side& side) {
            return name.isInner ? side.sector : side.other;
        });
    if (!sector)
        return unchangedSurface;
    const SectorEffects& effects = geometry.effects().of(*sector);
    if (const auto floor3d = std::ranges::find(effects.floors3d, name.floor3d, &Floor3d::line);
        floor3d != effects.floors3d.end()) {
        if (!name.isWall())
            return {floor3d->control.index,
                    (name.part == Floor || floor3d->isThin) != floor3d->isInverted ? Ceiling : Floor};
        return floor3d->sideTexturePart == Middle ? SurfaceRef{floor3d->line.index, Middle}
                                                  : SurfaceRef{name.element, floor3d->sideTexturePart, name.isBack};
    }
    if (name.isWall() || !effects.water)
        return unchangedSurface;
    if (effects.water->showsControlFlats && (name.part == Floor || !effects.water->onlyFloor || name.isInner))
        return name.isInner && name.part == Floor
                   ? unchangedSurface
                   : SurfaceRef{effects.water->control.index, name.isInner ? Floor : name.part};
    return name.isInner ? SurfaceRef{effects.water->control.index, name.part} : unchangedSurface;
}

} // namespace wadwright
