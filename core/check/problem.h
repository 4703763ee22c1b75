#pragma once

#include "core/base/error.h"
#include "core/edit/document/edit_defaults.h"
#include "core/edit/selection/selection.h"

#include <functional>
#include <span>

namespace wadwright {

class Document;

/// The kind of a problem. A check that needs a kind of its own can also make one with `defineCheck`.
enum class Check {
    DanglingReference,
    UnclosedSector,
    CrossingLines,
    OverlappingLines,
    ZeroLengthLine,
    DuplicateVertex,
    UnusedVertex,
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

/// Adds a kind of problem, which is listed after the enumerators. Call it only to initialise a constant at namespace
/// scope, with string literals. `word` and `title` are what `wordFor` and `titleOf` return.
[[nodiscard]] Check defineCheck(std::string_view word, std::string_view title) noexcept;

/// An error means that the target engine refuses to load the map or crashes in it.
enum class Severity { Error, Warning };

enum class ElementKind { Vertex, Linedef, Sidedef, Sector, Thing, Lump };

/// Refers to the map element or the lump that a problem is about.
struct ElementRef {
    ElementKind kind = ElementKind::Lump;
    std::uint32_t index = 0;
    std::string_view lump; ///< The lump's name, as it would be in a binary map.

    ElementRef(VertexId id) : kind(ElementKind::Vertex), index(id.index) {}
    ElementRef(LinedefId id) : kind(ElementKind::Linedef), index(id.index) {}
    ElementRef(SidedefId id) : kind(ElementKind::Sidedef), index(id.index) {}
    ElementRef(SectorId id) : kind(ElementKind::Sector), index(id.index) {}
    ElementRef(ThingId id) : kind(ElementKind::Thing), index(id.index) {}
    /// `name` must be a string literal, because it is not copied.
    explicit ElementRef(const char* name) : lump(name) {}

    friend auto operator<=>(const ElementRef&, const ElementRef&) = default;
};

struct Fix {
    std::string title; ///< The title is phrased as a command, such as "Delete the line".
    /// Applies the fix as one undo step. Other fixes may have run since the check, so it examines the map again.
    std::function<Result<>(Document&, const EditDefaults&)> apply;
    /// Names what the fix deletes, if the mapper might miss it: "thing", "linedef" or "special". Otherwise it is empty.
    std::string_view deletes;
};

struct Problem {
    Check check = Check::DanglingReference;
    Severity severity = Severity::Warning;
    ElementRef element;
    std::string message; ///< The message is a full sentence that makes sense on its own.
    std::optional<Fix> fix;
    std::uint32_t distinguisher = 0; ///< Distinguishes problems that have the same check and element.
    Selection relatedElements;       ///< Other elements that are highlighted along with the main one.

    /// A problem keeps its identity across edits that do not fix it.
    using Identity = std::tuple<Check, ElementRef, std::uint32_t>;
    [[nodiscard]] Identity identity() const { return {check, element, distinguisher}; }
};

/// Returns the identifier that scripts see, such as "unclosed-sector".
[[nodiscard]] std::string_view wordFor(Check check);
[[nodiscard]] std::string_view wordFor(Severity severity);
[[nodiscard]] std::string_view wordFor(ElementKind kind);
/// Returns the heading that users see, such as "Unclosed sectors".
[[nodiscard]] std::string_view titleOf(Check check);

/// Returns the problem's element and its other elements, as far as they still exist. For a sidedef, it selects the
/// linedefs that use it.
[[nodiscard]] Selection selectionFor(const Problem& problem, const MapIndex& index);

struct FixOutcome {
    std::size_t fixedCount = 0;
    std::vector<Error> errors;
};

/// Applies the problems' fixes as one undo step. A fix that fails does not stop the others.
[[nodiscard]] FixOutcome fixProblems(Document& document, std::span<const Problem* const> problems,
                                     const EditDefaults& defaults);

} // namespace wadwright
