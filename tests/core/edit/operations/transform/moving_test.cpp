#include "core/edit/operations/geometry/copy.h"
#include "core/edit/operations/geometry/delete_and_dissolve.h"
#include "core/edit/operations/geometry/paste.h"
#include "core/edit/operations/transform/move_selection.h"
#include "core/game/target_engine.h"
#include "core/game_tables/load_tables.h"
#include "core/map/dialect.h"
#include "tests/core/edit/edit_checks.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

namespace wadwright::test {
namespace {

constexpr SectorId westRoom{0};
constexpr SectorId eastRoom{1};

/// Builds two rooms with void between them, and a pillar in the first.
MapBuilder twoRooms() {
    MapBuilder builder;
    builder.box({0, 0}, {256, 256}, {.wallTexture = "WEST"});
    builder.box({320, 0}, {576, 256}, {.floor = 16, .wallTexture = "EAST"});
    builder.outline(westRoom, {{64, 64}, {96, 64}, {96, 96}, {64, 96}}, "PILLAR");
    return builder;
}

Result<> move(TestDocument& document, const Selection& selection, glm::dvec2 by) {
    return transformSelection(document, selection, Transform::move(by));
}

Selection pillarIn(const TestDocument& document) {
    return {.vertices = document.index().verticesIn({{60, 60}, {100, 100}})};
}

constexpr double westArea = 256 * 256 - 32 * 32;

} // namespace

class MovingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void roomsThatMeetShareALine() {
        TestDocument document(twoRooms().map);
        VERIFY_OK(move(document, {.sectors = {eastRoom}}, {-64, 0}));
        QCOMPARE(document.counts(), "10 11 2");
        QCOMPARE(document.textures({250, 128}), "WEST - WEST");
        QCOMPARE(document.textures({260, 128}), "EAST - EAST");
        document.undo();
        VERIFY_OK(move(document, {.sectors = {eastRoom}}, {-64, 100}));
        QCOMPARE(document.counts(), "12 13 2");
    }

    void aMovedSectorReplacesWhatItOverlaps() {
        TestDocument document(twoRooms().map);
        VERIFY_OK(move(document, {.sectors = {eastRoom}}, {-128, 128}));
        QCOMPARE(document.counts(), "14 16 2");
        QCOMPARE(document.sectorAt({224, 200}), eastRoom);
        QCOMPARE(document.areaAt({8, 8}), westArea - 64 * 128);
        document.undo();
        VERIFY_OK(move(document, {.vertices = {document.vertex({256, 256})}}, {144, -56}));
        QCOMPARE(document.sectorAt({380, 195}), westRoom);
        QCOMPARE(document.sectorAt({500, 128}), eastRoom);
        QCOMPARE(firstMapError(document.map()), "");
    }

    void aVertexStitchesToAVertexAndToALine() {
        TestDocument document(twoRooms().map);
        VERIFY_OK(move(document, {.vertices = {document.vertex({256, 256})}}, {64, -56}));
        QCOMPARE(document.counts(), "12 13 2");
        VERIFY_OK(move(document, {.vertices = {document.vertex({256, 0})}}, {64, 0}));
        QCOMPARE(document.counts(), "11 12 2");
        VERIFY_OK(move(document, {.vertices = {document.vertex({576, 0})}}, {0, 256}));
        QCOMPARE(document.counts(), "10 11 2");
    }

    void aSectorSqueezedToZeroAreaIsRemoved() {
        MapBuilder builder = twoRooms();
        builder.box({256, 0}, {320, 256});
        TestDocument document(builder.map);
        VERIFY_OK(move(document, {.linedefs = {document.line({320, 128})}}, {-64, 0}));
        QCOMPARE(document.counts(), "10 11 2");
        QCOMPARE(document.textures({260, 128}), "EAST - EAST");
    }

    void movedIslandsJoinTheSurroundingSector() {
        TestDocument document(twoRooms().map);
        VERIFY_OK(move(document, pillarIn(document), {320, 0}));
        QCOMPARE(document.counts(), "12 12 2");
        QCOMPARE(document.areaAt({330, 8}), westArea);
        document.undo();
        VERIFY_OK(move(document, pillarIn(document), {176, 0}));
        QCOMPARE(document.counts(), "12 12 2");
        QCOMPARE(document.areaAt({8, 8}), 256 * 256 - 16 * 32);
        document.undo();

        document.drawOpenLines({{128, 0}, {128, 256}});
        VERIFY_OK(move(document, {.linedefs = {document.line({128, 128})}}, {-96, 0}));
        QCOMPARE(document.counts(), "14 15 3");
        QCOMPARE(document.areaAt({8, 8}), 32 * 256);
    }

    void aCourtyardThatLandsAroundAPillarIsPartOfThePillarsRoom() {
        MapBuilder builder = twoRooms();
        const SectorId ring = builder.box({32, 544}, {128, 640});
        builder.outline(ring, {{48, 560}, {112, 560}, {112, 624}, {48, 624}});
        TestDocument document(builder.map);
        VERIFY_OK(move(document, {.sectors = {ring}}, {0, -512}));
        QCOMPARE(document.counts(), "20 20 3");
        QCOMPARE(document.sectorAt({56, 56}), westRoom);
    }

    void anAlcoveThatIsPushedThroughItsOpeningBecomesANotch() {
        TestDocument document;
        document.box({0, 0}, {128, 128});
        document.drawShape({{0, 0}, {128, 0}, {64, -32}});
        VERIFY_OK(move(document, {.vertices = {document.vertex({64, -32})}}, {0, 64}));
        QCOMPARE(document.counts(), "5 5 1");
        QCOMPARE(document.areaAt({64, 64}), 128 * 128 - 64 * 32);
    }

    void aRoomThatIsTurnedInsideOutStaysARoom() {
        TestDocument document;
        document.drawShape({{0, 0}, {32, 64}, {64, 0}});
        VERIFY_OK(move(document, {.vertices = {document.vertex({32, 64})}}, {0, -128}));
        QCOMPARE(document.counts(), "3 3 1");
        QCOMPARE(document.areaAt({32, -8}), 32 * 64);
    }

    void mirrorsRotatesAndScales() {
        MapBuilder builder = twoRooms();
        const ThingId thing = builder.thing(1, {32, 200}, 45);
        builder.thing(2, {400, 200});
        TestDocument document(builder.map);
        const Selection room = withThingsInside(document.index(), {.sectors = {westRoom}});
        QCOMPARE(room.things, std::vector{thing});
        VERIFY_OK(transformSelection(document, room, Transform::mirrorEastWest({128, 128})));
        QCOMPARE(document.counts(), "12 12 2");
        QCOMPARE(document.textures({196, 80}), "- PILLAR -");
        QCOMPARE(document.map().things[thing].angle, 135);
        VERIFY_OK(transformSelection(document, room, Transform::rotate({128, 128}, 90)));
        QCOMPARE(document.map().things[thing].position, glm::dvec2(56, 224));
        QCOMPARE(document.map().things[thing].angle, 225);
        VERIFY_OK(transformSelection(document, room, Transform::scale({0, 0}, {0.5, 1})));
        QCOMPARE(document.areaAt({8, 8}), westArea / 2);
        VERIFY_ERROR(transformSelection(document, room, Transform::scale({0, 0}, {0, 1})), "scaled to zero size");
        QCOMPARE(document.stepName(0) + document.stepName(1) + document.stepName(2), "MirrorRotateScale");
    }

    void aDragIsPreviewedAndCommitsAsOneStepOrNone() {
        TestDocument document(twoRooms().map);
        std::vector<double> seen;
        const VertexId corner = document.vertex({576, 0});
        const auto subscription =
            document.listen([&](const ChangeSet&) { seen.push_back(document.map().vertices[corner].position.x); });
        for (const bool release : {false, true}) {
            QVERIFY(sameElements(document.map(), twoRooms().map));
            Drag drag(document, {.sectors = {eastRoom}});
            VERIFY_OK(drag.preview(Transform::move({-200, 0})));
            VERIFY_OK(drag.preview(Transform::move({-64, 0})));
            VERIFY_ERROR(drag.preview(Transform::move({40000, 0})), "x is");
            QCOMPARE(document.map().linedefs.size(), 12U);
            if (release)
                VERIFY_OK(drag.finish());
        }
        QCOMPARE(seen, (std::vector<double>{376, 512, 512, 576, 376, 512, 512, 512}));
        QCOMPARE(document.counts(), "10 11 2");
        QCOMPARE(document.stepCount(), 1U);
    }

    void errorsAndMappingTricksSurviveAMove() {
        MapBuilder builder = twoRooms();
        const SectorId trick = builder.box({128, 128}, {192, 192});
        builder.outline(trick, {{128, 128}, {192, 128}, {192, 192}, {128, 192}});
        builder.front({576, 0}, {576, 256}).sector = Ref<Sector>::fromFile(99, 3);
        builder.map.linedefs.add({.start = VertexId{2}, .end = VertexId{2}});
        builder.map.linedefs.add({.start = VertexId{2}, .end = Ref<Vertex>::fromFile(99, 16)});
        TestDocument document(builder.map);
        ChangeSet changes;
        const auto subscription = document.listen([&](const ChangeSet& received) { changes = received; });
        for (const glm::dvec2 corner : {glm::dvec2(128, 128), {576, 0}, {320, 0}, {256, 256}}) {
            VERIFY_OK(move(document, {.vertices = {document.vertex(corner)}}, {8, 8}));
            QCOMPARE(changes.vertices.size(), 1U);
            QVERIFY(changes.linedefs.empty() && changes.sidedefs.empty() && changes.sectors.empty());
        }
    }

    void pastesIntoAndAcrossSectors() {
        TestDocument document(twoRooms().map);
        const Map platform = copySelection(document.index(), {.sectors = {document.box({128, 128}, {192, 192})}});
        document.undo();
        QCOMPARE(boundsOf(platform).centre(), glm::dvec2(160, 160));
        const Selection pasted = unwrap(pasteMap(document, platform, Transform::move({256, 0})));
        QCOMPARE(pasted.sectors, std::vector{document.sectorAt({400, 150}).value()});
        QCOMPARE(document.counts(), "16 16 3");
        VERIFY_OK(pasteMap(document, platform, Transform::move({0, 512})));
        QCOMPARE(document.textures({132, 670}), "- WEST -");
        VERIFY_OK(pasteMap(document, platform, Transform::mirrorEastWest({208, 0})));
        QCOMPARE(document.counts(), "26 28 5");
        QCOMPARE(document.areaAt({240, 150}), 64 * 64);
    }

    void pastingPartOfASectorLeavesAnEditableMap() {
        TestDocument document(twoRooms().map);
        VERIFY_OK(pasteMap(document, copySelection(document.index(), pillarIn(document)), Transform::move({320, 0})));
        QCOMPARE(document.counts(), "16 16 2");
        QCOMPARE(document.textures({380, 80}), "- PILLAR -");
        QVERIFY(!document.sectorAt({400, 80}));

        const Map corner =
            copySelection(document.index(), {.linedefs = {document.line({0, 128}), document.line({128, 256})}});
        VERIFY_OK(pasteMap(document, corner, Transform::move({0, 512})));
        QCOMPARE(document.counts(), "19 18 2");
        document.drawOpenLines({{0, 512}, {256, 768}});
        QCOMPARE(document.counts(), "19 19 3");
        VERIFY_OK(pasteMap(document, corner, Transform::move({128, -128})));
        QCOMPARE(firstMapError(document.map()), "");
    }

    void pastesBetweenFormats() {
        MapBuilder builder;
        builder.map.format = MapFormat::Udmf;
        builder.map.fields = {{"namespace", std::string("ZDoom")}};
        const SectorId room = builder.box({0.25, 0}, {63.75, 64}, {.floor = 7.6, .wallTexture = "textures/long.png"});
        builder.map.sectors[room].fields = {{"gravity", 0.5}};
        builder.map.linedefs[LinedefId{0}].special = 12;
        builder.map.linedefs[LinedefId{0}].args = {0, 16, 150, 0, 0};
        const Map copied = copySelection(MapIndex(builder.map), {.sectors = {room}});

        TestDocument doom;
        QCOMPARE(unwrap(pasteMap(doom, copied, {})).losses,
                 (std::vector<std::string>{"special 12 has no equivalent, and is removed (linedef 0)",
                                           "field gravity is dropped (sector 0)",
                                           "the position is rounded to whole units (vertex 0 and 3 more)",
                                           "texture \"textures/long.png\" becomes STARTAN2 (sidedef 0 and 3 more)",
                                           "heightfloor is rounded to a whole number of 16 bits (sector 0)"}));
        QCOMPARE(doom.stepCount(), 1U);
        QCOMPARE(doom.counts(), "4 4 1");
        QCOMPARE(doom.areaAt({8, 8}), 64 * 64);
        QCOMPARE(doom.textures({4, 32}), "- STARTAN2 -");
        const Sector& sector = doom.map().sectors[room];
        QVERIFY(sector.floorHeight == 8 && sector.fields.empty() &&
                doom.map().names.key(sector.floorTexture) == "FLOOR");
        QCOMPARE(doom.map().linedefs[LinedefId{0}].special, 0);

        TestDocument udmf({.format = MapFormat::Udmf, .fields = builder.map.fields});
        VERIFY_OK(pasteMap(udmf, copied, {}));
        builder.map.sectors[room].floorHeight = 8; // The floor height is an integer in UDMF too.
        QVERIFY(sameElements(udmf.map(), builder.map));

        Map used = copied;
        used.linedefs[LinedefId{0}].fields = {{"playeruse", true}, {"repeatspecial", true}};
        TestDocument hexen({.format = MapFormat::Hexen});
        VERIFY_OK(pasteMap(hexen, used, {}));
        QCOMPARE(hexen.map().linedefs[LinedefId{0}].otherFlagBits, 0x600U);
        TestDocument vanilla;
        VERIFY_OK(pasteMap(vanilla, copySelection(hexen.index(), {.sectors = {room}}), {}));
        QCOMPARE(vanilla.map().linedefs[LinedefId{0}].special, 1);
    }

    void aPasteFromAnotherFormatSuitsThePortAndIsNotRefused() {
        MapBuilder source{emptyMap("MAP01", {MapFormat::Udmf, "zdoom"})};
        source.box({0, 0}, {64, 64}, {.ceiling = 50'000, .light = 70'000, .tag = 70'000, .special = 1024});
        source.thing(9800, {16, 16});
        source.map.things[source.thing(3001, {32, 32})].height = 8;
        TestDocument document;
        document.setTarget(std::make_shared<const TargetEngine>(
            std::make_shared<const GameTables>(unwrap(loadTables(Game::Doom))), Port::Doom, Dialect{}));
        const Pasted pasted = unwrap(pasteMap(document, source.map, {}));
        const Sector& sector = document.map().sectors[pasted.sectors.at(0)];
        QVERIFY(sector.special == 9 && sector.ceilingHeight == 32'767 && sector.tag == 0 && pasted.things.size() == 1);
        QVERIFY(pasted.losses.at(0).starts_with("thing type 9800"));
        QVERIFY(document.undo() && document.map().sectors.size() == 0 && document.map().things.size() == 0);
    }

    void aPastedSpecialOfHereticDoesNotGetDoomsMeaning() {
        MapBuilder source;
        source.box({0, 0}, {64, 64});
        source.line({0, 0}, {0, 64}).special = 100;
        for (const Game game : {Game::Doom, Game::Heretic}) {
            TestDocument document(emptyMap("E1M1", {MapFormat::Udmf, "zdoom"}));
            VERIFY_OK(pasteMap(document, source.map, {}, {.game = game}));
            QCOMPARE(document.map().linedefs[document.line({0, 32})].special, game == Game::Heretic ? 12 : 273);
        }
    }
};

WADWRIGHT_TEST(MovingTest);

} // namespace wadwright::test

#include "moving_test.moc"
