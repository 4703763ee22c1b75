#include "core/batch/strategy.h"

#include <utility>

namespace wadwright {

std::string_view nameOf(Strategy strategy) {
    switch (strategy) {
    case Strategy::Surface: return "surface";
    case Strategy::Sector: return "sector";
    case Strategy::Texture: return "texture";
    case Strategy::Merged: return "merged";
    }
    std::unreachable();
}

std::optional<Strategy> strategyNamed(std::string_view name) {
    for (const Strategy strategy : allStrategies)
        if (nameOf(strategy) == name)
            return strategy;
    return std::nullopt;
}

BatchKey batchKey(Strategy strategy, SurfaceId id, const Material& material, std::uint32_t sector,
                  std::uint32_t place) {
    const std::uint64_t sectorKey = std::uint64_t{place} << 32 | sector;
    switch (strategy) {
    case Strategy::Surface: return {sectorKey, id};
    case Strategy::Sector: return {sectorKey, material.id};
    case Strategy::Texture: return {std::to_underlying(material.blend), material.id};
    case Strategy::Merged: return {std::to_underlying(material.blend), material.page};
    }
    std::unreachable();
}

} // namespace wadwright
