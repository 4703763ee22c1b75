// Checks for references to vertices, sidedefs and sectors that do not exist.

#include "core/check/check_context.h"
#include "core/check/fixes.h"
#include "core/game/features.h"

namespace wadwright {
namespace {

/// Returns text such as "vertex 70, which does not exist".
template <class Element>
std::string missingReferenceText(Ref<Element> ref) {
    return ref.isNone() ? formatted("no {}", kindName<Element>)
                        : formatted("{} {}, which does not exist", kindName<Element>, ref.number());
}

void checkEnds(CheckContext& context, LinedefId id) {
    const Linedef& line = context.map.linedefs[id];
    for (const bool isEnd : {false, true})
        if (const Ref<Vertex> end = isEnd ? line.end : line.start; !context.map.vertices.resolve(end))
            context
                .add(Check::DanglingReference, Severity::Error, id,
                     formatted("Linedef {} {} at {}", id.index, isEnd ? "ends" : "starts", missingReferenceText(end)),
                     lineRemovalFix(id))
                .distinguisher = isEnd ? 1 : 0;
}

void checkSides(CheckContext& context, LinedefId id) {
    const Linedef& line = context.map.linedefs[id];
    const auto add = [&](std::uint32_t distinguisher, const std::string& what) {
        context
            .add(Check::DanglingReference, Severity::Error, id, formatted("Linedef {} has {}", id.index, what),
                 rebuildSidesFix(context.index, {id}))
            .distinguisher = distinguisher;
    };
    if (line.front.isNone() && line.back.isNone())
        context
            .add(Check::DanglingReference,
                 context.errorUnlessPortHas(context.map.format == MapFormat::Udmf ? feature::skipsInvalidUdmfElements
                                                                                  : feature::skipsLinesWithoutSides),
                 id, formatted("Linedef {} has no sides", id.index), rebuildSidesFix(context.index, {id}))
            .distinguisher = 2;
    else if (line.front.isNone())
        add(2, "no front side");
    else if (!sidedefOn(context.map, {id, false}))
        add(2, "a front side that refers to " + missingReferenceText(line.front));
    if (!line.back.isNone() && !sidedefOn(context.map, {id, true}))
        add(3, "a back side that refers to " + missingReferenceText(line.back));
}

void checkSectorOf(CheckContext& context, SidedefId id) {
    const Ref<Sector> sector = context.map.sidedefs[id].sector;
    if (context.map.sectors.resolve(sector))
        return;
    auto lines = context.index.usersOf(id) | std::views::transform(&LineSide::line) | std::ranges::to<std::vector>();
    if (lines.empty()) {
        const bool isUdmf = context.map.format == MapFormat::Udmf;
        context.add(Check::DanglingReference,
                    isUdmf ? context.errorUnlessPortHas(feature::skipsInvalidUdmfElements) : Severity::Warning, id,
                    formatted("Sidedef {}, which no line uses, refers to {}", id.index, missingReferenceText(sector)),
                    removalFix(id));
        return;
    }
    std::string message = formatted("Sidedef {}, of linedef {}, refers to {}", id.index, lines.front().index,
                                    missingReferenceText(sector));
    context.add(Check::DanglingReference, Severity::Error, id, std::move(message),
                rebuildSidesFix(context.index, std::move(lines)));
}

void checkReferences(CheckContext& context) {
    for (const LinedefId line : context.map.linedefs.ids()) {
        checkEnds(context, line);
        checkSides(context, line);
    }
    for (const SidedefId sidedef : context.map.sidedefs.ids())
        checkSectorOf(context, sidedef);
}

} // namespace

MapCheck referencesCheck() {
    return checkReferences;
}

} // namespace wadwright
