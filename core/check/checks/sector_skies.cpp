// Checks for a UDMF sector whose own sky texture is missing, which makes DSDA-Doom abort.

#include "core/check/check_context.h"
#include "core/map/dialect.h"
#include "core/map/field_values.h"

namespace wadwright {
namespace {

void checkSectorSkies(CheckContext& context) {
    if (!context.runsInDsdaDoom() || !hasHexenSpecials(context.map) || !context.rules.findPicture)
        return;
    for (const SectorId id : context.map.sectors.ids()) {
        for (const bool isCeiling : {false, true}) {
            const char* key = isCeiling ? "skyceiling" : "skyfloor";
            const auto* name = std::get_if<std::string>(field::find(context.map.sectors[id].fields, key));
            if (!name || name->starts_with('-') ||
                context.target.has(context.rules.findPicture(upperCased(*name), false).foundBy))
                continue;
            context
                .add(Check::UnknownTexture, Severity::Error, id,
                     formatted("The {} of sector {} is \"{}\", a texture that DSDA-Doom cannot find", key, id.index,
                               *name))
                .distinguisher = isCeiling ? 1 : 0;
        }
    }
}

} // namespace

MapCheck sectorSkiesCheck() {
    return checkSectorSkies;
}

} // namespace wadwright
