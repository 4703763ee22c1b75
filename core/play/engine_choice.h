#pragma once

// Picking the engine that plays a map, and the format in which it is given the map.

#include "core/game/target_engine.h"
#include "core/map/map.h"
#include "core/play/engines.h"

namespace wadwright {

struct Project;

struct EngineChoice {
    Engine engine;
    Map map;             ///< In a format that the engine reads.
    TargetEngine target; ///< Of that map.
    std::vector<std::string> warnings;
};

/// `chosen` is taken if it reads the game and the format, with a warning if it lacks the port. Otherwise it is the
/// first of `installed` that has all three. Where no engine reads a UDMF map, a binary one that says the same is tried.
/// The error names what to install.
[[nodiscard]] Result<EngineChoice> chooseEngine(const std::shared_ptr<const Project>& project, Map map,
                                                const TargetEngine& target, const std::optional<Engine>& chosen,
                                                std::span<const Engine> installed);

} // namespace wadwright
