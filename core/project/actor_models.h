#pragma once

#include "core/definitions/actors/actor_classes.h"
#include "core/definitions/definition_files.h"
#include "core/project/project_definitions.h"

namespace wadwright {

/// Reads MODELDEF, and loads the model that each of the project's thing types shows when it spawns. A model that cannot
/// be loaded adds to `warnings`, and its things keep their sprites.
[[nodiscard]] std::vector<ActorModel> loadActorModels(const Project& project, const ActorClasses& classes,
                                                      DefinitionFiles& files, std::vector<std::string>& warnings,
                                                      const std::stop_token& stop);

} // namespace wadwright
