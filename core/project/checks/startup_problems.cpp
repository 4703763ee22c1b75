#include "core/project/checks/startup_problems.h"

#include "core/base/registration.h"
#include "core/texture/texture_catalog.h"

#include <QFileInfo>

namespace wadwright {
namespace {

std::vector<const Wad*> loadedWads(const Project& project) {
    std::vector<const Wad*> wads;
    for (const auto& container : project.containers)
        for (const auto& wad : container->wads())
            wads.push_back(wad.get());
    std::ranges::stable_partition(wads, [&](const Wad* wad) {
        return QFileInfo(wad->path()).absoluteFilePath() == QFileInfo(project.iwad).absoluteFilePath();
    });
    return wads;
}

LumpDirectory directoryFor(Port engine, const Project& project, std::span<const Wad* const> wads) {
    if (engine == Port::Doom)
        return mergedDirectory(wads);
    if (engine == Port::Dsda)
        return boomDirectory(wads, {"F", "C", "B", "HI"});
    const auto textures = project.textures->with({engine});
    const Resources& resources = textures->catalog().resources();
    if (engine == Port::ZDoom)
        return {.sprites = {std::from_range, resources.all(LumpNamespace::Sprites)}};
    LumpDirectory directory = boomDirectory(wads, {"F", "C", "VX", "HI"});
    // Woof also reads the sprites folder of an archive, but not its subfolders.
    for (const Resource& sprite : resources.all(LumpNamespace::Sprites))
        if (sprite.entry && sprite.entry->path.count(u'/') == 1)
            directory.sprites.push_back(sprite);
    return directory;
}

} // namespace

void addFileProblem(CheckRules& rules, Check check, Severity severity, const char* lump, std::string message) {
    rules.fileProblems.push_back({.check = check,
                                  .severity = severity,
                                  .element = ElementRef(lump),
                                  .message = std::move(message),
                                  .distinguisher = static_cast<std::uint32_t>(rules.fileProblems.size())});
}

void addStartupError(CheckRules& rules, Check check, const char* lump, std::string_view cause, Port port) {
    addFileProblem(rules, check, Severity::Error, lump,
                   formatted("{}, so {} engines do not start", cause, titleOf(port)));
}

void addStartupProblems(CheckRules& rules, const Project& project, const Definitions& definitions,
                        const std::optional<MapEntry>& stored) {
    std::vector<StartupCheck> checks;
    WADWRIGHT_REGISTER(checks, markersCheck);
    WADWRIGHT_REGISTER(checks, spritesCheck);
    WADWRIGHT_REGISTER(checks, dehackedCheck);
    WADWRIGHT_REGISTER(checks, vanillaFileLimitsCheck);

    const std::vector<const Wad*> wads = loadedWads(project);
    const auto startupOf = [&](Port port) {
        const Port engine = PortSet{Port::Doom, Port::Id24, Port::ZDoom}.has(port) ? port : Port::Dsda;
        return EngineStartup{project, definitions, stored, port, engine, wads, directoryFor(engine, project, wads)};
    };
    const auto run = [&](CheckRules& into, Port port) {
        const EngineStartup startup = startupOf(port);
        for (const StartupCheck check : checks)
            check(into, startup);
    };
    const std::size_t firstAdded = rules.fileProblems.size();
    run(rules, rules.target.port());
    if (rules.target.port() != Port::Doom || project.choice.port ||
        std::ranges::contains(std::span(rules.fileProblems).subspan(firstAdded), Severity::Error, &Problem::severity))
        return;
    // A map whose port is only guessed to be Vanilla is tested and played in DSDA-Doom too, so that must start as well.
    CheckRules dsda{.target = rules.target};
    run(dsda, Port::Dsda);
    if (!std::ranges::contains(dsda.fileProblems, Severity::Error, &Problem::severity))
        return;
    rules.fileProblems.erase(rules.fileProblems.begin() + static_cast<std::ptrdiff_t>(firstAdded),
                             rules.fileProblems.end());
    for (Problem& problem : dsda.fileProblems) {
        problem.distinguisher = static_cast<std::uint32_t>(rules.fileProblems.size());
        rules.fileProblems.push_back(std::move(problem));
    }
}

} // namespace wadwright
