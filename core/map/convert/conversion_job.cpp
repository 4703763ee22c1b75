#include "core/map/convert/conversion_job.h"

#include "core/base/text.h"
#include "core/map/dialect.h"

namespace wadwright {

std::string ConversionJob::whyUnsupported(PortSet ports) const {
    if (target.has(ports))
        return formatted("{} does not have it", describe(target.dialect()));
    if (target.port() == Port::Doom || target.port() == Port::LimitRemoving)
        return formatted("vanilla {} does not have it", titleOf(target.game()));
    return formatted("{} does not have it", titleOf(target.port()));
}

bool hasZDoomAdditions(const TargetEngine& engine) {
    return engine.hasInMap(PortSet::since(engine.game() == Game::Doom ? Port::Dsda : Port::ZDoom));
}

} // namespace wadwright
