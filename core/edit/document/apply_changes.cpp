#include "core/edit/document/apply_changes.h"

#include "core/edit/document/transaction.h"

namespace wadwright {
namespace {

/// Translates the element's texture name ids, because the document's name table may differ from the source map's.
template <class Element>
void translateNames(Element& element, const NameTable& names, Transaction& edit) {
    const auto translate = [&](auto&... ids) { ((ids = edit.intern(names.spelling(ids))), ...); };
    if constexpr (std::same_as<Element, Sidedef>)
        translate(element.upperTexture, element.middleTexture, element.lowerTexture);
    else if constexpr (std::same_as<Element, Sector>)
        translate(element.floorTexture, element.ceilingTexture);
}

} // namespace

Result<> applyChanges(Document& document, const Map& map, const ChangeSet& changes, std::string name) {
    Transaction edit(document, std::move(name));
    forEachKind([&]<class Element> {
        for (const Id<Element> id : elementsOf<Element>(changes)) {
            std::optional<Element> element = elementsOf<Element>(map).find(id);
            if (element)
                translateNames(*element, map.names, edit);
            edit.set(id, std::move(element));
        }
    });
    return edit.commit();
}

} // namespace wadwright
