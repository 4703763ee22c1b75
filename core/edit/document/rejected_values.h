#pragma once

// Finds everything in a map element that makes the target engine abort or crash: values of the wrong type or range,
// thing types and texture names that it cannot find, and specials and flags that need a side or a tag.

#include "core/edit/document/target_limits.h"
#include "core/map/element_kinds.h"

#include <map>
#include <set>

namespace wadwright {

/// A value that no edit may introduce. Its reason does not name the element, so equal values have equal reasons.
struct RejectedValue : BadValue {
    /// This is set for a texture, and says which of the linedef's sidedefs has the property.
    std::optional<bool> isOnBack;
    /// What the user can do instead. If this is set, the reason is a phrase such as "type 9999, which neither Doom nor
    /// an open file defines".
    std::string advice;
    /// True if the value is wrong only because of the rest of its linedef, as a two-sided flag on a wall is.
    bool dependsOnLine = false;
};

class RejectedValues {
public:
    /// Checks the elements of `map`, or of the map as it was before `undone` if that is given. While `isFinal` is
    /// false, the rest of the edit may still give a linedef the side, tag or special that one of its values needs.
    RejectedValues(const TargetEngine& target, const Map& map, bool isFinal = true, const UndoStep* undone = nullptr);

    /// Returns the element's rejected values. A sidedef's textures are listed with its linedef, because the linedef's
    /// special decides what they may name.
    template <class Element>
    [[nodiscard]] std::vector<RejectedValue> of(Id<Element> id) const;
    /// Returns the `reason` of every rejected value in the elements of one kind.
    template <class Element>
    [[nodiscard]] std::set<std::string> reasons() const;

    /// Returns null if the element does not exist.
    template <class Element>
    [[nodiscard]] const Element* find(Id<Element> id) const {
        if (const auto old = elementsOf<Element>(m_old).find(id); old != elementsOf<Element>(m_old).end())
            return old->second;
        return elementsOf<Element>(m_map).contains(id) ? &elementsOf<Element>(m_map)[id] : nullptr;
    }

private:
    struct OldElements {
        template <class Element>
        using Of = std::map<Id<Element>, const Element*>;
        Of<Vertex> vertices;
        Of<Linedef> linedefs;
        Of<Sidedef> sidedefs;
        Of<Sector> sectors;
        Of<Thing> things;
    };

    const TargetEngine& m_target;
    const Map& m_map;
    bool m_isFinal;
    OldElements m_old;
};

class Document;

/// Fails if the step, which has been applied, introduced a rejected value that is not one of
/// `Document::toleratedValues`. The document must have a target.
[[nodiscard]] Result<> checkTargetLimits(const Document& document, const UndoStep& step, bool isFinal);

} // namespace wadwright
