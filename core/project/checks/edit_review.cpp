#include "core/project/checks/edit_review.h"

#include "core/edit/document/apply_changes.h"
#include "core/game/target_resources.h"
#include "core/project/checks/project_rules.h"

namespace wadwright {
namespace {

std::vector<Problem> crashesIn(const Map& map, const CheckRules& rules) {
    using enum Check;
    constexpr std::array kinds{UnknownThing, UnknownSpecial, UnknownTexture, UnknownFlat,
                               MissingFlat,  TwoSidedFlag,   NoTarget};
    std::vector<Problem> problems = checkMap(map, rules);
    std::erase_if(problems, [&](const Problem& problem) {
        return problem.severity != Severity::Error || !std::ranges::contains(kinds, problem.check);
    });
    return problems;
}

/// Fails as the edit would have failed if the port had been chosen, and a mod had defined every thing and texture.
Result<> checkAsIfChosen(const TargetEngine& target, const Map& before, const Map& after, const ChangeSet& changes) {
    TargetResources anyMod;
    for (const ThingId id : after.things.ids())
        anyMod.customThings.insert(after.things[id].type);
    Document document(before);
    document.setTarget(
        std::make_shared<const TargetEngine>(target.with(std::make_shared<const TargetResources>(std::move(anyMod)))));
    return applyChanges(document, after, changes, {});
}

} // namespace

Result<std::vector<std::string>> reviewEdit(const std::shared_ptr<const Project>& project, const TargetEngine& target,
                                            const Map& before, const Map& after, const ChangeSet& changes) {
    std::vector<std::string> warnings;
    if (project->choice.port)
        return warnings;
    const Port neededPort = std::max(target.port(), targetFor(project, after, std::nullopt).port());
    const std::string guess = formatted("{} is taken to be a map for {}", after.name, titleOf(neededPort));
    if (const Result<> accepted = checkAsIfChosen(target.with(neededPort), before, after, changes); !accepted)
        return failIn(guess, accepted.error());
    // An empty map had no particular port, so a change of port needs no warning.
    if (neededPort != target.port() && before.sectors.size() > 0)
        warnings.push_back(formatted("{} was a map for {}, and now needs {}", after.name, titleOf(target.port()),
                                     titleOf(neededPort)));

    CheckRules rules = rulesFor(*project, target.with(neededPort), std::nullopt);
    // Without an IWAD, the names would be looked up in the demo level.
    if (project->iwad.isEmpty())
        rules.findPicture = {};
    std::vector<Problem> crashes = crashesIn(after, rules);
    if (!crashes.empty()) {
        const std::vector<Problem> old = crashesIn(before, rules);
        // Only the checks find a blank flat and a broken donut. A script may split or copy one that the map had.
        for (const Problem& crash : crashes)
            if ((crash.check == Check::MissingFlat || crash.check == Check::NoTarget) &&
                !std::ranges::contains(old, crash.check, &Problem::check))
                return fail("{}: {}. Change that, or choose another port (File > Game and Port, or --port)", guess,
                            crash.message);
        const auto existing = old | std::views::transform(&Problem::identity) | std::ranges::to<std::set>();
        std::erase_if(crashes, [&](const Problem& problem) { return existing.contains(problem.identity()); });
    }
    if (!crashes.empty())
        warnings.push_back(formatted("{} would crash {} engines: {}{}", after.name, titleOf(neededPort),
                                     crashes.front().message,
                                     crashes.size() > 1 ? formatted(", and {} more", crashes.size() - 1) : ""));
    return warnings;
}

} // namespace wadwright
