#pragma once

// Find and replace.

#include "core/base/error.h"
#include "core/edit/document/document.h"
#include "core/edit/selection/selection.h"

#include <functional>
#include <variant>

namespace wadwright {

enum class FindWhat {
    Texture,
    WallTexture,
    Flat,
    ThingType,
    LineSpecial,
    SectorSpecial,
    Tag,
    Light,
    FloorHeight,
    CeilingHeight,
    Number, ///< The element's index. It can be searched for, but not replaced.
};

/// One search result.
struct Match {
    std::variant<VertexId, LinedefId, LineSide, SectorId, ThingId> element;
    std::string_view property; ///< The property's UDMF name. It is empty if the element's index matched.

    friend bool operator==(const Match&, const Match&) = default;
};

/// Searches the map. A name pattern is case-insensitive, and may contain * for any characters and ? for one character.
/// A number may be a range, such as "96..160". If `within` is given, only the selected elements and the lines of the
/// selected sectors are searched.
[[nodiscard]] Result<std::vector<Match>> findInMap(const MapIndex& index, FindWhat what, std::string_view pattern,
                                                   const Selection* within = nullptr);
/// Searches a numeric property for the values that `isWanted` accepts.
[[nodiscard]] std::vector<Match> findNumbersInMap(const MapIndex& index, FindWhat what,
                                                  std::function<bool(double)> isWanted, const Selection* within);
/// Replaces all the matches as one undo step. If the format cannot store the value, nothing is replaced.
Result<> replaceMatches(Document& document, const std::vector<Match>& matches, std::string_view value);

[[nodiscard]] Selection selectionOf(const Map& map, const std::vector<Match>& matches);
/// Describes where the match is, for example "linedef 12, front".
[[nodiscard]] std::string describeMatch(const Match& match);
/// Returns the matched property's current value as text, or an empty string if the element was deleted.
[[nodiscard]] std::string valueOf(const Map& map, const Match& match);

} // namespace wadwright
