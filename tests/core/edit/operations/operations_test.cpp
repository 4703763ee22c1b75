#include "core/edit/operations/builders/make_door.h"
#include "core/edit/operations/geometry/delete_and_dissolve.h"
#include "core/edit/operations/geometry/draw_lines.h"
#include "core/edit/operations/geometry/flip_lines.h"
#include "core/edit/operations/geometry/join_sectors.h"
#include "core/edit/properties/properties.h"
#include "core/map/things.h"
#include "tests/core/edit/edit_checks.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

namespace wadwright::test {
namespace {

constexpr SectorId west{0};
constexpr SectorId middle{1};
constexpr SectorId east{2};

/// Builds three rooms in a row, with a pillar in the first.
MapBuilder threeRooms() {
    MapBuilder builder;
    builder.box({0, 0}, {256, 128}, {.wallTexture = "WEST"});
    builder.box({256, 0}, {320, 128}, {.floor = 8, .wallTexture = "MIDDLE"});
    builder.box({320, 0}, {448, 128}, {.floor = 16, .wallTexture = "EAST"});
    builder.outline(west, {{64, 48}, {96, 48}, {96, 80}, {64, 80}}, "PILLAR");
    return builder;
}

} // namespace

class OperationsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDeletedSectorLeavesWalls() {
        TestDocument document(threeRooms().map);
        VERIFY_OK(deleteSelection(document, {.sectors = {middle}}));
        QCOMPARE(document.counts(), "12 12 2");
        QCOMPARE(document.textures({250, 64}), "- WEST -");
        QCOMPARE(document.textures({330, 64}), "- EAST -");
        VERIFY_OK(deleteSelection(document, {.sectors = {west, east, middle, east}}));
        QCOMPARE(document.counts(), "0 0 0");
    }

    void deletingALineMergesItsSectors() {
        TestDocument document(threeRooms().map);
        VERIFY_OK(deleteSelection(document, {.linedefs = {document.line({256, 64})}}));
        QCOMPARE(document.counts(), "12 13 2");
        QCOMPARE(document.sectorAt({300, 64}), west);
        VERIFY_OK(deleteSelection(document, {.linedefs = {document.line({64, 64})}}));
        QCOMPARE(document.sectorAt({80, 64}), west);
        VERIFY_OK(deleteSelection(document, {.linedefs = {document.line({448, 64})}}));
        QCOMPARE(document.counts(), "10 9 1");
    }

    void aDeletedCornerIsCutOff() {
        TestDocument document(threeRooms().map);
        VERIFY_OK(deleteSelection(document, {.vertices = {document.vertex({448, 0})}}));
        QCOMPARE(document.counts(), "11 13 3");
        QCOMPARE(document.areaAt({330, 100}), 128 * 64);
        VERIFY_OK(deleteSelection(document, {.vertices = document.index().verticesIn({{60, 40}, {100, 90}})}));
        QCOMPARE(document.counts(), "7 9 3");
    }

    void deletingBrokenLinesChangesNothingElse() {
        MapBuilder builder = threeRooms();
        const Linedef wall = builder.line({448, 0}, {448, 128});
        const Selection brokenLines{.linedefs = {builder.map.linedefs.add(wall),
                                                 builder.map.linedefs.add({.start = wall.start, .end = wall.start}),
                                                 builder.map.linedefs.add({.start = Ref<Vertex>::fromFile(99, 12)})}};
        TestDocument document(builder.map);
        VERIFY_OK(deleteSelection(document, brokenLines));
        QVERIFY(sameElements(document.map(), threeRooms().map));
    }

    void dissolvingLeavesNoHole() {
        TestDocument document(threeRooms().map);
        VERIFY_OK(dissolveSelection(document, {.vertices = {unwrap(insertVertex(document, {0, 16}))}}));
        QCOMPARE(document.counts(), "12 14 3");
        QCOMPARE(document.map().sidedefs[*sidedefOn(document.map(), document.side({4, 64}))].offset.x, 0);
        VERIFY_OK(dissolveSelection(document, {.linedefs = {document.line({448, 64})}}));
        QCOMPARE(document.counts(), "11 13 3");
        VERIFY_OK(dissolveSelection(document, {.sectors = {east}}));
        QCOMPARE(document.counts(), "11 12 2");
        QCOMPARE(document.sectorAt({330, 64}), middle);
    }

    void joinsAndMerges() {
        TestDocument document(threeRooms().map);
        VERIFY_ERROR(joinSectors(document, {west, west}), "at least two");
        VERIFY_OK(joinSectors(document, {east, west}));
        QCOMPARE(document.counts(), "12 14 2");
        QCOMPARE(document.sectorAt({8, 8}), east);
        VERIFY_OK(changeProperty(document, document.line({256, 64}), "special", 88.0));
        VERIFY_OK(mergeSectors(document, {middle, east}));
        QCOMPARE(document.counts(), "12 13 1");
    }

    void oneSidedLinesAreNotFlipped() {
        TestDocument document(threeRooms().map);
        VERIFY_ERROR(flipLines(document, {.linedefs = {document.line({0, 64})}}), "one-sided");
        VERIFY_OK(flipLines(document, {.sectors = {west}}));
        QVERIFY(document.side({250, 64}).isBack);
        QCOMPARE(document.textures({250, 64}), "WEST - WEST");
        QCOMPARE(document.counts(), "12 14 3");
    }

    void makesADoorInEachFormat() {
        for (const MapFormat format : {MapFormat::Doom, MapFormat::Hexen}) {
            Map map = threeRooms().map;
            map.format = format;
            TestDocument document(map);
            VERIFY_OK(makeDoors(document, {middle}));
            QCOMPARE(document.counts(), "12 14 3");
            QCOMPARE(document.map().sectors[middle].ceilingHeight, 8);
            for (const glm::dvec2 outside : {glm::dvec2(250, 64), {326, 64}}) {
                const Linedef& face = document.map().linedefs[document.line(outside)];
                QVERIFY(!document.side(outside).isBack && document.textures(outside).starts_with("BIGDOOR2 - "));
                QCOMPARE(face.special, format == MapFormat::Doom ? 1 : 12);
                QCOMPARE(face.otherFlagBits, format == MapFormat::Doom ? 0U : 0x600U);
            }
            QCOMPARE(document.textures({288, 4}), "- DOORTRAK -");
            QVERIFY(document.map().linedefs[document.line({288, 4})].flags.has(LineFlag::LowerUnpegged));
            VERIFY_ERROR(makeDoors(document, {document.box({0, 512}, {64, 576})}), "has no neighbouring sector");
        }
    }

    void aSharedSidedefIsUnsharedFirst() {
        MapBuilder builder = threeRooms();
        Linedef& north = builder.line({0, 128}, {256, 128});
        builder.map.sidedefs.remove(*north.front.id());
        north.front = builder.line({0, 0}, {0, 128}).front;
        TestDocument document(builder.map);
        VERIFY_OK(changeProperty(document, document.side({4, 64}), "texturemiddle", std::string("WEST")));
        QVERIFY(!document.canUndo());
        VERIFY_OK(changeProperty(document, document.side({4, 64}), "texturemiddle", std::string("NEW")));
        QCOMPARE(document.textures({4, 64}), "- NEW -");
        QCOMPARE(document.textures({128, 124}), "- WEST -");
        document.undo();
        VERIFY_OK(changeProperty(document, document.side({4, 64}), "texturemiddle", std::string("-")));
        QCOMPARE(document.textures({128, 124}), "- WEST -");
        document.undo();
        document.drawOpenLines({{0, 100}, {20, 0}});
        QCOMPARE(document.counts(), "14 17 4");
    }

    void propertiesUseTheirUdmfNames() {
        Map map = threeRooms().map;
        const ThingId thing = map.things.add(thingOfType(1, {8, 8}));
        TestDocument doom(map);
        VERIFY_OK(changeProperty(doom, thing, "Skill1", false));
        QVERIFY(propertyOf(doom.map(), thing, "skill2") == Field::Value(false));
        QVERIFY(propertyOf(doom.map(), LinedefId{0}, "sideback") == Field::Value(std::int64_t{-1}));
        VERIFY_ERROR(changeProperty(doom, west, "gravity", 0.5), "sector 0 has no property \"gravity\"");
        VERIFY_ERROR(changeProperty(doom, west, "lightlevel", std::string("x")), "lightlevel must be a whole number");
        VERIFY_ERROR(changeProperty(doom, LinedefId{0}, "v1", 99.0), "the number of a vertex");
        VERIFY_ERROR(changeProperty(doom, LineSide{LinedefId{0}, true}, "offsetx", 1.0), "no back side");
        VERIFY_ERROR(changeElements(doom, "Tag", std::vector{west, east}, [](Sector& sector) { sector.tag = 70000; }),
                     "id is 70000");
        QCOMPARE(doom.stepCount(), 1U);

        map.format = MapFormat::Udmf;
        TestDocument udmf(map);
        VERIFY_OK(changeProperty(udmf, west, "Gravity", 0.5));
        QCOMPARE(propertyNames(udmf.map(), west).back(), "gravity");
        QVERIFY(propertyOf(udmf.map(), west, "gravity") == Field::Value(0.5));
        VERIFY_ERROR(changeProperty(udmf, west, "a = 1; b", true), "is not a valid field name");
        VERIFY_OK(changeProperty(udmf, west, "gravity", std::nullopt));
        QVERIFY(sameElements(udmf.map(), map));
    }
};

WADWRIGHT_TEST(OperationsTest);

} // namespace wadwright::test

#include "operations_test.moc"
