#include "core/edit/index/sector_outlines.h"
#include "core/edit/operations/builders/make_door.h"
#include "core/edit/operations/geometry/add_thing.h"
#include "core/edit/operations/geometry/delete_and_dissolve.h"
#include "core/edit/operations/geometry/draw_lines.h"
#include "core/edit/operations/geometry/shapes.h"
#include "core/edit/properties/properties.h"
#include "tests/core/edit/edit_checks.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

namespace wadwright::test {
namespace {

Map stoneRoom() {
    MapBuilder builder;
    builder.box({0, 0}, {256, 256}, {.floor = 24, .light = 96, .tag = 7, .special = 9, .wallTexture = "STONE"});
    return builder.map;
}

double offsetAt(const TestDocument& document, glm::dvec2 point) {
    return document.map().sidedefs[sidedefOn(document.map(), document.side(point)).value()].offset.x;
}

} // namespace

class DrawingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTinySquareIsTheSameAtAnyPositionAndWinding() {
        for (const glm::dvec2 corner : {glm::dvec2(0, 0), {-17732, 16008}, {32763, -32768}}) {
            TestDocument clockwise;
            TestDocument counter;
            std::vector<glm::dvec2> points = rectanglePoints(corner, corner + 4.0);
            clockwise.drawShape(points);
            std::reverse(points.begin() + 1, points.end());
            counter.drawShape(points);
            QCOMPARE(clockwise.counts(), "4 4 1");
            QCOMPARE(clockwise.areaAt(corner + 2.0), 16);
            QCOMPARE(clockwise.textures(corner + glm::dvec2(1, 2)), "- STARTAN2 -");
            QVERIFY(sameElements(clockwise.map(), counter.map()));
        }
    }

    void aRoomDrawnOnAWallCopiesItsNeighboursProperties() {
        TestDocument document(stoneRoom());
        const SectorId room = document.box({256, 64}, {384, 192});
        const Sector& added = document.map().sectors[room];
        QCOMPARE(document.counts(), "8 9 2");
        QVERIFY(added.floorHeight == 24 && added.light == 96 && added.tag == 0 && added.special == 0);
        QCOMPARE(document.textures({380, 128}), "- STONE -");
        QCOMPARE(document.textures({250, 128}), "STONE - STONE");
        QCOMPARE(document.textures({260, 128}), "STONE - STONE");
        QCOMPARE(offsetAt(document, {250, 128}), 64);
        QCOMPARE(offsetAt(document, {250, 32}), 192);
    }

    void aLineAcrossARoomSplitsIt() {
        TestDocument document(stoneRoom());
        const Selection made = document.drawOpenLines({{64, 0}, {64, 256}});
        QCOMPARE(document.counts(), "6 7 2");
        QCOMPARE(document.sectorAt({128, 128}), SectorId{0});
        QCOMPARE(made.sectors, std::vector{document.sectorAt({32, 128}).value()});
        QVERIFY(document.map().sectors[made.sectors[0]] == document.map().sectors[SectorId{0}]);

        document.drawOpenLines({{0, 128}, {256, 128}});
        QCOMPARE(document.counts(), "9 12 4");
        QCOMPARE(offsetAt(document, {60, 64}), 128);
        QCOMPARE(offsetAt(document, {68, 192}), 128);
    }

    void aLineChangesOnlyWhatItCrossesBesideAVoidIsland() {
        // The void island borders the inner sector on its west side, and the outer sector on its other sides.
        MapBuilder builder;
        const SectorId outer = builder.box({0, 0}, {512, 512});
        builder.outline(outer, {{64, 64}, {128, 64}, {192, 64}, {192, 192}, {128, 192}, {64, 192}});
        const SectorId inner = builder.box({64, 64}, {128, 192}, {.floor = 16});
        for (const double x : {32, 300}) {
            TestDocument document(builder.map);
            document.drawOpenLines({{x, 0}, {x, 512}});
            QCOMPARE(document.counts(), "12 14 3");
            QCOMPARE(document.sectorAt({100, 100}), inner);
            QCOMPARE(document.index().sidesOf(inner), MapIndex(builder.map).sidesOf(inner));
            QVERIFY(!document.sectorAt({150, 100}));
        }
    }

    void aRoomWithAPillarIsSplitOnlyByTheSecondLine() {
        MapBuilder builder;
        builder.outline(builder.box({0, 0}, {256, 256}), {{96, 96}, {160, 96}, {160, 160}, {96, 160}});
        TestDocument document(builder.map);
        document.drawOpenLines({{0, 0}, {96, 96}});
        QCOMPARE(document.counts(), "8 9 1");
        document.drawOpenLines({{160, 160}, {256, 256}});
        QCOMPARE(document.counts(), "8 10 2");
        QVERIFY(document.drawShape(rectanglePoints({0, 0}, {256, 256})).sectors.empty());
        QCOMPARE(document.stepCount(), 2U);
        document.box({96, 96}, {160, 160});
        QCOMPARE(document.counts(), "8 10 3");
    }

    void shapesNestAndOverlap() {
        TestDocument document(stoneRoom());
        document.box({96, 96}, {128, 128});
        document.box({16, 16}, {200, 200});
        QCOMPARE(document.areaAt({20, 20}), 184 * 184 - 32 * 32);
        QCOMPARE(document.sectorAt({8, 8}), SectorId{0});
        document.box({224, 224}, {320, 320});
        QCOMPARE(document.counts(), "18 20 5");
        document.box({-64, -64}, {512, 512});
        QCOMPARE(document.counts(), "22 24 6");
        QCOMPARE(document.drawShape({{400, 0}, {464, 64}, {464, 0}, {400, 64}}).sectors.size(), 2U);
        QCOMPARE(document.counts(), "27 30 8");
    }

    void aCourtyardOutsideTheShapeStaysVoid() {
        TestDocument document;
        document.drawShape({{0, 0}, {0, 192}, {192, 192}, {192, 128}, {64, 128}, {64, 64}, {192, 64}, {192, 0}});
        document.box({128, 64}, {192, 128});
        QVERIFY(!document.sectorAt({96, 96}));
        QCOMPARE(document.counts(), "10 12 2");
    }

    void openLinesMakeARoomWhenTheyCloseOne() {
        TestDocument document;
        document.drawOpenLines({{0, 0}, {64, 0}, {64, 64}});
        QCOMPARE(document.counts(), "3 2 0");
        document.drawOpenLines({{64, 64}, {0, 64}, {0, 0}});
        QCOMPARE(document.counts(), "4 4 1");
        document.drawOpenLines({{64, 16}, {512, 16}, {512, 48}, {64, 48}});
        QCOMPARE(document.counts(), "8 9 2");
    }

    void drawingAcrossTheGapClosesAnUnclosedSector() {
        TestDocument document(stoneRoom());
        const LinedefId wall = document.line({256, 128});
        Transaction breach(document, "Breach");
        breach.remove(sidedefOn(document.map(), {wall}).value());
        breach.remove(wall);
        VERIFY_OK(breach.commit());
        QVERIFY(!isClosed(document.index(), SectorId{0}));
        const SectorId platform = document.box({32, 32}, {64, 64});
        QCOMPARE(document.map().sectors[platform].floorHeight, 24);
        document.drawOpenLines({{256, 0}, {320, 128}, {256, 256}});
        QCOMPARE(document.counts(), "9 9 2");
        QCOMPARE(document.sectorAt({300, 128}), SectorId{0});
    }

    void intersectionsAreRoundedInDoomAndExactInUdmf() {
        for (const MapFormat format : {MapFormat::Doom, MapFormat::Udmf}) {
            TestDocument document({.format = format});
            document.drawShape({{0, 0}, {0, 100}, {400, 0}});
            document.drawOpenLines({{101, 0}, {101, 200}});
            QCOMPARE(document.counts(), "6 7 2");
            QCOMPARE(document.map().vertices[document.vertex({101, 75})].position.y,
                     format == MapFormat::Doom ? 75 : 74.75);
        }
    }

    void refusesWhatCannotBeDrawn() {
        TestDocument document(stoneRoom());
        VERIFY_ERROR(drawLines(document, {{0, 0}, {40000, 0}}, Path::Open), "x is 40000");
        VERIFY_ERROR(drawLines(document, {{0, 0}, {0, std::nan("")}}, Path::Open), "y is");
        VERIFY_ERROR(drawLines(document, {{5, 5}, {5.2, 5}}, Path::Closed), "two different points");
        VERIFY_ERROR(addThing(document, thingOfType(1, {0, -40000})), "y is -40000");
        QVERIFY(sameElements(document.map(), stoneRoom()));
    }

    void splitsALineAndDrawsAnEllipse() {
        TestDocument document;
        document.drawShape({{0, 0}, {0, 9}, {9, 0}});
        VERIFY_OK(splitLineAt(document, document.line({5, 5}), {5, 5}));
        QCOMPARE(document.counts(), "4 4 1");
        document.drawShape(ellipsePoints({100, 0}, {500, 200}, 32));
        QCOMPARE(document.counts(), "36 36 2");
        QCOMPARE_LT(std::abs(document.areaAt({300, 100}) / (16 * 200 * 100 * std::sin(M_PI / 16)) - 1), 0.01);
    }

    void runsTheManualsScript() {
        TestDocument document;
        Transaction script(document, "Script");
        document.drawShape({{0, 0}, {0, 256}, {256, 256}, {256, 0}});
        document.drawShape({{256, 64}, {256, 192}, {272, 192}, {272, 64}});
        document.drawOpenLines({{128, 0}, {128, 256}});
        VERIFY_OK(makeDoors(document, {document.sectorAt({264, 128}).value()}));
        VERIFY_OK(changeProperty(document, document.sectorAt({64, 64}).value(), "heightfloor", 8.0));
        VERIFY_OK(changeProperty(document, document.line({0, 128}), "special", 11.0));
        const ThingId player = unwrap(addThing(document, thingOfType(1, {64, 128})));
        VERIFY_OK(deleteSelection(document, {.things = {player}}));
        QVERIFY(document.undo());
        VERIFY_OK(script.commit());

        QCOMPARE(document.counts(), "10 12 3");
        QCOMPARE(document.stepCount(), 1U);
        QCOMPARE(document.map().sectors[document.sectorAt({64, 64}).value()].floorHeight, 8);
        QCOMPARE(document.map().sectors[document.sectorAt({192, 64}).value()].floorHeight, 0);
        QCOMPARE(document.textures({124, 64}), "STARTAN2 - STARTAN2");
        QCOMPARE(document.map().linedefs[document.line({0, 128})].special, 11);
        MapBuilder expected;
        const ThingId onAllSkills = expected.thing(1, {64, 128});
        QVERIFY(document.map().things.find(player) == expected.map.things[onAllSkills]);

        QCOMPARE(document.map().sectors[document.box({272, 0}, {512, 256})].ceilingHeight, 128);
        QCOMPARE(document.textures({500, 128}), "- STARTAN2 -");
    }
};

WADWRIGHT_TEST(DrawingTest);

} // namespace wadwright::test

#include "drawing_test.moc"
