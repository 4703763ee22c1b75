#include "core/map/conversion.h"

#include "core/map/action_fitting.h"
#include "core/map/field_fitting.h"
#include "core/map/flag_fields.h"
#include "core/map/implied_activation.h"
#include "core/map/sector_equivalents.h"
#include "core/map/side_lumps.h"
#include "core/map/special_translation.h"
#include "core/map/specials_to_fields.h"
#include "core/map/value_fitting.h"

#include <algorithm>

namespace wadwright {
namespace {

ConversionJob jobFor(const Map& map, const TargetEngine& target, const MapSurroundings& surroundings) {
    const TargetEngine source = target.with(dialectOf(map));
    return {source.readsFormat() ? source : source.with(portOfDialect(source.dialect(), source.game())), target,
            surroundings};
}

void changeLinesAndThings(Map& map, Losses& losses, const auto& change) {
    changeEach(map.linedefs, losses, change);
    changeEach(map.things, losses, change);
}

/// Things that the port does not know. The original games refuse a map that has one.
void fitThingTypes(Map& map, ConversionJob& job) {
    constexpr int zdoomAnchor = 9300;
    constexpr int zdoomHurtingSpot = 9303;
    constexpr int hexenAnchor = 3000;
    constexpr int hexenCrushingSpot = 3002;
    for (const ThingId id : map.things.ids() | std::ranges::to<std::vector>()) {
        int& type = map.things[id].type;
        const ThingType* known = job.target.tables().thing(type);
        if (!known || job.target.thing(type) || job.surroundings.customThings.contains(type))
            continue;
        job.losses.at(kindName<Thing>, id.index);
        if (job.target.game() == Game::Hexen && type >= zdoomAnchor && type <= zdoomHurtingSpot) {
            if (type == zdoomHurtingSpot)
                job.losses.add("a polyobject that hurts on touch now only crushes");
            type = std::min(type - zdoomAnchor + hexenAnchor, hexenCrushingSpot);
        } else {
            job.losses.add(
                formatted("thing type {} ({}) is deleted: {}", type, known->name, job.whyLacking(known->ports)));
            map.things.remove(id);
        }
    }
}

/// Flags, specials and fields. The steps in the middle work on the map in UDMF's shape, whatever the two formats are.
void convertMeanings(Map& map, ConversionJob& job, bool mayRenumber) {
    const Dialect& from = job.source.dialect();
    const Dialect& to = job.target.dialect();
    if (from.format != MapFormat::Udmf)
        changeLinesAndThings(map, job.losses, [&](auto& element) { spellOut(element, job.source); });
    map.format = MapFormat::Udmf;
    spellOutImpliedActivation(map, job);

    const std::vector<LinedefId> lumpLines = linesThatNameLumps(map, job);
    turnSpecialsIntoFields(map, job);
    if (mayRenumber && !hasHexenSpecials(from) && to.format == MapFormat::Hexen)
        shrinkTags(map, job.losses);
    translateSpecials(map, job);
    changeEach(map.sectors, job.losses, [&](Sector& sector) { convertSectorSpecial(sector.special, job); });
    fitThingTypes(map, job);
    fitActions(map, job);
    clearLumpNames(map, lumpLines, job);
    listImpliedActivation(map, job);
    fitFields(map, job);

    std::erase_if(map.fields, [](const Field& field) { return field.key == "namespace"; });
    if (to.format == MapFormat::Udmf)
        map.fields.insert(map.fields.begin(), {"namespace", to.space});
    else
        changeLinesAndThings(map, job.losses, [&](auto& element) { packUp(element, job.target, job.losses); });
    map.format = to.format;
    if (to.format != from.format)
        map.nodeVertexCount = 0;
}

/// Only UDMF has a place for them.
std::vector<std::string> dropGlobalFields(Map& map) {
    std::vector<std::string> losses;
    if (map.format != MapFormat::Udmf)
        for (const Field& field : std::exchange(map.fields, {}))
            losses.push_back(formatted("the global field {} is dropped", field.key));
    return losses;
}

} // namespace

Port portOfDialect(const Dialect& dialect, Game game) {
    const PortSet ports = portsReading(dialect, game);
    if (ports.has(Port::Doom))
        return Port::Doom;
    return dialect.space == "dsda" && ports.has(Port::Dsda) ? Port::Dsda : Port::ZDoom;
}

TargetEngine formatOnly(const Dialect& dialect, Game game) {
    return {std::make_shared<const GameTables>(GameTables{.game = game}), Port::ZDoom, dialect};
}

Result<Conversion> convertMap(Map map, const TargetEngine& target, const MapSurroundings& surroundings) {
    ConversionJob job = jobFor(map, target, surroundings);
    convertMeanings(map, job, true);
    fitCodes(map, job.losses);
    roundPositions(map, job.losses);
    fitMeasures(map, std::nullopt, job.losses);
    std::vector<std::string> losses = job.losses.lines();
    std::ranges::move(dropGlobalFields(map), std::back_inserter(losses));
    return checkSize(map).transform([&] { return Conversion{std::move(map), std::move(losses)}; });
}

Conversion convertClipping(Map clipping, const TargetEngine& target, const StandInTextures& standIns) {
    if (dialectOf(clipping) == target.dialect())
        return {std::move(clipping)};
    ConversionJob job = jobFor(clipping, target, {});
    convertMeanings(clipping, job, false);
    fitCodes(clipping, job.losses);
    // The paste rounds them, once they have been moved.
    Map rounded = clipping;
    roundPositions(rounded, job.losses);
    fitMeasures(clipping, standIns, job.losses);
    // They belong to the map that was copied from, and are never pasted.
    dropGlobalFields(clipping);
    return {std::move(clipping), job.losses.lines()};
}

} // namespace wadwright
