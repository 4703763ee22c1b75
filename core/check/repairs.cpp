#include "core/check/repairs.h"

#include "core/check/meeting.h"
#include "core/edit/line_edits.h"
#include "core/edit/settling.h"

namespace wadwright {
namespace {

/// A fault is a slip on a few sides. More than that needs the mapper.
constexpr std::size_t mostStraySides = 16;
constexpr std::size_t longestLoop = 4096;

using Assignments = std::map<LineSide, Space>;

void weld(Transaction& edit, VertexId vertex, VertexId onto) {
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
        weld(edit, *linedef->end.id(), *linedef->start.id());
    for (const Ref<Vertex> end : {linedef->start, linedef->end})
        if (end.id() && edit.index().linesAt(*end.id()).empty())
            edit.remove(*end.id());
}

/// Whether the side is known to look into a sector or into the void.
bool isSound(const Map& map, LineSide side) {
    const Linedef& line = map.linedefs[side.line];
    return sectorOn(map, side) || (side.isBack && line.back.isNone() && sectorOn(map, side.opposite()));
}

/// The space that most of the loop's sides say they look into. Nothing if none has most.
std::optional<Space> spaceOf(const Map& map, const Loop& loop) {
    std::map<Space, std::size_t> votes;
    std::size_t voters = 0;
    for (const LineSide side : loop.sides) {
        if (isSound(map, side)) {
            ++votes[sectorOn(map, side)];
            ++voters;
        }
    }
    for (const auto& [space, count] : votes)
        if (2 * count > voters)
            return std::optional<Space>(std::in_place, space);
    return std::nullopt;
}

/// What the front and the back should look into.
std::array<Space, 2> spacesBeside(const MapIndex& index, LinedefId line) {
    const Map& map = index.map();
    Faces faces(index);
    std::array<Space, 2> spaces;
    for (const bool isBack : {false, true}) {
        const LineSide side{line, isBack};
        spaces[isBack] = sectorOn(map, side);
        if (!spaces[isBack] && faces.canTrace(line))
            spaces[isBack] = spaceOf(map, faces.loopOf(side)).value_or(Space());
    }
    return spaces;
}

Result<> reface(Transaction& edit, LinedefId line, const EditDefaults& defaults) {
    if (!edit.map().linedefs.contains(line))
        return {};
    const std::array<Space, 2> spaces = spacesBeside(edit.index(), line);
    if (!spaces[0] && !spaces[1]) {
        removeLine(edit, line);
        return {};
    }
    Remodelling remodelling(edit, defaults);
    for (const bool isBack : {false, true})
        remodelling.assign({line, isBack}, spaces[isBack]);
    return remodelling.finish().transform([&] {
        edit.change(line, [](Linedef& linedef) { linedef.flags.set(LineFlag::TwoSided, !linedef.back.isNone()); });
    });
}

/// The sides that disagree with most of their loop, on the loops that pass a gap.
Assignments straySides(const MapIndex& index, SectorId sector, const Gaps& gaps) {
    Faces faces(index);
    std::set<const Loop*> loops;
    for (const LineSide side : index.sidesOf(sector))
        if (faces.canTrace(side.line) &&
            std::ranges::binary_search(gaps.ends, edgeOf(index.map(), side)->to, SweepOrder{}))
            loops.insert(&faces.loopOf(side));
    Assignments strays;
    for (const Loop* loop : loops) {
        const auto space =
            loop->whole && loop->sides.size() <= longestLoop ? spaceOf(index.map(), *loop) : std::nullopt;
        if (!space)
            return {};
        for (const LineSide side : loop->sides)
            if (sectorOn(index.map(), side) != *space)
                strays[side] = *space;
    }
    return strays.size() <= mostStraySides ? strays : Assignments();
}

/// The wall that is missing between two dead ends, if nothing is in its way.
std::optional<Linedef> missingWall(const MapIndex& index, const Gaps& gaps) {
    if (gaps.ends.size() != 1)
        return std::nullopt;
    const Edge gap{gaps.ends.front(), gaps.starts.front()};
    for (const LinedefId line : index.linesNear(boxAround(gap)))
        if (meetingOf(gap, *edgeOf(index.map(), {line})) != Meeting::None)
            return std::nullopt;
    return Linedef{.start = *index.nearestVertex(gap.from), .end = *index.nearestVertex(gap.to)};
}

Result<> close(Document& document, SectorId sector, const EditDefaults& defaults) {
    Transaction edit(document, "Close sector");
    const Gaps gaps = gapsOf(edit.index(), sector);
    if (gaps.ends.empty())
        return {};
    Remodelling remodelling(edit, defaults);
    if (const auto wall = missingWall(edit.index(), gaps))
        remodelling.assign({edit.add(*wall)}, sector);
    else
        for (const auto& [side, space] : straySides(edit.index(), sector, gaps))
            remodelling.assign(side, space);
    if (!remodelling.finish() || !gapsOf(edit.index(), sector).ends.empty())
        return fail("sector {} cannot be closed without guessing; redraw the lines at its gaps", sector.index);
    return edit.commit();
}

Result<> stitch(Document& document, LinedefId line, LinedefId other, const EditDefaults& defaults) {
    Transaction edit(document, "Stitch lines");
    const auto stillMeet = [&] {
        const auto a = edgeOf(edit.map(), {line});
        const auto b = edgeOf(edit.map(), {other});
        return a && b && meetingOf(*a, *b) != Meeting::None;
    };
    if (!stillMeet())
        return {};
    // Areas that overlap can be shared out only once all the lines around them are stitched.
    std::vector lines{line, other};
    for (const LinedefId own : {line, other})
        if (const Space sector = sectorOn(edit.map(), {own}))
            std::ranges::transform(edit.index().sidesOf(*sector), std::back_inserter(lines), &LineSide::line);
    sortUnique(lines);
    Remodelling remodelling(edit, defaults);
    Stitcher stitcher(remodelling);
    for (const LinedefId taken : lines) {
        for (const bool isBack : {false, true})
            stitcher.outlines().isRegular(sectorOn(edit.map(), {taken, isBack}));
        if (edgeOf(edit.map(), {taken}))
            stitcher.takeLine(taken, Shift::Still, false);
    }
    return stitchAndSettle(remodelling, stitcher, {})
        .and_then([&] { return remodelling.finish(); })
        .and_then([&]() -> Result<> {
            if (stillMeet())
                return fail("linedefs {} and {} cannot be stitched; move or delete one", line.index, other.index);
            return edit.commit();
        });
}

} // namespace

std::optional<Fix> closingFix(const MapIndex& index, SectorId sector) {
    const Gaps gaps = gapsOf(index, sector);
    const bool lacksWall = missingWall(index, gaps).has_value();
    if (!lacksWall && straySides(index, sector, gaps).empty())
        return std::nullopt;
    return Fix{lacksWall ? "Close the gap with a wall" : "Reassign the stray sides",
               [=](Document& document, const EditDefaults& defaults) { return close(document, sector, defaults); }};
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

Fix refacingFix(const MapIndex& index, std::vector<LinedefId> lines) {
    const bool deletes =
        std::ranges::any_of(lines, [&](LinedefId line) { return spacesBeside(index, line) == std::array<Space, 2>(); });
    return {deletes && lines.size() == 1 ? "Delete the line" : "Rebuild its sides",
            [lines = std::move(lines)](Document& document, const EditDefaults& defaults) {
                Transaction edit(document, "Fix");
                for (const LinedefId line : lines)
                    if (Result<> made = reface(edit, line, defaults); !made)
                        return made;
                return edit.commit();
            },
            deletes ? "linedef" : ""};
}

Fix weldingFix(VertexId vertex, VertexId onto) {
    return {"Weld the vertices", [=](Document& document, const EditDefaults& /*defaults*/) {
                Transaction edit(document, "Fix");
                weld(edit, vertex, onto);
                return edit.commit();
            }};
}

Fix stitchingFix(LinedefId line, LinedefId other) {
    return {"Stitch the lines",
            [=](Document& document, const EditDefaults& defaults) { return stitch(document, line, other, defaults); }};
}

} // namespace wadwright
