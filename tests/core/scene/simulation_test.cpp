#include "core/instance/layout_recorder.h"
#include "core/instance/validator.h"
#include "core/scene/camera/start_camera.h"
#include "core/sim/actors/walking.h"
#include "tests/core/scene/thing_types.h"
#include "tests/support/enemy_models.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

namespace wadwright::test {
namespace {

std::vector<glm::dvec2> positionsIn(const Scene& scene) {
    std::vector<glm::dvec2> positions;
    scene.actors().forEach([&](Handle, const Actor& actor) { positions.push_back(actor.placement.position); });
    return positions;
}

/// Returns whether every actor's slot holds its position and lies in a run of its model, and nothing else is drawn.
bool layoutMatchesActors(const Scene& scene) {
    const Layout& layout = scene.actors().layout();
    std::size_t drawn = 0;
    for (const ModelRange& range : layout.ranges()) {
        for (std::uint32_t slot = range.run.first; slot < range.run.end(); ++slot, ++drawn) {
            const auto owner = layout.ownerOf(slot);
            const Actor* actor = owner ? scene.actors().find(*owner) : nullptr;
            if (!actor || actor->model != range.model ||
                glm::vec3(layout.matrices()[slot][3]) != actor->placement.feet(scene.map()))
                return false;
        }
    }
    return drawn == positionsIn(scene).size();
}

} // namespace

class SimulationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whatStopsAnEnemy_data() {
        QTest::addColumn<double>("floor");
        QTest::addColumn<double>("ceiling");
        QTest::addColumn<bool>("fenced");
        QTest::addColumn<bool>("passes");
        QTest::newRow("a step up") << 24.0 << 128.0 << false << true;
        QTest::newRow("a step down") << -24.0 << 128.0 << false << true;
        QTest::newRow("a ledge") << 25.0 << 128.0 << false << false;
        QTest::newRow("a drop") << -25.0 << 128.0 << false << false;
        QTest::newRow("a low opening") << 0.0 << 55.0 << false << false;
        QTest::newRow("a line that blocks monsters") << 0.0 << 128.0 << true << false;
    }

    void whatStopsAnEnemy() {
        QFETCH(const double, floor);
        QFETCH(const double, ceiling);
        QFETCH(const bool, fenced);
        QFETCH(const bool, passes);
        MapBuilder builder;
        const SectorId west = builder.box({0, 0}, {128, 128});
        builder.box({128, 0}, {256, 128}, {.floor = floor, .ceiling = ceiling});
        builder.line({128, 0}, {128, 128}).flags.set(LineFlag::BlockMonsters, fenced);
        const SectorGeometry geometry(builder.map);
        // The enemy starts too close to the west wall, but is allowed to move away from it.
        ThingPlacement placement{{4, 64}, west};
        QVERIFY(!walk(builder.map, geometry, placement, {-6, 0}));
        while (const auto moved = walk(builder.map, geometry, placement, {2, 0}))
            placement = *moved;
        QCOMPARE(placement.feet(builder.map), passes ? glm::vec3(236, 64, floor) : glm::vec3(108, 64, 0));
    }

    void anEnemyThatSeesThePlayerClosesInAndAttacks() {
        DoorMap rooms;
        rooms.builder.thing(imp, {340, 64});
        const auto scene = sceneOf(rooms.builder.map);
        const Actor& enemy = *scene->actors().find(scene->actors().livingEnemies().at(0));
        scene->setPlayer({64, 64, 41});
        scene->startSimulation(1);
        for (int tic = 0; tic < 200; ++tic) {
            scene->advance(1);
            QVERIFY(enemy.placement.sector == rooms.east && enemy.playing.role != ClipRole::Attack);
        }
        int tics = 0;
        for (; tics < 2000 && enemy.playing.role != ClipRole::Attack; ++tics) {
            if (scene->map().sectors[rooms.door].ceilingHeight == 0)
                scene->trigger(rooms.doorLine);
            scene->advance(1);
        }
        QCOMPARE_LT(tics, 2000);
        QVERIFY(enemy.placement.sector == rooms.west);
    }

    void aSeedGivesTheSameResultAtAnyFrameRate() {
        const auto run = [](std::uint64_t seed, int ticsAFrame) {
            const auto scene = freedoomScene("freedoom2", "MAP01");
            scene->startSimulation(seed);
            for (int tic = 0; tic < 210; tic += ticsAFrame)
                scene->advance(ticsAFrame);
            return positionsIn(*scene);
        };
        QVERIFY(run(1, 1) == run(1, 7));
        QVERIFY(run(1, 1) != run(2, 1));
    }

    void aCrowdStaysInTheLevelAndMatchesEachCorrectLayout() {
        for (const LayoutKind layout : allLayouts) {
            const auto scene = freedoomScene("freedoom2", "MAP02");
            scene->setLayout(layout);
            scene->setPlayer(startCameraOf(*scene).position);
            scene->startSimulation(3);
            bool matches = true;
            for (std::uint32_t frame = 0; frame < 60; ++frame) {
                QCOMPARE(scene->spawnMany(enemiesOf(*scene)[frame % 3], 6, glm::dvec2(startCameraOf(*scene).position)),
                         6U);
                QCOMPARE(scene->kill(scene->randomEnemies(3), frame % 5 == 0), 3U);
                scene->advance(3);
                matches = matches && layoutMatchesActors(*scene);
            }
            QCOMPARE(matches, layout != LayoutKind::Legacy);
            scene->actors().forEach([&](Handle, const Actor& actor) {
                QVERIFY(actor.placement.sector &&
                        scene->level().geometry().sectorAt(actor.placement.position) == actor.placement.sector);
            });
            scene->setLayout(LayoutKind::Pooled);
            QVERIFY(layoutMatchesActors(*scene));
        }
    }

    void orderingTheBufferDuringTheAiChangesNoResult() {
        std::size_t faults = 0;
        std::size_t removals = 0;
        const auto run = [&](LayoutKind kind) {
            const auto scene = freedoomScene("freedoom2", "MAP02");
            scene->setLayout(kind);
            scene->startSimulation(3);
            const std::vector<std::string> names(scene->models().size(), "model");
            LayoutRecorder recorder;
            Validator validator;
            scene->observeInstances([&](const Layout& layout, std::vector<GameEvent> events, double) {
                removals += static_cast<std::size_t>(std::ranges::count(events, EventKind::Kill, &GameEvent::op));
                FrameRecord frame{.events = std::move(events)};
                recorder.record(layout, frame);
                faults += validator.check(frame, names).faults.size();
            });
            for (std::uint32_t frame = 0; frame < 120; ++frame) {
                scene->spawnMany(enemiesOf(*scene)[frame % 3], 6, glm::dvec2(startCameraOf(*scene).position));
                scene->kill(scene->randomEnemies(3), false);
                scene->advance(1 + static_cast<int>(frame % 2));
            }
            return positionsIn(*scene);
        };
        const auto positions = run(LayoutKind::Manager);
        QCOMPARE_GT(removals, 100U);
        QVERIFY(positions == run(LayoutKind::Manager) && positions == run(LayoutKind::Pooled));
        QCOMPARE(faults, 0U);
    }

    void doorsAndSoundBlockingLinesSeparateRooms() {
        DoorMap rooms;
        const SectorId alcove = rooms.builder.box({528, 0}, {600, 128});
        const SectorId vault = rooms.builder.box({600, 0}, {700, 128});
        rooms.builder.line({600, 0}, {600, 128}).flags.set(LineFlag::BlockSound);
        const auto scene = sceneOf(rooms.builder.map);
        const Rooms& found = scene->rooms();
        QCOMPARE(found.count(), 3U);
        QVERIFY(!found.of(rooms.door) && found.of(rooms.east) == found.of(alcove));
        QVERIFY(found.of(rooms.west) != found.of(rooms.east) && found.of(vault) != found.of(alcove));
    }

    void enteringARoomDropsEveryInstanceAndLoadsItsThings() {
        DoorMap rooms;
        rooms.builder.thing(imp, {200, 64});
        rooms.builder.thing(2035, {400, 64});
        for (const LayoutKind layout : allLayouts) {
            const auto scene = sceneOf(rooms.builder.map);
            scene->setLayout(layout);
            scene->setPlayer({64, 64, 41});
            scene->setRoomStreaming(true);
            QVERIFY(positionsIn(*scene) == (std::vector<glm::dvec2>{{200, 64}}));
            const Handle enemy = scene->actors().livingEnemies().at(0);
            scene->setPlayer({264, 64, 41});
            QVERIFY(scene->actors().find(enemy));
            scene->setPlayer({300, 64, 41});
            QVERIFY(positionsIn(*scene) == (std::vector<glm::dvec2>{{400, 64}}));
            QVERIFY(!scene->actors().find(enemy) && !scene->actors().layout().slotOf(enemy));
            QVERIFY(scene->sprites().all().empty() && layoutMatchesActors(*scene));
            scene->setRoomStreaming(false);
            QCOMPARE(positionsIn(*scene).size(), 2U);
        }
    }
};

WADWRIGHT_TEST(SimulationTest);

} // namespace wadwright::test

#include "simulation_test.moc"
