// Checks that the target port reads the map's format, and that the map is not too large for it.

#include "core/check/check_context.h"
#include "core/check/limits.h"
#include "core/game/features.h"
#include "core/map/dialect.h"

namespace wadwright {
namespace {

constexpr std::size_t maxSigned = 32767;
constexpr std::size_t maxUnsigned = 65535;

void checkMapSize(CheckContext& context) {
    const Map& map = context.map;
    const TargetEngine& target = context.target;
    if (!target.readsFormat())
        addLimitError(context, ElementRef("LINEDEFS"),
                      formatted("The map is in {}, which {}", describe(target.dialect()),
                                target.describeRequiredPort(portsSupportingFormat(target.dialect(), target.game()))));
    const Box2 bounds = boundsOf(context.index, {.linedefs = map.linedefs.ids() | std::ranges::to<std::vector>()});
    if (const double span = bounds.empty() ? 0 : std::max(bounds.size().x, bounds.size().y);
        span > maxSigned && !target.has(feature::hasFloatCoordinates))
        context
            .warn(Check::EngineLimit, ElementRef("VERTEXES"),
                  formatted("The map is {} units across. Distances over {} overflow in {} engines", span, maxSigned,
                            titleOf(target.port())))
            .distinguisher = 1;
    if (map.format == MapFormat::Udmf)
        return;
    const std::size_t max = target.has(feature::removesLimits) ? maxUnsigned : maxSigned;
    checkLimit(context, ElementRef("VERTEXES"), map.vertices.size() + map.nodeVertexCount, max, "vertices");
    checkLimit(context, ElementRef("LINEDEFS"), map.linedefs.size(), max, "linedefs");
    checkLimit(context, ElementRef("SIDEDEFS"), map.sidedefs.size(), max, "sidedefs");
    checkLimit(context, ElementRef("SECTORS"), map.sectors.size(), max, "sectors");
}

} // namespace

MapCheck mapSizeCheck() {
    return checkMapSize;
}

} // namespace wadwright
