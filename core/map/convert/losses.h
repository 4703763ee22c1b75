#pragma once

#include "core/map/element_kinds.h"

#include <map>

namespace wadwright {

/// Collects what a conversion loses, so that each kind of loss is reported once.
class Losses {
public:
    /// Sets the element that the following losses belong to.
    void at(std::string_view kind, std::uint32_t index) {
        m_kind = kind;
        m_index = index;
    }
    void add(const std::string& message);

    /// Returns the messages in the order of first occurrence, such as "field alpha is dropped (linedef 3 and 11 more)".
    [[nodiscard]] std::vector<std::string> lines() const;

private:
    struct Loss {
        std::string message;
        std::string firstElement;
        std::size_t moreCount = 0;
    };
    std::string_view m_kind;
    std::uint32_t m_index = 0;
    std::vector<Loss> m_losses;
    std::map<std::pair<std::string_view, std::string>, std::size_t> m_indices;
};

/// Calls `change(element)` for each element, after making it the current element of `losses`.
template <class Element>
void changeEach(Elements<Element>& elements, Losses& losses, const auto& change) {
    for (const Id<Element> id : elements.ids()) {
        losses.at(kindName<Element>, id.index);
        change(elements[id]);
    }
}

/// Calls `changeEach` for all five kinds of element.
void changeAll(Map& map, Losses& losses, const auto& change) {
    changeEach(map.vertices, losses, change);
    changeEach(map.sidedefs, losses, change);
    changeEach(map.sectors, losses, change);
    changeEach(map.linedefs, losses, change);
    changeEach(map.things, losses, change);
}

} // namespace wadwright
