#include "core/check/fixes.h"

#include "core/check/line_intersection.h"
#include "core/edit/stitching/assign_faces.h"
#include "core/edit/stitching/line_edits.h"

namespace wadwright {
namespace {

/// A simple mistake affects only a few sides. Anything larger is left to the mapper.
constexpr std::size_t maxMisassignedSides = 16;
constexpr std::size_t maxLoopSides = 4096;

using Assignments = std::map<LineSide, SectorOrVoid>;

void mergeVertices(Transaction& edit, VertexId vertex, VertexId onto) {
    const Map& map = edit.map();
    if (vertex == onto || !map.vertices.contains(vertex) || !map.vertices.contains(onto) ||
        map.vertices[vertex].position != map.vertices[onto].position)
        return;
    for (const LinedefId line : edit.index().linesAt(vertex))
        replaceEnd(edit, line, vertex, onto);
    edit.remove(vertex);
}

void removeLine(Transaction& edit, LinedefId line) {
    const auto linedef = edit.map().linedefs.find(line);
    if (!linedef)
        return;
    for (const bool isBack : {false, true})
        setSidedef(edit, {line, isBack}, std::nullopt);
    edit.remove(line);
    if (linedef->start.id() && linedef->end.id())
        mergeVertices(edit, *linedef->end.id(), *linedef->start.id());
    for (const Ref<Vertex> end : {linedef->start, linedef->end})
        if (end.id() && edit.index().linesAt(*end.id()).empty())
            edit.remove(*end.id());
}

/// Returns whether the side is known to face either a sector or the void.
bool hasValidSector(const Map& map, LineSide side) {
    const Linedef& line = map.linedefs[side.line];
    return sectorOn(map, side) || (side.isBack && line.back.isNone() && sectorOn(map, side.opposite()));
}

/// Returns the sector, or the void, that the majority of the loop's sides face. Returns nothing if there is no
/// majority.
std::optional<SectorOrVoid> spaceOf(const Map& map, const Loop& loop) {
    std::map<SectorOrVoid, std::size_t> votes;
    std::size_t voters = 0;
    for (const LineSide side : loop.sides) {
        if (hasValidSector(map, side)) {
            ++votes[sectorOn(map, side)];
            ++voters;
        }
    }
    for (const auto& [space, count] : votes)
        if (2 * count > voters)
            return std::optional<SectorOrVoid>(std::in_place, space);
    return std::nullopt;
}

/// Returns the sectors that the linedef's front and back should face.
std::array<SectorOrVoid, 2> spacesBeside(const MapIndex& index, LinedefId line) {
    const Map& map = index.map();
    FaceFinder faces(index);
    std::array<SectorOrVoid, 2> spaces;
    for (const bool isBack : {false, true}) {
        const LineSide side{line, isBack};
        spaces[isBack] = sectorOn(map, side);
        if (!spaces[isBack] && faces.canTrace(line))
            spaces[isBack] = spaceOf(map, faces.loopOf(side)).value_or(SectorOrVoid());
    }
    return spaces;
}

Result<> rebuildSides(Transaction& edit, LinedefId line, const EditDefaults& defaults) {
    if (!edit.map().linedefs.contains(line))
        return {};
    const std::array<SectorOrVoid, 2> spaces = spacesBeside(edit.index(), line);
    if (!spaces[0] && !spaces[1]) {
        removeLine(edit, line);
        return {};
    }
    SectorAssignment assignment(edit, defaults);
    for (const bool isBack : {false, true})
        assignment.assign({line, isBack}, spaces[isBack]);
    return assignment.finish().transform([&] {
        edit.change(line, [](Linedef& linedef) { linedef.flags.set(LineFlag::TwoSided, !linedef.back.isNone()); });
    });
}

/// Returns the sides that disagree with the majority of their loop, for the loops that pass through a gap.
Assignments misassignedSides(const MapIndex& index, SectorId sector, const Gaps& gaps) {
    FaceFinder faces(index);
    std::set<const Loop*> loops;
    for (const LineSide side : index.sidesOf(sector))
        if (faces.canTrace(side.line) &&
            std::ranges::binary_search(gaps.ends, edgeOf(index.map(), side)->to, SweepOrder{}))
            loops.insert(&faces.loopOf(side));
    Assignments misassigned;
    for (const Loop* loop : loops) {
        const auto space =
            loop->isComplete && loop->sides.size() <= maxLoopSides ? spaceOf(index.map(), *loop) : std::nullopt;
        if (!space)
            return {};
        for (const LineSide side : loop->sides)
            if (sectorOn(index.map(), side) != *space)
                misassigned[side] = *space;
    }
    return misassigned.size() <= maxMisassignedSides ? misassigned : Assignments();
}

/// Returns the wall that is missing between the two ends of a gap, unless another line is in its way.
std::optional<Linedef> missingWall(const MapIndex& index, const Gaps& gaps) {
    if (gaps.ends.size() != 1)
        return std::nullopt;
    const Edge gap{gaps.ends.front(), gaps.starts.front()};
    for (const LinedefId line : index.linesNear(boxAround(gap)))
        if (classifyIntersection(gap, *edgeOf(index.map(), {line})) != LineIntersection::None)
            return std::nullopt;
    return Linedef{.start = *index.nearestVertex(gap.from), .end = *index.nearestVertex(gap.to)};
}

Result<> closeSector(Document& document, SectorId sector, const EditDefaults& defaults) {
    Transaction edit(document, "Close sector");
    const Gaps gaps = gapsOf(edit.index(), sector);
    if (gaps.ends.empty())
        return {};
    SectorAssignment assignment(edit, defaults);
    if (const auto wall = missingWall(edit.index(), gaps))
        assignment.assign({edit.add(*wall)}, sector);
    else
        for (const auto& [side, space] : misassignedSides(edit.index(), sector, gaps))
            assignment.assign(side, space);
    if (!assignment.finish() || !gapsOf(edit.index(), sector).ends.empty())
        return fail("sector {} cannot be closed without guessing; redraw the lines at its gaps", sector.index);
    return edit.commit();
}

Result<> stitch(Document& document, LinedefId line, LinedefId other, const EditDefaults& defaults) {
    Transaction edit(document, "Stitch lines");
    const auto stillIntersect = [&] {
        const auto a = edgeOf(edit.map(), {line});
        const auto b = edgeOf(edit.map(), {other});
        return a && b && classifyIntersection(*a, *b) != LineIntersection::None;
    };
    if (!stillIntersect())
        return {};
    // Overlapping areas can be assigned to sectors only after all the lines around them have been stitched.
    std::vector lines{line, other};
    for (const LinedefId own : {line, other})
        if (const SectorOrVoid sector = sectorOn(edit.map(), {own}))
            std::ranges::transform(edit.index().sidesOf(*sector), std::back_inserter(lines), &LineSide::line);
    sortUnique(lines);
    SectorAssignment assignment(edit, defaults);
    Stitcher stitcher(assignment);
    for (const LinedefId taken : lines) {
        for (const bool isBack : {false, true})
            stitcher.outlines().isWellFormed(sectorOn(edit.map(), {taken, isBack}));
        if (edgeOf(edit.map(), {taken}))
            stitcher.markLineForStitching(taken, LineMotion::Unmoved, false);
    }
    return stitchAndAssignSectors(assignment, stitcher, {})
        .and_then([&] { return assignment.finish(); })
        .and_then([&]() -> Result<> {
            if (stillIntersect())
                return fail("linedefs {} and {} cannot be stitched; move or delete one", line.index, other.index);
            return edit.commit();
        });
}

} // namespace

std::optional<Fix> closeSectorFix(const MapIndex& index, SectorId sector) {
    const Gaps gaps = gapsOf(index, sector);
    const bool lacksWall = missingWall(index, gaps).has_value();
    if (!lacksWall && misassignedSides(index, sector, gaps).empty())
        return std::nullopt;
    return Fix{
        lacksWall ? "Close the gap with a wall" : "Fix the sector references",
        [=](Document& document, const EditDefaults& defaults) { return closeSector(document, sector, defaults); }};
}

Fix lineRemovalFix(LinedefId line) {
    return {"Delete the line",
            [=](Document& document, const EditDefaults& /*defaults*/) {
                Transaction edit(document, "Fix");
                removeLine(edit, line);
                return edit.commit();
            },
            "linedef"};
}

Fix rebuildSidesFix(const MapIndex& index, std::vector<LinedefId> lines) {
    const bool deletes = std::ranges::any_of(
        lines, [&](LinedefId line) { return spacesBeside(index, line) == std::array<SectorOrVoid, 2>(); });
    return {deletes && lines.size() == 1 ? "Delete the line" : "Rebuild its sides",
            [lines = std::move(lines)](Document& document, const EditDefaults& defaults) {
                Transaction edit(document, "Fix");
                for (const LinedefId line : lines)
                    if (Result<> result = rebuildSides(edit, line, defaults); !result)
                        return result;
                return edit.commit();
            },
            deletes ? "linedef" : ""};
}

Fix mergeVerticesFix(VertexId vertex, VertexId onto) {
    return {"Merge the vertices", [=](Document& document, const EditDefaults& /*defaults*/) {
                Transaction edit(document, "Fix");
                mergeVertices(edit, vertex, onto);
                return edit.commit();
            }};
}

Fix stitchLinesFix(LinedefId line, LinedefId other) {
    return {"Stitch the lines",
            [=](Document& document, const EditDefaults& defaults) { return stitch(document, line, other, defaults); }};
}

} // namespace wadwright
