// These tests cover slopes under height changes and splits, things on 3D floors, and fields that override an edit.

#include "core/edit/operations/builders/make_door.h"
#include "core/edit/operations/builders/make_stairs.h"
#include "core/edit/operations/geometry/draw_lines.h"
#include "core/edit/operations/geometry/place_on_3d_floor.h"
#include "core/edit/operations/surfaces/surface_edits.h"
#include "core/edit/operations/transform/move_selection.h"
#include "core/edit/properties/properties.h"
#include "core/edit/search/find_replace.h"
#include "core/geometry/sectors/sector_planes.h"
#include "core/map/dialect.h"
#include "core/map/things.h"
#include "tests/core/edit/edit_checks.h"
#include "tests/support/effects_map.h"
#include "tests/support/registry.h"

namespace wadwright::test {
namespace {

/// Returns the height of the floor or ceiling at the point, in thousandths of a map unit.
long slopedHeightAt(const Map& map, glm::dvec2 point, bool isCeiling = false) {
    const SectorGeometry geometry(map);
    const Planes planes = realPlanesOf(map, geometry, geometry.sectorAt(point).value());
    return std::lround(1000 * (isCeiling ? planes.ceiling : planes.floor).at(point));
}

/// Returns a 256 by 256 square of two triangular sectors. One shared vertex is 32 high by its zfloor field, and the
/// other is 64 high by a vertex height thing.
Map terrain() {
    MapBuilder builder;
    builder.map = emptyMap("MAP01", {MapFormat::Udmf, "zdoom"});
    builder.polygon({{0, 0}, {0, 256}, {256, 256}});
    builder.polygon({{0, 0}, {256, 256}, {256, 0}});
    builder.map.vertices[{0}].fields = {{"zfloor", 32.0}};
    builder.map.things[builder.thing(1504, {256, 256})].height = 64;
    return builder.map;
}

constexpr std::array<glm::dvec2, 5> terrainPoints{{{10, 100}, {30, 240}, {200, 230}, {100, 10}, {240, 200}}};

Field::Value whole(int number) {
    return std::int64_t{number};
}

} // namespace

class HeightsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPlaneEquationFollowsAHeightChange() {
        EffectsMap rooms;
        rooms[rooms.middle].fields = {{"floorplane_a", -0.25},  {"floorplane_b", 0.0},    {"floorplane_c", 1.0},
                                      {"floorplane_d", 32.0},   {"ceilingplane_a", 0.0},  {"ceilingplane_b", 0.6},
                                      {"ceilingplane_c", -0.8}, {"ceilingplane_d", 100.0}};
        const glm::dvec2 spot(200, 40);
        TestDocument document(rooms.map);
        VERIFY_OK(raiseSurfaces(document, {{rooms.middle.index, SurfacePart::Floor}}, 8));
        VERIFY_OK(changeProperty(document, rooms.middle, "heightceiling", whole(100)));
        VERIFY_OK(replaceMatches(document, unwrap(findInMap(document.index(), FindWhat::FloorHeight, "8")), "24"));
        QCOMPARE(slopedHeightAt(document.map(), spot), slopedHeightAt(rooms.map, spot) + 24'000);
        QCOMPARE(slopedHeightAt(document.map(), spot, true), slopedHeightAt(rooms.map, spot, true) - 28'000);
    }

    void aDoorClosesOnASlopeAndStairsAreLevel() {
        EffectsMap rooms;
        rooms[rooms.middle].fields = {
            {"floorplane_a", -0.25}, {"floorplane_b", 0.0}, {"floorplane_c", 1.0}, {"floorplane_d", 32.0}};
        rooms[rooms.east].floorHeight = 32;
        TestDocument document(rooms.map);
        VERIFY_OK(makeDoors(document, {rooms.middle}, 0, {}));
        QCOMPARE(slopedHeightAt(document.map(), {200, 40}, true), slopedHeightAt(rooms.map, {200, 40}));
        document.undo();
        VERIFY_OK(makeStairs(document, {rooms.middle}));
        QCOMPARE(slopedHeightAt(document.map(), {130, 40}), slopedHeightAt(document.map(), {140, 40}));
    }

    void aSlopeThingWithAnAbsoluteHeightFollowsAHeightChange() {
        EffectsMap rooms(MapFormat::Hexen);
        rooms.map.things[rooms.builder.thing(1500, {200, 64})].height = 40;
        TestDocument document(rooms.map);
        VERIFY_OK(raiseSurfaces(document,
                                {{rooms.middle.index, SurfacePart::Floor}, {rooms.west.index, SurfacePart::Floor}}, 8));
        QCOMPARE(document.map().things[{0}].height, 48);
    }

    void sharedVerticesAreRaisedOnce() {
        TestDocument document(terrain());
        VERIFY_OK(replaceMatches(document, unwrap(findInMap(document.index(), FindWhat::FloorHeight, "0")), "16"));
        for (const glm::dvec2 spot : terrainPoints)
            QCOMPARE(slopedHeightAt(document.map(), spot), slopedHeightAt(terrain(), spot) + 16'000);
        document.undo();
        VERIFY_OK(changeProperty(document, SectorId{1}, "heightfloor", whole(-8)));
        QCOMPARE(slopedHeightAt(document.map(), {240, 200}), slopedHeightAt(terrain(), {240, 200}) - 8'000);
        VERIFY_OK(changeProperty(document, SectorId{1}, "heightfloor", whole(0)));
        QVERIFY(sameElements(document.map(), terrain()));
    }

    void aTriangleKeepsItsSlopeWhenItIsCut() {
        const std::vector<std::function<void(TestDocument&)>> cuts{
            [](TestDocument& document) { std::ignore = unwrap(insertVertex(document, {64, 64})); },
            [](TestDocument& document) { document.drawOpenLines({{0, 160}, {256, 160}}); },
            [](TestDocument& document) { document.box({20, 200}, {60, 250}); },
            [](TestDocument& document) {
                document.drawOpenLines({{0, 0}, {64, 192}, {0, 256}});
                document.drawOpenLines({{64, 192}, {256, 256}});
            },
            [](TestDocument& document) {
                std::ignore = unwrap(insertVertex(document, {0, 128}));
                document.drawOpenLines({{0, 128}, {256, 256}});
            }};
        for (const auto& cut : cuts) {
            TestDocument document(terrain());
            cut(document);
            for (const glm::dvec2 spot : terrainPoints)
                QCOMPARE_LE(std::abs(slopedHeightAt(document.map(), spot) - slopedHeightAt(terrain(), spot)), 1);
        }
    }

    void aTriangleKeepsItsSlopeWhenItIsStitched() {
        TestDocument document(terrain());
        document.box({512, -256}, {768, 0});
        VERIFY_OK(transformSelection(document, {.sectors = {{0}, {1}}, .things = {{0}}}, Transform::move({512, 0})));
        QCOMPARE(slopedHeightAt(document.map(), {612, 10}), slopedHeightAt(terrain(), {100, 10}));
    }

    void aThingIsPlacedOnA3dFloorOrHungUnderIt() {
        EffectsMap rooms;
        rooms.control(160, {1, 1, 0, 255});
        rooms[rooms.middle].floorHeight = -16;
        const SectorGeometry geometry(rooms.map);
        const auto heightAt = [&](const Thing& model, bool hangs, glm::dvec3 target) {
            return placedAmong3dFloors(rooms.map, geometry, model, hangs, target, glm::dvec2(target)).height;
        };
        const Thing plain = thingOfType(2011, {});
        QCOMPARE(heightAt(plain, false, {200, 64, 47.99}), 64);
        QCOMPARE(heightAt(plain, false, {200, 64, 100}), 64);
        QCOMPARE(heightAt(plain, false, {200, 64, -16}), 0);
        QCOMPARE(heightAt(plain, true, {200, 64, 32.01}), 96);
        QCOMPARE(heightAt(plain, true, {200, 64, 128}), 0);
        // If the previous thing floated 10 units above the 3D floor, the next one floats 10 units above its own floor.
        QCOMPARE(heightAt({.position = {200, 64}, .height = 74}, false, {64, 64, 0}), 10);
    }

    void editingAnArgumentRemovesTheStringThatOverridesIt() {
        EffectsMap rooms;
        rooms.control(80).fields = {{"arg0str", std::string("Open")}};
        const ThingId light = rooms.builder.thing(9800, {64, 64});
        rooms.map.things[light].fields = {{"arg0str", std::string("#102030")}};
        const ThingId spawner = rooms.builder.thing(3001, {32, 64});
        rooms.map.things[spawner].special = 135;
        rooms.map.things[spawner].fields = {{"arg1str", std::string("Demon")}, {"scale", 2.0}, {"scalex", 3.0}};
        TestDocument document(rooms.map);
        const auto isNamed = [&] { return !document.map().linedefs[rooms.controlLine].fields.empty(); };

        VERIFY_OK(changeProperty(document, rooms.controlLine, "special", whole(226)));
        VERIFY_OK(changeProperty(document, rooms.controlLine, "arg1", whole(3)));
        QVERIFY(isNamed());
        VERIFY_OK(changeProperty(document, rooms.controlLine, "Arg0", whole(5)));
        QVERIFY(!isNamed() && document.undo() && isNamed());
        VERIFY_OK(replaceMatches(document, unwrap(findInMap(document.index(), FindWhat::LineSpecial, "226")), "12"));
        QVERIFY(!isNamed());

        VERIFY_OK(changeProperty(document, light, "arg1", whole(255)));
        QVERIFY(document.map().things[light].fields.empty());
        QCOMPARE(document.map().things[light].args, (std::array{0x10, 255, 0x30, 0, 0}));
        VERIFY_OK(changeProperty(document, spawner, "arg1", whole(8)));
        VERIFY_OK(changeProperty(document, spawner, "scale", 0.5));
        QVERIFY(document.map().things[spawner].fields == (Fields{{"scale", 0.5}}));
    }
};

WADWRIGHT_TEST(HeightsTest);

} // namespace wadwright::test

#include "heights_test.moc"
