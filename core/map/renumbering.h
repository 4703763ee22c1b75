#pragma once

#include "core/map/element_kinds.h"

namespace wadwright {

/// Maps the ids of a map's elements to new ids. Each list is a permutation, indexed by the old id. Ids past its end are
/// unchanged, so a renumbering also applies to a map that has grown since it was made.
struct Renumbering {
    std::vector<std::uint32_t> vertices;
    std::vector<std::uint32_t> linedefs;
    std::vector<std::uint32_t> sidedefs;
    std::vector<std::uint32_t> sectors;
    std::vector<std::uint32_t> things;

    /// Numbers the elements of `written` from 0 in the order of their ids, as a file does. The other elements of `map`
    /// come next, and tombstones last.
    [[nodiscard]] static Renumbering compacting(const Map& map, const Map& written);

    template <class Element>
    [[nodiscard]] Id<Element> of(Id<Element> id) const {
        const std::vector<std::uint32_t>& numbers = elementsOf<Element>(*this);
        return id.index < numbers.size() ? Id<Element>{numbers[id.index]} : id;
    }

    /// A dangling reference keeps its number.
    template <class Element>
    [[nodiscard]] Ref<Element> of(Ref<Element> ref) const {
        const auto id = ref.id();
        return id ? of(*id) : ref;
    }

    template <class Element>
    [[nodiscard]] std::vector<Id<Element>> of(std::vector<Id<Element>> ids) const {
        for (Id<Element>& id : ids)
            id = of(id);
        return ids;
    }

    /// Returns the element with its references renumbered.
    template <class Element>
    [[nodiscard]] std::optional<Element> of(std::optional<Element> element) const {
        if (!element)
            return element;
        if constexpr (std::same_as<Element, Linedef>) {
            element->start = of(element->start);
            element->end = of(element->end);
            element->front = of(element->front);
            element->back = of(element->back);
        } else if constexpr (std::same_as<Element, Sidedef>) {
            element->sector = of(element->sector);
        }
        return element;
    }

    [[nodiscard]] Map of(Map map) const;

    [[nodiscard]] bool isIdentity() const;
    [[nodiscard]] Renumbering inverse() const;
    /// Returns the renumbering that applies this one and then `next`.
    [[nodiscard]] Renumbering then(const Renumbering& next) const;
};

} // namespace wadwright
