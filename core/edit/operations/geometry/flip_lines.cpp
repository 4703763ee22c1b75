#include "core/edit/operations/geometry/flip_lines.h"

#include "core/edit/stitching/line_edits.h"

namespace wadwright {

Result<> flipLines(Document& document, const Selection& selection) {
    Transaction edit(document, "Flip lines");
    std::vector<LinedefId> lines = linesOf(edit.index(), selection);
    const auto isWall = [&](LinedefId line) {
        return sidedefOn(edit.map(), {line, false}) && !sidedefOn(edit.map(), {line, true});
    };
    if (std::erase_if(lines, isWall) > 0 && lines.empty())
        return fail("a one-sided line must face its sector");
    for (const LinedefId line : lines)
        flipLine(edit, line);
    return edit.commit();
}

} // namespace wadwright
