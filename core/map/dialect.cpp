#include "core/map/dialect.h"

#include "core/base/text.h"
#include "core/map/field_values.h"

namespace wadwright {

std::string namespaceOf(const Map& map) {
    return lowerCased(field::text(map.fields, "namespace"));
}

Dialect dialectOf(const Map& map) {
    return {map.format, namespaceOf(map)};
}

Map emptyMap(std::string name, const Dialect& dialect) {
    Map map{.name = std::move(name), .format = dialect.format};
    if (dialect.format == MapFormat::Udmf)
        map.fields.push_back({"namespace", dialect.udmfNamespace});
    return map;
}

std::string describe(const Dialect& dialect) {
    if (dialect.format == MapFormat::Udmf)
        return dialect.udmfNamespace.empty() ? "UDMF" : formatted("UDMF ({})", dialect.udmfNamespace);
    return dialect.format == MapFormat::Doom ? "the Doom format" : "the Hexen format";
}

bool hasHexenSpecials(const Map& map) {
    return hasHexenSpecials(dialectOf(map));
}

} // namespace wadwright
