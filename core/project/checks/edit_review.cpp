#include "core/project/checks/edit_review.h"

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

} // namespace

std::vector<std::string> reviewEdit(const std::shared_ptr<const Project>& project, const TargetEngine& target,
                                    const Map& before, const Map& after) {
    std::vector<std::string> warnings;
    if (project->choice.port)
        return warnings;
    const Port neededPort = std::max(target.port(), targetFor(project, after, std::nullopt).port());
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
        const auto existing =
            crashesIn(before, rules) | std::views::transform(&Problem::identity) | std::ranges::to<std::set>();
        std::erase_if(crashes, [&](const Problem& problem) { return existing.contains(problem.identity()); });
    }
    if (!crashes.empty())
        warnings.push_back(formatted("{} would crash {} engines: {}{}", after.name, titleOf(neededPort),
                                     crashes.front().message,
                                     crashes.size() > 1 ? formatted(", and {} more", crashes.size() - 1) : ""));
    return warnings;
}

} // namespace wadwright
