#include "core/edit/stitching/line_edits.h"

#include "core/edit/operations/surfaces/texture_offsets.h"
#include "core/edit/properties/field_edits.h"
#include "core/edit/stitching/split_specials.h"
#include "core/edit/stitching/vertex_slopes.h"

namespace wadwright {
namespace {

SidedefId addSidedef(Transaction& edit, Sidedef sidedef) {
    sidedef.offset = {roundToInteger(sidedef.offset.x), roundToInteger(sidedef.offset.y)};
    return edit.add(std::move(sidedef));
}

} // namespace

void setSidedef(Transaction& edit, LineSide side, const std::optional<Sidedef>& sidedef) {
    const auto old = sidedefOn(edit.map(), side);
    if (old && edit.map().sidedefs[*old] == sidedef)
        return;
    Ref<Sidedef> ref;
    if (old && edit.index().usersOf(*old).size() == 1) {
        edit.set(*old, sidedef);
        if (sidedef)
            return;
    } else if (sidedef) {
        ref = addSidedef(edit, *sidedef);
    }
    edit.change(side.line, [&](Linedef& line) { (side.isBack ? line.back : line.front) = ref; });
}

LinedefId splitLine(Transaction& edit, LinedefId line, VertexId splitVertex, const EditDefaults& defaults) {
    const Map& map = edit.map();
    const Edge original = *edgeOf(map, {line});
    const glm::dvec2 point = map.vertices[splitVertex].position;

    keepSlopesBeside(edit, line, splitVertex);
    moveSpecialThatNeedsWholeLine(edit, line, defaults);

    Linedef second = map.linedefs[line];
    removeUnrepeatableSpecial(map, second);
    second.start = splitVertex;
    for (Ref<Sidedef>* side : {&second.front, &second.back})
        if (const auto sidedef = map.sidedefs.resolve(*side))
            *side = addSidedef(edit, map.sidedefs[*sidedef]);
    const LinedefId secondHalf = edit.add(std::move(second));
    edit.change(line, [&](Linedef& first) { first.end = splitVertex; });

    advanceTexture(edit, {secondHalf, false}, glm::distance(original.from, point), defaults);
    advanceTexture(edit, {line, true}, glm::distance(original.to, point), defaults);
    return secondHalf;
}

void flipLine(Transaction& edit, LinedefId line) {
    reverseLine(edit, line);
    edit.change(line, [](Linedef& linedef) { std::swap(linedef.front, linedef.back); });
}

void reverseLine(Transaction& edit, LinedefId line) {
    edit.change(line, [](Linedef& linedef) { std::swap(linedef.start, linedef.end); });
}

void replaceEnd(Transaction& edit, LinedefId line, VertexId vertex, VertexId replacement) {
    edit.change(line, [&](Linedef& linedef) {
        for (Ref<Vertex>* end : {&linedef.start, &linedef.end})
            if (*end == Ref(vertex))
                *end = replacement;
    });
}

} // namespace wadwright
