// Slopes through changes of height and splits, things on 3D floors, and fields that override an edit.

#include "core/edit/drawing.h"
#include "core/edit/finding.h"
#include "core/edit/make_door.h"
#include "core/edit/make_stairs.h"
#include "core/edit/moving.h"
#include "core/edit/properties.h"
#include "core/edit/slab_placing.h"
#include "core/edit/surface_edits.h"
#include "core/geometry/sector_space.h"
#include "core/map/dialect.h"
#include "core/map/things.h"
#include "tests/core/edit/edit_checks.h"
#include "tests/support/effects_map.h"
#include "tests/support/registry.h"

namespace wadwright::test {
namespace {

/// In thousandths.
long slopedHeightAt(const Map& map, glm::dvec2 point, bool isCeiling = false) {
    const FloorPlan plan(map);
    const Planes planes = realPlanesOf(map, plan, plan.sectorAt(point).value());
    return std::lround(1000 * (isCeiling ? planes.ceiling : planes.floor).at(point));
}

/// Two triangles that make a square of 256. Their shared corners are 32 and 64 high, one of them by a thing.
Map terrain() {
    MapBuilder builder;
    builder.map = emptyMap("MAP01", {MapFormat::Udmf, "zdoom"});
    builder.polygon({{0, 0}, {0, 256}, {256, 256}});
    builder.polygon({{0, 0}, {256, 256}, {256, 0}});
    builder.map.vertices[{0}].fields = {{"zfloor", 32.0}};
    builder.map.things[builder.thing(1504, {256, 256})].height = 64;
    return builder.map;
}

constexpr std::array<glm::dvec2, 5> terrainSpots{{{10, 100}, {30, 240}, {200, 230}, {100, 10}, {240, 200}}};

Field::Value whole(int number) {
    return std::int64_t{number};
}

} // namespace

class HeightsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPlaneEquationRidesOnItsHeight() {
        EffectsMap rooms;
        rooms[rooms.middle].fields = {{"floorplane_a", -0.25},  {"floorplane_b", 0.0},    {"floorplane_c", 1.0},
                                      {"floorplane_d", 32.0},   {"ceilingplane_a", 0.0},  {"ceilingplane_b", 0.6},
                                      {"ceilingplane_c", -0.8}, {"ceilingplane_d", 100.0}};
        const glm::dvec2 spot(200, 40);
        Sketch sketch(rooms.map);
        VERIFY_OK(raiseSurfaces(sketch, {{rooms.middle.index, SurfacePart::Floor}}, 8));
        VERIFY_OK(changeProperty(sketch, rooms.middle, "heightceiling", whole(100)));
        VERIFY_OK(replaceMatches(sketch, must(findInMap(sketch.index(), FindWhat::FloorHeight, "8")), "24"));
        QCOMPARE(slopedHeightAt(sketch.map(), spot), slopedHeightAt(rooms.map, spot) + 24'000);
        QCOMPARE(slopedHeightAt(sketch.map(), spot, true), slopedHeightAt(rooms.map, spot, true) - 28'000);
    }

    void aDoorShutsOnASlopeAndStairsAreLevel() {
        EffectsMap rooms;
        rooms[rooms.middle].fields = {
            {"floorplane_a", -0.25}, {"floorplane_b", 0.0}, {"floorplane_c", 1.0}, {"floorplane_d", 32.0}};
        rooms[rooms.east].floorHeight = 32;
        Sketch sketch(rooms.map);
        VERIFY_OK(makeDoors(sketch, {rooms.middle}, 0, {}));
        QCOMPARE(slopedHeightAt(sketch.map(), {200, 40}, true), slopedHeightAt(rooms.map, {200, 40}));
        sketch.undo();
        VERIFY_OK(makeStairs(sketch, {rooms.middle}));
        QCOMPARE(slopedHeightAt(sketch.map(), {130, 40}), slopedHeightAt(sketch.map(), {140, 40}));
    }

    void aSlopeThingWithAnAbsoluteHeightRidesToo() {
        EffectsMap rooms(MapFormat::Hexen);
        rooms.map.things[rooms.builder.thing(1500, {200, 64})].height = 40;
        Sketch sketch(rooms.map);
        VERIFY_OK(raiseSurfaces(sketch,
                                {{rooms.middle.index, SurfacePart::Floor}, {rooms.west.index, SurfacePart::Floor}}, 8));
        QCOMPARE(sketch.map().things[{0}].height, 48);
    }

    void sharedCornersRiseOnce() {
        Sketch sketch(terrain());
        VERIFY_OK(replaceMatches(sketch, must(findInMap(sketch.index(), FindWhat::FloorHeight, "0")), "16"));
        for (const glm::dvec2 spot : terrainSpots)
            QCOMPARE(slopedHeightAt(sketch.map(), spot), slopedHeightAt(terrain(), spot) + 16'000);
        sketch.undo();
        VERIFY_OK(changeProperty(sketch, SectorId{1}, "heightfloor", whole(-8)));
        QCOMPARE(slopedHeightAt(sketch.map(), {240, 200}), slopedHeightAt(terrain(), {240, 200}) - 8'000);
        VERIFY_OK(changeProperty(sketch, SectorId{1}, "heightfloor", whole(0)));
        QVERIFY(sameElements(sketch.map(), terrain()));
    }

    void aTriangleKeepsItsSlopeWhenItIsCut() {
        const std::vector<std::function<void(Sketch&)>> cuts{
            [](Sketch& sketch) { std::ignore = must(insertVertex(sketch, {64, 64})); },
            [](Sketch& sketch) { sketch.lines({{0, 160}, {256, 160}}); },
            [](Sketch& sketch) { sketch.box({20, 200}, {60, 250}); },
            [](Sketch& sketch) {
                sketch.lines({{0, 0}, {64, 192}, {0, 256}});
                sketch.lines({{64, 192}, {256, 256}});
            },
            [](Sketch& sketch) {
                std::ignore = must(insertVertex(sketch, {0, 128}));
                sketch.lines({{0, 128}, {256, 256}});
            }};
        for (const auto& cut : cuts) {
            Sketch sketch(terrain());
            cut(sketch);
            for (const glm::dvec2 spot : terrainSpots)
                QCOMPARE_LE(std::abs(slopedHeightAt(sketch.map(), spot) - slopedHeightAt(terrain(), spot)), 1);
        }
    }

    void aTriangleKeepsItsSlopeWhenItIsWelded() {
        Sketch sketch(terrain());
        sketch.box({512, -256}, {768, 0});
        VERIFY_OK(transformSelection(sketch, {.sectors = {{0}, {1}}, .things = {{0}}}, Transform::move({512, 0})));
        QCOMPARE(slopedHeightAt(sketch.map(), {612, 10}), slopedHeightAt(terrain(), {100, 10}));
    }

    void aThingIsPlacedOnA3dFloorOrHungUnderIt() {
        EffectsMap rooms;
        rooms.control(160, {1, 1, 0, 255});
        rooms[rooms.middle].floorHeight = -16;
        const FloorPlan plan(rooms.map);
        const auto heightAt = [&](const Thing& model, bool hangs, glm::dvec3 aimed) {
            return placedAmongSlabs(rooms.map, plan, model, hangs, aimed, glm::dvec2(aimed)).height;
        };
        const Thing plain = thingOfType(2011, {});
        QCOMPARE(heightAt(plain, false, {200, 64, 47.99}), 64);
        QCOMPARE(heightAt(plain, false, {200, 64, 100}), 64);
        QCOMPARE(heightAt(plain, false, {200, 64, -16}), 0);
        QCOMPARE(heightAt(plain, true, {200, 64, 32.01}), 96);
        QCOMPARE(heightAt(plain, true, {200, 64, 128}), 0);
        // After one that floated 10 over the 3D floor, the next floats 10 over its own.
        QCOMPARE(heightAt({.position = {200, 64}, .height = 74}, false, {64, 64, 0}), 10);
    }

    void aNameDoesNotDefeatAnEditedArgument() {
        EffectsMap rooms;
        rooms.control(80).fields = {{"arg0str", std::string("Open")}};
        const ThingId light = rooms.builder.thing(9800, {64, 64});
        rooms.map.things[light].fields = {{"arg0str", std::string("#102030")}};
        const ThingId spawner = rooms.builder.thing(3001, {32, 64});
        rooms.map.things[spawner].special = 135;
        rooms.map.things[spawner].fields = {{"arg1str", std::string("Demon")}, {"scale", 2.0}, {"scalex", 3.0}};
        Sketch sketch(rooms.map);
        const auto isNamed = [&] { return !sketch.map().linedefs[rooms.controlLine].fields.empty(); };

        VERIFY_OK(changeProperty(sketch, rooms.controlLine, "special", whole(226)));
        VERIFY_OK(changeProperty(sketch, rooms.controlLine, "arg1", whole(3)));
        QVERIFY(isNamed());
        VERIFY_OK(changeProperty(sketch, rooms.controlLine, "Arg0", whole(5)));
        QVERIFY(!isNamed() && sketch.undo() && isNamed());
        VERIFY_OK(replaceMatches(sketch, must(findInMap(sketch.index(), FindWhat::LineSpecial, "226")), "12"));
        QVERIFY(!isNamed());

        VERIFY_OK(changeProperty(sketch, light, "arg1", whole(255)));
        QVERIFY(sketch.map().things[light].fields.empty());
        QCOMPARE(sketch.map().things[light].args, (std::array{0x10, 255, 0x30, 0, 0}));
        VERIFY_OK(changeProperty(sketch, spawner, "arg1", whole(8)));
        VERIFY_OK(changeProperty(sketch, spawner, "scale", 0.5));
        QVERIFY(sketch.map().things[spawner].fields == (Fields{{"scale", 0.5}}));
    }
};

WADWRIGHT_TEST(HeightsTest);

} // namespace wadwright::test

#include "heights_test.moc"
