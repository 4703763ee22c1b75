#include "core/edit/document/undo_step.h"

#include <ranges>

namespace wadwright {
namespace {

template <class Element>
void swapAll(UndoStep::Swaps<Element>& swaps, Elements<Element>& elements) {
    for (auto& [id, other] : swaps)
        other = elements.exchange(id, std::move(other));
}

template <class Element>
std::vector<Id<Element>> idsOf(const UndoStep::Swaps<Element>& swaps) {
    return swaps | std::views::transform(&UndoStep::Swap<Element>::id) | std::ranges::to<std::vector>();
}

} // namespace

void UndoStep::swapWith(Map& map) {
    swapAll(vertices, map.vertices);
    swapAll(linedefs, map.linedefs);
    swapAll(sidedefs, map.sidedefs);
    swapAll(sectors, map.sectors);
    swapAll(things, map.things);
    if (!header)
        return;
    std::swap(header->format, map.format);
    std::swap(header->nodeVertexCount, map.nodeVertexCount);
    std::swap(header->fields, map.fields);
    std::swap(header->foreignBlocks, map.foreignBlocks);
}

ChangeSet UndoStep::changes() const {
    return {idsOf(sectors), idsOf(sidedefs), idsOf(linedefs), idsOf(vertices), idsOf(things)};
}

} // namespace wadwright
