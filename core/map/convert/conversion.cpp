#include "core/map/convert/conversion.h"

#include "core/game/engine_actors.h"
#include "core/game/target_resources.h"
#include "core/map/convert/action_fitting.h"
#include "core/map/convert/field_fitting.h"
#include "core/map/convert/flag_fields.h"
#include "core/map/convert/implied_activation.h"
#include "core/map/convert/sector_equivalents.h"
#include "core/map/convert/sidedef_lump_names.h"
#include "core/map/convert/special_translation.h"
#include "core/map/convert/specials_to_fields.h"
#include "core/map/convert/value_fitting.h"

#include <algorithm>

namespace wadwright {
namespace {

ConversionJob jobFor(const Map& map, const TargetEngine& target, const ConversionContext& context) {
    const TargetEngine source = target.with(dialectOf(map));
    return {source.readsFormat() ? source : source.with(portOfDialect(source.dialect(), source.game())), target,
            context};
}

void changeLinesAndThings(Map& map, Losses& losses, const auto& change) {
    changeEach(map.linedefs, losses, change);
    changeEach(map.things, losses, change);
}

/// Removes or replaces the things whose type the port does not know. The vanilla games refuse a map that has one.
void fitThingTypes(Map& map, ConversionJob& job) {
    constexpr int zdoomAnchor = 9300;
    constexpr int zdoomHurtStartSpot = 9303;
    constexpr int hexenAnchor = 3000;
    constexpr int hexenCrushStartSpot = 3002;
    for (const ThingId id : map.things.ids() | std::ranges::to<std::vector>()) {
        int& type = map.things[id].type;
        const ThingType* known = job.target.tables().thing(type);
        if (!known || job.target.thing(type) || job.context.customThings.contains(type) || type == editorCameraType)
            continue;
        job.losses.at(kindName<Thing>, id.index);
        if (job.target.game() == Game::Hexen && type >= zdoomAnchor && type <= zdoomHurtStartSpot) {
            if (type == zdoomHurtStartSpot)
                job.losses.add("a polyobject that hurts on touch now only crushes");
            type = std::min(type - zdoomAnchor + hexenAnchor, hexenCrushStartSpot);
        } else {
            job.losses.add(
                formatted("thing type {} ({}) is deleted: {}", type, known->name, job.whyUnsupported(known->ports)));
            map.things.remove(id);
        }
    }
}

/// Converts flags, specials and fields. The middle steps work on the UDMF representation of the map, whatever the
/// source and target formats are.
void convertSpecialsAndFields(Map& map, ConversionJob& job, bool mayRenumber) {
    const Dialect& from = job.source.dialect();
    const Dialect& to = job.target.dialect();
    if (from.format != MapFormat::Udmf)
        changeLinesAndThings(map, job.losses, [&](auto& element) { unpackToFields(element, job.source); });
    map.format = MapFormat::Udmf;
    addImpliedActivation(map, job);

    const std::vector<LinedefId> lumpLines = findLinesWithLumpNames(map, job);
    turnSpecialsIntoFields(map, job);
    if (mayRenumber && !hasHexenSpecials(from) && to.format == MapFormat::Hexen)
        renumberLargeTags(map, job.losses);
    translateSpecials(map, job);
    changeEach(map.sectors, job.losses, [&](Sector& sector) { convertSectorSpecial(sector.special, job); });
    fitThingTypes(map, job);
    fitActions(map, job);
    clearLumpNames(map, lumpLines, job);
    reportImpliedActivation(map, job);
    fitFields(map, job);

    std::erase_if(map.fields, [](const Field& field) { return field.key == "namespace"; });
    if (to.format == MapFormat::Udmf)
        map.fields.insert(map.fields.begin(), {"namespace", to.udmfNamespace});
    else
        changeLinesAndThings(map, job.losses, [&](auto& element) { packFromFields(element, job.target, job.losses); });
    map.format = to.format;
    if (to.format != from.format)
        map.nodeVertexCount = 0;
}

/// Removes the global fields from a binary map, since only UDMF can store them. Returns a message for each.
std::vector<std::string> dropGlobalFields(Map& map) {
    std::vector<std::string> losses;
    if (map.format != MapFormat::Udmf)
        for (const Field& field : std::exchange(map.fields, {}))
            losses.push_back(formatted("the global field {} is dropped", field.key));
    return losses;
}

} // namespace

Port portOfDialect(const Dialect& dialect, Game game) {
    const PortSet ports = portsSupportingFormat(dialect, game);
    if (ports.has(Port::Doom))
        return Port::Doom;
    return dialect.udmfNamespace == "dsda" && ports.has(Port::Dsda) ? Port::Dsda : Port::ZDoom;
}

TargetEngine formatOnlyTarget(const Dialect& dialect, Game game) {
    return {std::make_shared<const GameTables>(GameTables{.game = game}), Port::ZDoom, dialect};
}

Result<Conversion> convertMap(Map map, const TargetEngine& target, const ConversionContext& context) {
    ConversionJob job = jobFor(map, target, context);
    convertSpecialsAndFields(map, job, true);
    fitSpecialsAndIds(map, job.losses);
    roundPositions(map, job.losses);
    fitHeightsAndTextures(map, std::nullopt, job.losses);
    std::vector<std::string> losses = job.losses.lines();
    std::ranges::move(dropGlobalFields(map), std::back_inserter(losses));
    return checkSize(map).transform([&] { return Conversion{std::move(map), std::move(losses)}; });
}

Conversion convertForPaste(Map copied, const TargetEngine& target, const FallbackTextures& fallbacks) {
    if (dialectOf(copied) == target.dialect())
        return {std::move(copied)};
    ConversionJob job =
        jobFor(copied, target, {target.resources() ? target.resources()->customThings : std::set<int>()});
    convertSpecialsAndFields(copied, job, false);
    fitSpecialsAndIds(copied, job.losses);
    // Only a copy is rounded, to report the loss. The paste rounds the positions after it has moved them.
    Map rounded = copied;
    roundPositions(rounded, job.losses);
    fitHeightsAndTextures(copied, fallbacks, job.losses);
    // Global fields belong to the source map and are never pasted, so their loss is not reported.
    dropGlobalFields(copied);
    return {std::move(copied), job.losses.lines()};
}

} // namespace wadwright
