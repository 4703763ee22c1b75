#pragma once

#include "core/map/element_kinds.h"

#include <set>
#include <span>
#include <unordered_map>

namespace wadwright {

/// Returns the target tag of a Doom special. UDMF stores it twice: as the line's id, and as the first argument, which
/// is the one that engines use.
[[nodiscard]] inline int doomTagOf(const Linedef& line) {
    return line.args[0] != 0 ? line.args[0] : line.tag;
}

/// Returns an element's tag and those in its field `moreids`, sorted, without duplicates and without 0.
[[nodiscard]] std::vector<int> tagsOf(int tag, const Fields& fields);
[[nodiscard]] std::vector<int> tagsOf(const Sector& sector);
/// Returns a line's ids. In the Hexen format, the id comes from the arguments of certain specials.
[[nodiscard]] std::vector<int> tagsOf(const Map& map, const Linedef& line);

/// Returns the tags and ids that an element in the map has or may refer to.
[[nodiscard]] std::set<int> usedTags(const Map& map);
/// Returns the lowest tag above 0 that is not in `usedTags`.
[[nodiscard]] int unusedTag(const Map& map);

/// Finds the elements that have a tag, in the order of their ids. As in Boom, tag 0 matches nothing.
template <class Element>
class TagIndex {
public:
    explicit TagIndex(const Map& map) {
        const Elements<Element>& elements = elementsOf<Element>(map);
        for (const Id<Element> id : elements.ids())
            for (const int tag : tagsIn(map, elements[id]))
                m_ids[tag].push_back(id);
    }

    [[nodiscard]] std::span<const Id<Element>> find(int tag) const {
        const auto found = m_ids.find(tag);
        return found == m_ids.end() ? std::span<const Id<Element>>{} : found->second;
    }

private:
    static std::vector<int> tagsIn([[maybe_unused]] const Map& map, const Element& element) {
        if constexpr (std::same_as<Element, Linedef>)
            return tagsOf(map, element);
        else
            return tagsOf(element.tag, element.fields);
    }

    std::unordered_map<int, std::vector<Id<Element>>> m_ids;
};

} // namespace wadwright
