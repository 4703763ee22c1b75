#pragma once

#include "core/base/error.h"
#include "core/edit/edit_defaults.h"
#include "core/edit/selection.h"

#include <functional>
#include <span>

namespace wadwright {

class Document;

enum class Check {
    DanglingReference,
    UnclosedSector,
    CrossingLines,
    OverlappingLines,
    ZeroLengthLine,
    DoubledVertex,
    LooseVertex,
    TwoSidedFlag,
    MissingTexture,
    UnknownTexture,
    MissingFlat,
    UnknownFlat,
    StuckThing,
    ThingInVoid,
    UnknownThing,
    UnknownSpecial,
    NoTarget,
    MissingKey,
    NoPlayerStart,
    NoExit,
    EngineLimit,
    UnreadableMap,
    BadLumps,
    MissingNodes,
    MissingPatch,
    Medusa,
    Polyobject,
    BadValue,
    VoodooDoll,
};

/// With an error, the target engine refuses the map or crashes in it.
enum class Severity { Error, Warning };

enum class ElementKind { Vertex, Linedef, Sidedef, Sector, Thing, Lump };

/// What a problem is about.
struct Culprit {
    ElementKind kind = ElementKind::Lump;
    std::uint32_t index = 0;
    std::string_view lump; ///< As a binary map names it.

    Culprit(VertexId id) : kind(ElementKind::Vertex), index(id.index) {}
    Culprit(LinedefId id) : kind(ElementKind::Linedef), index(id.index) {}
    Culprit(SidedefId id) : kind(ElementKind::Sidedef), index(id.index) {}
    Culprit(SectorId id) : kind(ElementKind::Sector), index(id.index) {}
    Culprit(ThingId id) : kind(ElementKind::Thing), index(id.index) {}
    /// `name` is a literal.
    explicit Culprit(const char* name) : lump(name) {}

    friend auto operator<=>(const Culprit&, const Culprit&) = default;
};

struct Fix {
    std::string title; ///< As a command: "Delete the line".
    /// One step. Other fixes may have been made since the check, so it looks at the map again.
    std::function<Result<>(Document&, const EditDefaults&)> apply;
    /// What it takes out of the map that the mapper may miss: "thing", "linedef" or "special". Empty for the rest.
    std::string_view deletes;
};

struct Problem {
    Check check = Check::DanglingReference;
    Severity severity = Severity::Warning;
    Culprit culprit;
    std::string message; ///< A sentence that stands alone.
    std::optional<Fix> fix;
    std::uint32_t part = 0; ///< Tells apart the problems of one check and culprit.
    Selection others;       ///< To be shown with the culprit.

    /// The same before and after edits that do not mend it.
    using Identity = std::tuple<Check, Culprit, std::uint32_t>;
    [[nodiscard]] Identity identity() const { return {check, culprit, part}; }
};

/// As "unclosed-sector", for scripts.
[[nodiscard]] std::string_view wordFor(Check check);
[[nodiscard]] std::string_view wordFor(Severity severity);
[[nodiscard]] std::string_view wordFor(ElementKind kind);
/// As "Unclosed sectors".
[[nodiscard]] std::string_view titleOf(Check check);

/// The culprit and the others, as far as they still exist. A sidedef is shown by its lines.
[[nodiscard]] Selection selectionFor(const Problem& problem, const MapIndex& index);

struct FixOutcome {
    std::size_t made = 0;
    std::vector<Error> refusals;
};

/// Makes the fixes that the problems have, as one step. One that is refused does not hold up the rest.
[[nodiscard]] FixOutcome fixProblems(Document& document, std::span<const Problem* const> problems,
                                     const EditDefaults& defaults);

} // namespace wadwright
