#pragma once

// Helpers for writing one piece of code that works on all five kinds of map element.

#include "core/map/map.h"

#include <concepts>

namespace wadwright {

/// Returns the member of a Map, a ChangeSet or a similar struct that holds one kind of element.
template <class Element>
[[nodiscard]] auto& elementsOf(auto& owner) {
    if constexpr (std::same_as<Element, Vertex>)
        return owner.vertices;
    else if constexpr (std::same_as<Element, Linedef>)
        return owner.linedefs;
    else if constexpr (std::same_as<Element, Sidedef>)
        return owner.sidedefs;
    else if constexpr (std::same_as<Element, Sector>)
        return owner.sectors;
    else
        return owner.things;
}

/// Calls `[]<class Element> {...}` for each kind.
void forEachKind(auto visit) {
    visit.template operator()<Vertex>();
    visit.template operator()<Linedef>();
    visit.template operator()<Sidedef>();
    visit.template operator()<Sector>();
    visit.template operator()<Thing>();
}

template <class Element>
inline constexpr std::string_view kindName = std::same_as<Element, Vertex>    ? "vertex"
                                             : std::same_as<Element, Linedef> ? "linedef"
                                             : std::same_as<Element, Sidedef> ? "sidedef"
                                             : std::same_as<Element, Sector>  ? "sector"
                                                                              : "thing";

} // namespace wadwright
