#pragma once

// This file chooses the engine that tests a map, and the format in which the map is passed to it.

#include "core/game/target_engine.h"
#include "core/map/map.h"
#include "core/play/engines.h"

namespace wadwright {

struct Project;

struct EngineChoice {
    Engine engine;
    Map map;             ///< The map, in a format that the engine reads.
    TargetEngine target; ///< The target of `map`.
    std::vector<std::string> warnings;
};

/// Uses `chosen` if it supports the game and the map format, with a warning if it lacks the target port's features.
/// Otherwise it uses the first engine of `installed` that supports all three. If no engine reads a UDMF map, it tries a
/// lossless conversion to a binary format. An error says which engines to install.
[[nodiscard]] Result<EngineChoice> chooseEngine(const std::shared_ptr<const Project>& project, Map map,
                                                const TargetEngine& target, const std::optional<Engine>& chosen,
                                                std::span<const Engine> installed);

} // namespace wadwright
