#include "core/edit/operations/builders/trigger_lines.h"

#include "core/edit/stitching/line_edits.h"

namespace wadwright {

LineSide faceOutward(Transaction& edit, LineSide inside) {
    if (!inside.isBack)
        flipLine(edit, inside.line);
    return {inside.line, true};
}

Result<> checkNoOtherSpecials(const Map& map, const std::vector<LineSide>& borders,
                              std::initializer_list<int> allowed) {
    for (const LineSide border : borders)
        if (const int special = map.linedefs[border.line].special;
            special != 0 && !std::ranges::contains(allowed, special))
            return fail("border linedef {} already has special {}", border.line.index, special);
    return {};
}

} // namespace wadwright
