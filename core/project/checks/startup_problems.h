#pragma once

// These checks look at the open files instead of the map: their markers, sprites and DeHackEd patches.

#include "core/check/check_map.h"
#include "core/project/project_definitions.h"
#include "core/texture/lump_directory.h"

namespace wadwright {

/// Describes how one engine loads the project's files.
struct EngineStartup {
    const Project& project;
    const Definitions& definitions;
    const std::optional<MapEntry>& stored; ///< The map as it was last saved, if it has been saved.
    Port port;                             ///< The port that messages name.
    Port engine;                  ///< Doom for Chocolate Doom, Dsda for DSDA-Doom, Id24 for Woof, or ZDoom for GZDoom.
    std::vector<const Wad*> wads; ///< The IWAD, followed by the other WADs that the engine loads.
    LumpDirectory directory;      ///< For GZDoom, only the sprites are filled in.
};

/// Finds the mistakes in the open files that make the target engine abort or crash, and adds them to `rules`. The
/// project must have an IWAD.
void addStartupProblems(CheckRules& rules, const Project& project, const Definitions& definitions,
                        const std::optional<MapEntry>& stored);

/// Adds a problem of the open files. `lump` must be a string literal.
void addFileProblem(CheckRules& rules, Check check, Severity severity, const char* lump, std::string message);
/// Adds an error that says "<cause>, so <port> engines do not start".
void addStartupError(CheckRules& rules, Check check, const char* lump, std::string_view cause, Port port);

/// A check of the open files. Each has its own source file, and is registered in startup_problems.cpp.
using StartupCheck = void (*)(CheckRules& rules, const EngineStartup& startup);

} // namespace wadwright
