#include "core/check/problem.h"

#include "core/edit/document/transaction.h"

namespace wadwright {
namespace {

struct CheckNames {
    std::string_view word;
    std::string_view title;
};

/// The entries are in the order of the Check enumerators.
constexpr auto checkNames = std::to_array<CheckNames>({{"dangling-reference", "Invalid references"},
                                                       {"unclosed-sector", "Unclosed sectors"},
                                                       {"crossing-lines", "Crossing lines"},
                                                       {"overlapping-lines", "Overlapping lines"},
                                                       {"zero-length-line", "Zero-length lines"},
                                                       {"doubled-vertex", "Duplicate vertices"},
                                                       {"loose-vertex", "Unused vertices"},
                                                       {"two-sided-flag", "Wrong two-sided flags"},
                                                       {"missing-texture", "Missing textures"},
                                                       {"unknown-texture", "Unknown textures"},
                                                       {"missing-flat", "Missing flats"},
                                                       {"unknown-flat", "Unknown flats"},
                                                       {"stuck-thing", "Stuck things"},
                                                       {"thing-in-void", "Things outside the map"},
                                                       {"unknown-thing", "Unknown things"},
                                                       {"unknown-special", "Unknown specials"},
                                                       {"no-target", "Specials with no target"},
                                                       {"missing-key", "Missing keys"},
                                                       {"no-player-start", "No player start"},
                                                       {"no-exit", "No exit"},
                                                       {"engine-limit", "Engine limits"},
                                                       {"unreadable-map", "Unreadable maps"},
                                                       {"bad-lumps", "Lumps that the engine cannot load"},
                                                       {"missing-nodes", "Missing nodes"},
                                                       {"missing-patch", "Missing patches"},
                                                       {"medusa", "Medusa effect"},
                                                       {"polyobject", "Broken polyobjects"},
                                                       {"bad-value", "Invalid values"},
                                                       {"voodoo-doll", "Voodoo doll in place of the start"}});
static_assert(checkNames.size() == std::to_underlying(Check::VoodooDoll) + 1);

std::vector<CheckNames>& allCheckNames() {
    static std::vector<CheckNames> names(std::from_range, checkNames);
    return names;
}

} // namespace

Check defineCheck(std::string_view word, std::string_view title) noexcept {
    allCheckNames().push_back({word, title});
    return static_cast<Check>(allCheckNames().size() - 1);
}

std::string_view wordFor(Check check) {
    return allCheckNames()[static_cast<std::size_t>(check)].word;
}

std::string_view titleOf(Check check) {
    return allCheckNames()[static_cast<std::size_t>(check)].title;
}

std::string_view wordFor(Severity severity) {
    return severity == Severity::Error ? "error" : "warning";
}

std::string_view wordFor(ElementKind kind) {
    return std::array{"vertex", "linedef", "sidedef", "sector", "thing", "lump"}[static_cast<std::size_t>(kind)];
}

Selection selectionFor(const Problem& problem, const MapIndex& index) {
    Selection selection = problem.relatedElements;
    const std::uint32_t number = problem.element.index;
    switch (problem.element.kind) {
    case ElementKind::Vertex: selection.vertices.insert(selection.vertices.begin(), VertexId{number}); break;
    case ElementKind::Linedef: selection.linedefs.insert(selection.linedefs.begin(), LinedefId{number}); break;
    case ElementKind::Sector: selection.sectors.insert(selection.sectors.begin(), SectorId{number}); break;
    case ElementKind::Thing: selection.things.insert(selection.things.begin(), ThingId{number}); break;
    case ElementKind::Sidedef:
        std::ranges::transform(index.usersOf({number}), std::back_inserter(selection.linedefs), &LineSide::line);
        break;
    case ElementKind::Lump: break;
    }
    return filterExisting(index.map(), std::move(selection));
}

FixOutcome fixProblems(Document& document, std::span<const Problem* const> problems, const EditDefaults& defaults) {
    if (problems.empty())
        return {};
    const Problem& first = *problems.front();
    const bool isOneKind =
        std::ranges::all_of(problems, [&](const Problem* problem) { return problem->check == first.check; });
    const std::string name = formatted("Fix {}", isOneKind ? lowerCased(titleOf(first.check)) : "problems");
    Transaction edit(document, problems.size() == 1 && first.fix ? first.fix->title : name);
    FixOutcome outcome;
    for (const Problem* problem : problems) {
        if (!problem->fix)
            continue;
        if (const Result<> result = problem->fix->apply(document, defaults))
            ++outcome.fixedCount;
        else
            outcome.errors.push_back(result.error());
    }
    if (const Result<> committed = edit.commit(); !committed)
        return {.errors = {committed.error()}};
    return outcome;
}

} // namespace wadwright
