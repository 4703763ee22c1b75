#include "core/edit/operations/geometry/pack_sidedefs.h"

#include "core/edit/document/transaction.h"

namespace wadwright {

Result<> packSidedefs(Document& document, const std::map<SidedefId, Ref<Sidedef>>& replacements) {
    const auto replace = [&](Ref<Sidedef>& side) {
        if (const auto id = side.id(); id && replacements.contains(*id))
            side = replacements.at(*id);
    };
    Transaction edit(document, "Pack sidedefs");
    for (const LinedefId id : edit.map().linedefs.ids())
        edit.change(id, [&](Linedef& line) {
            replace(line.front);
            replace(line.back);
        });
    for (const auto& [id, replacement] : replacements)
        edit.remove(id);
    return edit.commit();
}

} // namespace wadwright
