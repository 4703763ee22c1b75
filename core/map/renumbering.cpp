#include "core/map/renumbering.h"

#include <algorithm>

namespace wadwright {

Renumbering Renumbering::compacting(const Map& map, const Map& written) {
    Renumbering result;
    forEachKind([&]<class Element> {
        std::vector<std::uint32_t>& numbers = elementsOf<Element>(result);
        numbers.resize(elementsOf<Element>(map).idLimit());
        std::uint32_t nextWritten = 0;
        std::uint32_t nextUnwritten = elementsOf<Element>(written).size();
        std::uint32_t nextTombstone = elementsOf<Element>(map).size();
        for (Id<Element> id; id.index < numbers.size(); ++id.index)
            numbers[id.index] = elementsOf<Element>(written).contains(id) ? nextWritten++
                                : elementsOf<Element>(map).contains(id)   ? nextUnwritten++
                                                                          : nextTombstone++;
    });
    return result;
}

Map Renumbering::of(Map map) const {
    if (isIdentity())
        return map;
    forEachKind([&]<class Element> {
        const Elements<Element> old = std::exchange(elementsOf<Element>(map), {});
        for (Id<Element> id; id.index < old.idLimit(); ++id.index)
            elementsOf<Element>(map).exchange(of(id), of(old.find(id)));
    });
    return map;
}

bool Renumbering::isIdentity() const {
    bool isSorted = true;
    forEachKind([&]<class Element> { isSorted = isSorted && std::ranges::is_sorted(elementsOf<Element>(*this)); });
    return isSorted;
}

Renumbering Renumbering::inverse() const {
    Renumbering result = *this;
    forEachKind([&]<class Element> {
        for (Id<Element> id; id.index < elementsOf<Element>(*this).size(); ++id.index)
            elementsOf<Element>(result)[of(id).index] = id.index;
    });
    return result;
}

Renumbering Renumbering::then(const Renumbering& next) const {
    Renumbering result;
    forEachKind([&]<class Element> {
        const std::size_t count = std::max(elementsOf<Element>(*this).size(), elementsOf<Element>(next).size());
        for (Id<Element> id; id.index < count; ++id.index)
            elementsOf<Element>(result).push_back(next.of(of(id)).index);
    });
    return result;
}

} // namespace wadwright
