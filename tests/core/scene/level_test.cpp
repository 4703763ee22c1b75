#include "core/definitions/mapinfo.h"
#include "core/scene/inspection/frame_source.h"
#include "tests/support/enemy_models.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "tests/support/wad_builder.h"

namespace wadwright::test {
namespace {

/// Returns the sectors whose vertices were written after `cursor`.
std::set<std::uint32_t> sectorsWritten(const Level& level, WriteCursor cursor) {
    const auto& buffer = level.batcher().vertices().buffer();
    std::set<std::uint32_t> sectors;
    for (const Range range : buffer.view().log->since(cursor, 0).value())
        for (const LevelVertex& vertex : buffer.read(range))
            sectors.insert(vertex.sector);
    return sectors;
}

std::string materialOf(const Level& level, SurfaceRef name) {
    const Placement* placed = level.batcher().find(name.id());
    return placed ? level.materials()[placed->material.id].name : "none";
}

} // namespace

class LevelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMovingDoorWritesOnlyItsOwnAndItsNeighboursVerticesAndNoIndex() {
        DoorMap rooms;
        rooms.builder.box({528, 0}, {700, 128}, {.floor = 8});
        for (const Strategy strategy : allStrategies) {
            const auto scene = sceneOf(rooms.builder.map, strategy);
            const Batcher& batcher = scene->level().batcher();
            const WriteCursor vertices = batcher.vertices().buffer().cursor();
            const WriteCursor indices = batcher.indices().buffer().cursor();
            const auto shut = drawnTriangles(batcher);
            QCOMPARE(scene->trigger(rooms.doorLine), TriggerResult::Started);
            scene->advance(10);
            QCOMPARE(scene->map().sectors[rooms.door].ceilingHeight, 20.0);
            QVERIFY(drawnTriangles(batcher) != shut);
            for (int tic = 0; tic < 300; ++tic)
                scene->advance(1);
            QVERIFY(drawnTriangles(batcher) == shut);
            QCOMPARE(sectorsWritten(scene->level(), vertices), (std::set{0U, 1U, 2U}));
            QVERIFY(batcher.indices().buffer().cursor() == indices);
        }
    }

    void oneTicOfADoorWritesItsCeilingTracksAndFaces() {
        const DoorMap rooms;
        const auto scene = sceneOf(rooms.builder.map);
        const auto& buffer = scene->level().batcher().vertices().buffer();
        const WriteCursor cursor = buffer.cursor();
        scene->trigger(rooms.doorLine);
        scene->advance(1);
        std::uint32_t written = 0;
        for (const Range range : buffer.view().log->since(cursor, 0).value())
            written += range.count;
        // The five quads are the door's ceiling, its two tracks and its two faces.
        QCOMPARE(written, 5 * 4U);
    }

    void animationScrollingAndLightTouchNoVertex() {
        MapBuilder builder;
        builder.box({0, 0}, {128, 128}, {.special = 8, .floorTexture = "NUKAGE1"});
        builder.box({128, 0}, {256, 128}, {.light = 64});
        builder.line({0, 0}, {0, 128}).special = 48;
        const auto scene = sceneOf(builder.map);
        const Level& level = scene->level();
        const WriteCursor vertices = level.batcher().vertices().buffer().cursor();
        const std::uint32_t nukage = level.batcher().find(SurfaceRef{0, SurfacePart::Floor}.id())->material.id;
        const glm::vec4 firstFrame = level.materials().table()[nukage];
        scene->advance(8);
        QVERIFY(level.materials().table()[nukage] != firstFrame);
        QCOMPARE(level.scrolls()[1].x, 8.0F);
        QCOMPARE(level.lights()[0].x, 255.0F - 8 * 8);
        QVERIFY(level.batcher().vertices().buffer().cursor() == vertices);
    }

    void aSwitchChangesItsMaterial() {
        DoorMap rooms;
        rooms.builder.map.sectors[rooms.door].tag = 4;
        const LinedefId button = rooms.builder.lineBetween({0, 0}, {0, 128});
        rooms.builder.map.linedefs[button].special = 63;
        rooms.builder.map.linedefs[button].tag = 4;
        rooms.builder.front({0, 0}, {0, 128}).middleTexture = rooms.builder.map.names.intern("sw1test");
        const auto scene = sceneOf(rooms.builder.map, Strategy::Sector);
        scene->trigger(button);
        QCOMPARE(materialOf(scene->level(), {button.index, SurfacePart::Middle}), "wall:SW2TEST");
        scene->advance(35);
        QCOMPARE(materialOf(scene->level(), {button.index, SurfacePart::Middle}), "wall:SW1TEST");
    }

    void zeroHeightWallsAreKeptOnlyWhereSomethingCanMove() {
        DoorMap rooms;
        const SurfaceRef track{rooms.builder.lineBetween({256, 0}, {272, 0}).index, SurfacePart::Middle};
        QCOMPARE(materialOf(sceneOf(rooms.builder.map)->level(), track), "wall:WALL");
        rooms.builder.map.linedefs[rooms.doorLine].special = 0;
        QCOMPARE(materialOf(sceneOf(rooms.builder.map)->level(), track), "none");
    }

    void picksTheSkyByTheMapsName() {
        for (const auto& [map, sky] : std::map<std::string, std::string>{{"E3M1", "SKY3"},
                                                                         {"MAP11", "SKY1"},
                                                                         {"MAP12", "SKY2"},
                                                                         {"MAP20", "SKY2"},
                                                                         {"MAP21", "SKY3"},
                                                                         {"DUST", "SKY1"}})
            QCOMPARE(MapDescriptions().skyOf(map), sky);
    }

    void framesShareWhatDidNotChange() {
        const DoorMap rooms;
        const auto scene = sceneOf(rooms.builder.map);
        FrameSource source;
        const Frame first = source.capture(*scene);
        QCOMPARE(first[sceneBuffer::vertices].description->capacity(),
                 scene->level().batcher().vertices().buffer().size());
        scene->trigger(rooms.doorLine);
        scene->advance(1);
        const Frame moved = source.capture(*scene);
        QVERIFY(moved.batches == first.batches &&
                moved[sceneBuffer::matrices].instances == first[sceneBuffer::matrices].instances);
        QVERIFY(!moved[sceneBuffer::vertices].writes.empty() && moved[sceneBuffer::indices].writes.empty());
        QVERIFY(scene->spawn(enemiesOf(*scene)[0], {32, 32}, 0));
        QCOMPARE(source.capture(*scene)[sceneBuffer::matrices].instances->countOf(InstanceKind::Skinned), 1U);
        QCOMPARE(source.capture(*sceneOf(rooms.builder.map))[sceneBuffer::matrices].instances->countOf(
                     InstanceKind::Skinned),
                 0U);
    }
};

WADWRIGHT_TEST(LevelTest);

} // namespace wadwright::test

#include "level_test.moc"
