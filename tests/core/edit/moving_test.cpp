#include "core/edit/copying.h"
#include "core/edit/deleting.h"
#include "core/edit/moving.h"
#include "core/edit/pasting.h"
#include "core/game/target_engine.h"
#include "core/map/dialect.h"
#include "core/tables/load_tables.h"
#include "tests/core/edit/edit_checks.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

namespace wadwright::test {
namespace {

constexpr SectorId westRoom{0};
constexpr SectorId eastRoom{1};

/// Two rooms with void between them, and a pillar in the first.
MapBuilder twoRooms() {
    MapBuilder builder;
    builder.box({0, 0}, {256, 256}, {.wallTexture = "WEST"});
    builder.box({320, 0}, {576, 256}, {.floor = 16, .wallTexture = "EAST"});
    builder.outline(westRoom, {{64, 64}, {96, 64}, {96, 96}, {64, 96}}, "PILLAR");
    return builder;
}

Result<> move(Sketch& sketch, const Selection& selection, glm::dvec2 by) {
    return transformSelection(sketch, selection, Transform::move(by));
}

Selection pillarIn(const Sketch& sketch) {
    return {.vertices = sketch.index().verticesIn({{60, 60}, {100, 100}})};
}

constexpr double westArea = 256 * 256 - 32 * 32;

} // namespace

class MovingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void roomsThatMeetShareALine() {
        Sketch sketch(twoRooms().map);
        VERIFY_OK(move(sketch, {.sectors = {eastRoom}}, {-64, 0}));
        QCOMPARE(sketch.counts(), "10 11 2");
        QCOMPARE(sketch.textures({250, 128}), "WEST - WEST");
        QCOMPARE(sketch.textures({260, 128}), "EAST - EAST");
        sketch.undo();
        VERIFY_OK(move(sketch, {.sectors = {eastRoom}}, {-64, 100}));
        QCOMPARE(sketch.counts(), "12 13 2");
    }

    void whatIsMovedCoversWhatItLandsOn() {
        Sketch sketch(twoRooms().map);
        VERIFY_OK(move(sketch, {.sectors = {eastRoom}}, {-128, 128}));
        QCOMPARE(sketch.counts(), "14 16 2");
        QCOMPARE(sketch.at({224, 200}), eastRoom);
        QCOMPARE(sketch.areaAt({8, 8}), westArea - 64 * 128);
        sketch.undo();
        VERIFY_OK(move(sketch, {.vertices = {sketch.vertex({256, 256})}}, {144, -56}));
        QCOMPARE(sketch.at({380, 195}), westRoom);
        QCOMPARE(sketch.at({500, 128}), eastRoom);
        QCOMPARE(firstFault(sketch.map()), "");
    }

    void aVertexStitchesToAVertexAndToALine() {
        Sketch sketch(twoRooms().map);
        VERIFY_OK(move(sketch, {.vertices = {sketch.vertex({256, 256})}}, {64, -56}));
        QCOMPARE(sketch.counts(), "12 13 2");
        VERIFY_OK(move(sketch, {.vertices = {sketch.vertex({256, 0})}}, {64, 0}));
        QCOMPARE(sketch.counts(), "11 12 2");
        VERIFY_OK(move(sketch, {.vertices = {sketch.vertex({576, 0})}}, {0, 256}));
        QCOMPARE(sketch.counts(), "10 11 2");
    }

    void aSectorThatIsSqueezedFlatGoes() {
        MapBuilder builder = twoRooms();
        builder.box({256, 0}, {320, 256});
        Sketch sketch(builder.map);
        VERIFY_OK(move(sketch, {.linedefs = {sketch.line({320, 128})}}, {-64, 0}));
        QCOMPARE(sketch.counts(), "10 11 2");
        QCOMPARE(sketch.textures({260, 128}), "EAST - EAST");
    }

    void islandsTakeTheSectorThatTheyComeToLieIn() {
        Sketch sketch(twoRooms().map);
        VERIFY_OK(move(sketch, pillarIn(sketch), {320, 0}));
        QCOMPARE(sketch.counts(), "12 12 2");
        QCOMPARE(sketch.areaAt({330, 8}), westArea);
        sketch.undo();
        VERIFY_OK(move(sketch, pillarIn(sketch), {176, 0}));
        QCOMPARE(sketch.counts(), "12 12 2");
        QCOMPARE(sketch.areaAt({8, 8}), 256 * 256 - 16 * 32);
        sketch.undo();

        sketch.lines({{128, 0}, {128, 256}});
        VERIFY_OK(move(sketch, {.linedefs = {sketch.line({128, 128})}}, {-96, 0}));
        QCOMPARE(sketch.counts(), "14 15 3");
        QCOMPARE(sketch.areaAt({8, 8}), 32 * 256);
    }

    void aCourtyardThatLandsAroundAPillarIsPartOfThePillarsRoom() {
        MapBuilder builder = twoRooms();
        const SectorId ring = builder.box({32, 544}, {128, 640});
        builder.outline(ring, {{48, 560}, {112, 560}, {112, 624}, {48, 624}});
        Sketch sketch(builder.map);
        VERIFY_OK(move(sketch, {.sectors = {ring}}, {0, -512}));
        QCOMPARE(sketch.counts(), "20 20 3");
        QCOMPARE(sketch.at({56, 56}), westRoom);
    }

    void anAlcoveThatIsPushedThroughItsOpeningBecomesANotch() {
        Sketch sketch;
        sketch.box({0, 0}, {128, 128});
        sketch.shape({{0, 0}, {128, 0}, {64, -32}});
        VERIFY_OK(move(sketch, {.vertices = {sketch.vertex({64, -32})}}, {0, 64}));
        QCOMPARE(sketch.counts(), "5 5 1");
        QCOMPARE(sketch.areaAt({64, 64}), 128 * 128 - 64 * 32);
    }

    void aRoomThatIsTurnedInsideOutStaysARoom() {
        Sketch sketch;
        sketch.shape({{0, 0}, {32, 64}, {64, 0}});
        VERIFY_OK(move(sketch, {.vertices = {sketch.vertex({32, 64})}}, {0, -128}));
        QCOMPARE(sketch.counts(), "3 3 1");
        QCOMPARE(sketch.areaAt({32, -8}), 32 * 64);
    }

    void mirrorsRotatesAndScales() {
        MapBuilder builder = twoRooms();
        const ThingId thing = builder.thing(1, {32, 200}, 45);
        builder.thing(2, {400, 200});
        Sketch sketch(builder.map);
        const Selection room = withThingsInside(sketch.index(), {.sectors = {westRoom}});
        QCOMPARE(room.things, std::vector{thing});
        VERIFY_OK(transformSelection(sketch, room, Transform::mirrorEastWest({128, 128})));
        QCOMPARE(sketch.counts(), "12 12 2");
        QCOMPARE(sketch.textures({196, 80}), "- PILLAR -");
        QCOMPARE(sketch.map().things[thing].angle, 135);
        VERIFY_OK(transformSelection(sketch, room, Transform::rotate({128, 128}, 90)));
        QCOMPARE(sketch.map().things[thing].position, glm::dvec2(56, 224));
        QCOMPARE(sketch.map().things[thing].angle, 225);
        VERIFY_OK(transformSelection(sketch, room, Transform::scale({0, 0}, {0.5, 1})));
        QCOMPARE(sketch.areaAt({8, 8}), westArea / 2);
        VERIFY_ERROR(transformSelection(sketch, room, Transform::scale({0, 0}, {0, 1})), "scaled to nothing");
        QCOMPARE(sketch.stepName(0) + sketch.stepName(1) + sketch.stepName(2), "MirrorRotateScale");
    }

    void aDragIsSeenButIsOneStepOrNone() {
        Sketch sketch(twoRooms().map);
        std::vector<double> seen;
        const VertexId corner = sketch.vertex({576, 0});
        const auto subscription =
            sketch.listen([&](const ChangeSet&) { seen.push_back(sketch.map().vertices[corner].position.x); });
        for (const bool release : {false, true}) {
            QVERIFY(sameElements(sketch.map(), twoRooms().map));
            Drag drag(sketch, {.sectors = {eastRoom}});
            VERIFY_OK(drag.preview(Transform::move({-200, 0})));
            VERIFY_OK(drag.preview(Transform::move({-64, 0})));
            VERIFY_ERROR(drag.preview(Transform::move({40000, 0})), "x is");
            QCOMPARE(sketch.map().linedefs.size(), 12U);
            if (release)
                VERIFY_OK(drag.finish());
        }
        QCOMPARE(seen, (std::vector<double>{376, 512, 512, 576, 376, 512, 512, 512}));
        QCOMPARE(sketch.counts(), "10 11 2");
        QCOMPARE(sketch.stepCount(), 1U);
    }

    void faultsAndTricksSurviveAMove() {
        MapBuilder builder = twoRooms();
        const SectorId trick = builder.box({128, 128}, {192, 192});
        builder.outline(trick, {{128, 128}, {192, 128}, {192, 192}, {128, 192}});
        builder.front({576, 0}, {576, 256}).sector = Ref<Sector>::fromFile(99, 3);
        builder.map.linedefs.add({.start = VertexId{2}, .end = VertexId{2}});
        builder.map.linedefs.add({.start = VertexId{2}, .end = Ref<Vertex>::fromFile(99, 16)});
        Sketch sketch(builder.map);
        ChangeSet changes;
        const auto subscription = sketch.listen([&](const ChangeSet& heard) { changes = heard; });
        for (const glm::dvec2 corner : {glm::dvec2(128, 128), {576, 0}, {320, 0}, {256, 256}}) {
            VERIFY_OK(move(sketch, {.vertices = {sketch.vertex(corner)}}, {8, 8}));
            QCOMPARE(changes.vertices.size(), 1U);
            QVERIFY(changes.linedefs.empty() && changes.sidedefs.empty() && changes.sectors.empty());
        }
    }

    void pastesIntoAndAcrossSectors() {
        Sketch sketch(twoRooms().map);
        const Map platform = copySelection(sketch.index(), {.sectors = {sketch.box({128, 128}, {192, 192})}});
        sketch.undo();
        QCOMPARE(boundsOf(platform).centre(), glm::dvec2(160, 160));
        const Selection pasted = must(pasteClipping(sketch, platform, Transform::move({256, 0})));
        QCOMPARE(pasted.sectors, std::vector{sketch.at({400, 150}).value()});
        QCOMPARE(sketch.counts(), "16 16 3");
        VERIFY_OK(pasteClipping(sketch, platform, Transform::move({0, 512})));
        QCOMPARE(sketch.textures({132, 670}), "- WEST -");
        VERIFY_OK(pasteClipping(sketch, platform, Transform::mirrorEastWest({208, 0})));
        QCOMPARE(sketch.counts(), "26 28 5");
        QCOMPARE(sketch.areaAt({240, 150}), 64 * 64);
    }

    void pastingPartOfASectorLeavesAnEditableMap() {
        Sketch sketch(twoRooms().map);
        VERIFY_OK(pasteClipping(sketch, copySelection(sketch.index(), pillarIn(sketch)), Transform::move({320, 0})));
        QCOMPARE(sketch.counts(), "16 16 2");
        QCOMPARE(sketch.textures({380, 80}), "- PILLAR -");
        QVERIFY(!sketch.at({400, 80}));

        const Map corner =
            copySelection(sketch.index(), {.linedefs = {sketch.line({0, 128}), sketch.line({128, 256})}});
        VERIFY_OK(pasteClipping(sketch, corner, Transform::move({0, 512})));
        QCOMPARE(sketch.counts(), "19 18 2");
        sketch.lines({{0, 512}, {256, 768}});
        QCOMPARE(sketch.counts(), "19 19 3");
        VERIFY_OK(pasteClipping(sketch, corner, Transform::move({128, -128})));
        QCOMPARE(firstFault(sketch.map()), "");
    }

    void pastesBetweenFormats() {
        MapBuilder builder;
        builder.map.format = MapFormat::Udmf;
        builder.map.fields = {{"namespace", std::string("ZDoom")}};
        const SectorId room = builder.box({0.25, 0}, {63.75, 64}, {.floor = 7.6, .wallTexture = "textures/long.png"});
        builder.map.sectors[room].fields = {{"gravity", 0.5}};
        builder.map.linedefs[LinedefId{0}].special = 12;
        builder.map.linedefs[LinedefId{0}].args = {0, 16, 150, 0, 0};
        const Map clipping = copySelection(MapIndex(builder.map), {.sectors = {room}});

        Sketch doom;
        QCOMPARE(must(pasteClipping(doom, clipping, {})).losses,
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

        Sketch udmf({.format = MapFormat::Udmf, .fields = builder.map.fields});
        VERIFY_OK(pasteClipping(udmf, clipping, {}));
        builder.map.sectors[room].floorHeight = 8; // UDMF has an integer for it too.
        QVERIFY(sameElements(udmf.map(), builder.map));

        Map used = clipping;
        used.linedefs[LinedefId{0}].fields = {{"playeruse", true}, {"repeatspecial", true}};
        Sketch hexen({.format = MapFormat::Hexen});
        VERIFY_OK(pasteClipping(hexen, used, {}));
        QCOMPARE(hexen.map().linedefs[LinedefId{0}].otherFlagBits, 0x600U);
        Sketch vanilla;
        VERIFY_OK(pasteClipping(vanilla, copySelection(hexen.index(), {.sectors = {room}}), {}));
        QCOMPARE(vanilla.map().linedefs[LinedefId{0}].special, 1);
    }

    void aPasteFromAnotherFormatSuitsThePortAndIsNotRefused() {
        MapBuilder source{emptyMap("MAP01", {MapFormat::Udmf, "zdoom"})};
        source.box({0, 0}, {64, 64}, {.ceiling = 50'000, .light = 70'000, .tag = 70'000, .special = 1024});
        source.thing(9800, {16, 16});
        source.map.things[source.thing(3001, {32, 32})].height = 8;
        Sketch sketch;
        sketch.setTarget(std::make_shared<const TargetEngine>(
            std::make_shared<const GameTables>(must(loadTables(Game::Doom))), Port::Doom, Dialect{}));
        const Pasted pasted = must(pasteClipping(sketch, source.map, {}));
        const Sector& sector = sketch.map().sectors[pasted.sectors.at(0)];
        QVERIFY(sector.special == 9 && sector.ceilingHeight == 32'767 && sector.tag == 0 && pasted.things.size() == 1);
        QVERIFY(pasted.losses.at(0).starts_with("thing type 9800"));
        QVERIFY(sketch.undo() && sketch.map().sectors.size() == 0 && sketch.map().things.size() == 0);
    }

    void aPastedSpecialOfHereticDoesNotGetDoomsMeaning() {
        MapBuilder source;
        source.box({0, 0}, {64, 64});
        source.line({0, 0}, {0, 64}).special = 100;
        for (const Game game : {Game::Doom, Game::Heretic}) {
            Sketch sketch(emptyMap("E1M1", {MapFormat::Udmf, "zdoom"}));
            VERIFY_OK(pasteClipping(sketch, source.map, {}, {.game = game}));
            QCOMPARE(sketch.map().linedefs[sketch.line({0, 32})].special, game == Game::Heretic ? 12 : 273);
        }
    }
};

WADWRIGHT_TEST(MovingTest);

} // namespace wadwright::test

#include "moving_test.moc"
