// Properties that depend on a position or a direction must be updated when elements are moved, rotated, mirrored or
// pasted.

#include "core/edit/operations/geometry/copy.h"
#include "core/edit/operations/geometry/paste.h"
#include "core/edit/operations/transform/move_selection.h"
#include "core/edit/operations/transform/rotate_things.h"
#include "core/edit/selection/edit_mode.h"
#include "tests/core/edit/edit_checks.h"
#include "tests/support/effects_map.h"
#include "tests/support/registry.h"

namespace wadwright::test {
namespace {

/// Returns sector fields for sloped planes and aligned flats. The planes' normals are not of unit length.
Fields slopedAndAligned() {
    return {{"floorplane_a", -0.25},  {"floorplane_b", 0.1},   {"floorplane_c", 1.0},    {"floorplane_d", 12.0},
            {"ceilingplane_a", 0.0},  {"ceilingplane_b", 0.2}, {"ceilingplane_c", -1.0}, {"ceilingplane_d", 200.0},
            {"xpanningfloor", 5.0},   {"ypanningfloor", -9.0}, {"xscalefloor", 2.0},     {"rotationfloor", 30.0},
            {"ypanningceiling", 11.0}};
}

Selection everythingIn(const Map& map) {
    return {.vertices = allOf(map, EditMode::Vertices).vertices, .things = allOf(map, EditMode::Things).things};
}

/// Returns the texture coordinates (x and y) and the height (z) that are drawn at a corner of a surface.
glm::vec3 drawnAt(const Scene& scene, SurfaceRef surface, glm::dvec2 corner) {
    const Batcher& batcher = scene.level().batcher();
    const Placement& placed = *batcher.find(surface.id());
    const auto vertices = batcher.vertices().read(placed.batch, placed.vertices);
    const LevelVertex& nearest = *std::ranges::min_element(vertices, {}, [&](const LevelVertex& vertex) {
        return glm::distance(glm::vec2(vertex.position), glm::vec2(corner));
    });
    return {nearest.uv, nearest.position.z};
}

float maxDifference(const Map& before, SurfaceRef old, const Map& after, SurfaceRef now, const Transform& transform) {
    static const auto project = EffectsMap().scene()->project();
    const Scene first(project, before, Strategy::Merged);
    const Scene second(project, after, Strategy::Merged);
    float largest = 0;
    for (const glm::dvec2 corner : {glm::dvec2(128, 0), {128, 128}, {256, 0}, {256, 128}})
        largest =
            std::max(largest, glm::distance(drawnAt(first, old, corner), drawnAt(second, now, transform(corner))));
    return largest;
}

/// Builds a map with polyobject 7, a line that slides it east, and a line that rotates it left.
struct PolyobjectMap : EffectsMap {
    PolyobjectMap(int anchor, int spot) : EffectsMap(MapFormat::Hexen) {
        builder.outline(box, {{16, 528}, {48, 528}, {48, 544}, {16, 544}});
        setSpecial({16, 528}, {48, 528}, 1, {7});
        setSpecial({48, 528}, {48, 544}, 8, {7, 16, 0, 64});
        setSpecial({0, 0}, {0, 128}, 2, {7, 16, 64});
        builder.thing(anchor, {32, 536}, 7);
        builder.thing(spot, {64, 64}, 7);
    }
    void setSpecial(glm::dvec2 from, glm::dvec2 to, int special, const std::array<int, 5>& args) {
        builder.line(from, to).special = special;
        builder.line(from, to).args = args;
    }
};

} // namespace

class CarryingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void slopesAndFlatAlignmentFollowATransform() {
        EffectsMap rooms;
        rooms[rooms.middle].fields = slopedAndAligned();
        const Transform away = Transform::move({1000, -77});
        for (const Transform& reorientation :
             {Transform{}, Transform::rotate({50, 20}, 180), Transform::rotate({50, 20}, 37),
              Transform::mirrorEastWest({9, 0}), Transform::mirrorNorthSouth({0, 9}), Transform::scale({3, 3}, {2, 2}),
              Transform::mirrorEastWest({}).then(Transform::rotate({}, 90))}) {
            const Transform transform = reorientation.then(away);
            TestDocument moved(rooms.map);
            VERIFY_OK(transformSelection(moved, everythingIn(rooms.map), transform));
            TestDocument pasted(rooms.map);
            const SectorId copy =
                unwrap(pasteMap(pasted, copySelection(pasted.index(), {.sectors = {rooms.middle}}), transform))
                    .sectors.at(0);
            for (const SurfacePart part : {SurfacePart::Floor, SurfacePart::Ceiling}) {
                const SurfaceRef flat{rooms.middle.index, part};
                QCOMPARE_LT(maxDifference(rooms.map, flat, moved.map(), flat, transform), 0.01F);
                QCOMPARE_LT(maxDifference(rooms.map, flat, pasted.map(), {copy.index, part}, transform), 0.01F);
            }
            QVERIFY(moved.map().sectors[rooms.west].fields.empty());
            QVERIFY(pasted.map().sectors[rooms.middle] == rooms[rooms.middle]);
        }
    }

    void aStretchKeepsTheHeightsOfASlope() {
        EffectsMap rooms;
        rooms[rooms.middle].fields = slopedAndAligned();
        rooms.map.things[rooms.builder.thing(9502, {64, 64}, 0)].args[0] = 45;
        TestDocument document(rooms.map);
        const Transform stretch = Transform::scale({}, {3, 0.5});
        VERIFY_OK(transformSelection(document, everythingIn(rooms.map), stretch));
        const SurfaceRef ceiling{rooms.middle.index, SurfacePart::Ceiling};
        QCOMPARE_LT(maxDifference(rooms.map, ceiling, document.map(), ceiling, stretch), 0.01F);
        QCOMPARE(document.map().things[{0}].args[0], 72);
    }

    void aSectorThatIsReshapedKeepsItsFields() {
        EffectsMap rooms;
        rooms[rooms.middle].fields = slopedAndAligned();
        TestDocument document(rooms.map);
        VERIFY_OK(transformSelection(document, {.sectors = {rooms.east}}, Transform::move({40, 0})));
        QVERIFY(document.map().sectors[rooms.middle] == rooms[rooms.middle]);
    }

    void aControlSectorFollowsTheSectorsThatShowIt() {
        EffectsMap rooms;
        rooms.control(160, {1, 1, 0, 255});
        rooms[rooms.box].fields = {{"ceilingplane_a", 0.1},
                                   {"ceilingplane_b", 0.0},
                                   {"ceilingplane_c", -1.0},
                                   {"ceilingplane_d", 40.0},
                                   {"xpanningceiling", 3.0}};
        TestDocument document(rooms.map);
        VERIFY_OK(transformSelection(document, {.sectors = {rooms.box}}, Transform::move({300, 10})));
        QVERIFY(document.map().sectors[rooms.box] == rooms[rooms.box]);
        const Transform move = Transform::move({-900, 13});
        VERIFY_OK(transformSelection(document, {.sectors = {rooms.west, rooms.middle, rooms.east}}, move));
        const SurfaceRef top{.element = rooms.middle.index, .floor3d = rooms.controlLine};
        QCOMPARE_LT(maxDifference(rooms.map, top, document.map(), top, move), 0.01F);
    }

    void scrollersAndWindsRotate() {
        EffectsMap rooms;
        rooms[rooms.west].fields = {{"xscrollfloor", 2.0}, {"ythrust", 0.5}};
        rooms[rooms.west].special = 1024 + 205; // The sector is secret, and scrolls east.
        rooms[rooms.east].special = 45;         // The sector has wind to the north.
        rooms.control(223, {1, 0, 0, 160, 128});
        TestDocument document(rooms.map);
        VERIFY_OK(transformSelection(document, {.sectors = {rooms.box}}, Transform::rotate({32, 544}, 90)));
        QCOMPARE(document.map().linedefs[rooms.controlLine].args, (std::array{1, 0, 0, 160, 128}));
        VERIFY_OK(transformSelection(document, everythingIn(rooms.map), Transform::rotate({}, 90)));
        QVERIFY(document.map().sectors[rooms.west].fields ==
                (Fields{{"xscrollfloor", 0.0}, {"ythrust", 0.0}, {"yscrollfloor", 2.0}, {"xthrust", -0.5}}));
        QCOMPARE(document.map().sectors[rooms.west].special, 1024 + 202);
        QCOMPARE(document.map().sectors[rooms.east].special, 51);
        QCOMPARE(document.map().linedefs[rooms.controlLine].args, (std::array{1, 0, 0, 128, 160}));
    }

    void aMirroredConveyorRunsTheMirroredWay() {
        EffectsMap rooms(MapFormat::Doom);
        rooms.control(252);
        rooms.map.linedefs[rooms.doorway].special = 224;
        rooms.builder.line({0, 0}, {0, 128}).special = 11;
        const auto vectorOf = [](const Map& map, int special) {
            const auto lines = allOf(map, EditMode::Lines).linedefs;
            const auto found =
                std::ranges::find(lines, special, [&](LinedefId id) { return map.linedefs[id].special; });
            const Edge edge = edgeOf(map, {lines.at(static_cast<std::size_t>(found - lines.begin()))}).value();
            return glm::dvec3(edge.to - edge.from, map.linedefs[*found].tag);
        };
        TestDocument document(rooms.map);
        VERIFY_OK(transformSelection(document, everythingIn(rooms.map), Transform::mirrorEastWest({})));
        QCOMPARE(vectorOf(document.map(), 252), glm::dvec3(0, 64, 1));
        QCOMPARE(vectorOf(document.map(), 224), vectorOf(rooms.map, 224));
        QCOMPARE(firstMapError(document.map()), "");
    }

    void aPolyobjectKeepsItsNumberAndMovesTheSameWay() {
        for (const int anchor : {3000, 9300}) {
            PolyobjectMap rooms(anchor, anchor + 1);
            const ThingId imp = rooms.builder.thing(3001, {32, 32}, 0);
            const LinedefId slides = rooms.builder.lineBetween({48, 528}, {48, 544});
            const LinedefId turns = rooms.builder.lineBetween({0, 0}, {0, 128});
            TestDocument document(rooms.map);
            VERIFY_OK(transformSelection(document, everythingIn(rooms.map), Transform::rotate({}, 90)));
            QCOMPARE(document.map().linedefs[slides].args, (std::array{7, 16, 64, 64, 0}));
            QCOMPARE(document.map().linedefs[turns].special, 2);
            VERIFY_OK(transformSelection(document, everythingIn(rooms.map), Transform::mirrorNorthSouth({})));
            QCOMPARE(document.map().linedefs[slides].args, (std::array{7, 16, 192, 64, 0}));
            QCOMPARE(document.map().linedefs[turns].special, 3);
            QCOMPARE(document.map().things[imp].angle, 270);
            QCOMPARE(firstMapError(document.map()), "");
            VERIFY_OK(rotateThings(document, {{0}, {1}, imp}, 135, Game::Doom));
            QCOMPARE(document.map().things[imp].angle, 45);
            QCOMPARE(document.map().things[{0}].angle, 7);
            QCOMPARE(document.map().things[{1}].angle, 7);
            VERIFY_ERROR(rotateThings(document, {{1}}, 45, Game::Doom), "number of a polyobject");

            const Selection pasted = unwrap(pasteMap(document, copySelection(document.index(), {.things = {{1}}}),
                                                     Transform::rotate({}, 90), {.game = Game::Hexen}));
            QCOMPARE(document.map().things[pasted.things.at(0)].angle, 7);
        }
    }

    void anglesThatAreParametersAreNotRotated() {
        EffectsMap rooms;
        for (const int type : {9801, 9812, 9834, 9076, 9840})
            rooms.builder.thing(type, {64, 64}, 35);
        TestDocument document(rooms.map);
        VERIFY_OK(transformSelection(document, everythingIn(rooms.map), Transform::rotate({}, 90)));
        for (const ThingId id : document.map().things.ids())
            QCOMPARE(document.map().things[id].angle, document.map().things[id].type == 9840 ? 125 : 35);
    }

    void aVertexSelectionIncludesItsVertexHeightThing() {
        EffectsMap rooms(MapFormat::Hexen);
        const ThingId height = rooms.builder.thing(1504, {384, 128});
        rooms.builder.thing(2011, {384, 128});
        const TestDocument document(rooms.map);
        QCOMPARE(withThingsInside(document.index(), {.vertices = {document.vertex({384, 128})}}).things,
                 std::vector{height});
    }
};

WADWRIGHT_TEST(CarryingTest);

} // namespace wadwright::test

#include "carrying_test.moc"
