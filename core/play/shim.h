#pragma once
#include "core/game/target_engine.h"
#include "core/map/conversion.h"
namespace wadwright {
template <class Target>
Result<Conversion> convertShim(const Map& map, const Target& target) {
    if constexpr (requires { convertMap(map, target); })
        return convertMap(map, target);
    else
        return convertMap(map, target.dialect(), target.game());
}
} // namespace wadwright
