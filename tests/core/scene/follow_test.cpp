#include "core/geometry/visibility/visibility.h"
#include "tests/core/scene/raw_edits.h"
#include "tests/core/scene/thing_types.h"
#include "tests/support/effects_map.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

namespace wadwright::test {
namespace {

/// Describes the first difference between two levels' surfaces. Materials are compared by name, because each scene
/// numbers them in order of first use.
std::string surfaceDifference(const Level& a, const Level& b) {
    if (a.batcher().surfaceCount() != b.batcher().surfaceCount())
        return formatted("{} surfaces, not {}", a.batcher().surfaceCount(), b.batcher().surfaceCount());
    std::array lists{a.batcher().surfaces(), b.batcher().surfaces()};
    for (std::vector<Surface>& list : lists)
        std::ranges::sort(list, {}, &Surface::id);
    for (auto&& [ours, theirs] : std::views::zip(lists[0], lists[1])) {
        for (LevelVertex& vertex : ours.vertices)
            if (vertex.material % (1U << rowBits) == ours.material->id)
                vertex.material += theirs.material->id - ours.material->id;
        if (std::tie(ours.id, ours.sector, ours.place, ours.vertices, ours.indices) !=
                std::tie(theirs.id, theirs.sector, theirs.place, theirs.vertices, theirs.indices) ||
            a.materials()[ours.material->id].name != b.materials()[theirs.material->id].name)
            return SurfaceRef::of(ours.id).text();
    }
    return {};
}

auto sectorState(const Scene& scene) {
    const SectorGeometry& geometry = scene.level().geometry();
    return scene.map().sectors.ids() | std::views::transform([&](SectorId sector) {
               return std::tuple(sector, geometry.topology().sides(sector) | std::ranges::to<std::vector>(),
                                 geometry.surroundingSectorOf(sector), scene.level().lights()[sector.index],
                                 scene.rooms().of(sector));
           }) |
           std::ranges::to<std::vector>();
}

auto thingState(const Scene& scene) {
    std::map<ThingId, std::tuple<std::optional<SectorId>, glm::vec3, float, std::string>> state;
    for (const SpriteThing& sprite : scene.sprites().all())
        state[sprite.thing] = {sprite.placement.sector, sprite.placement.feet(scene.map()), sprite.angle,
                               scene.sprites().materials()[sprite.spriteSet->rotations[0].material].name};
    const Layout& layout = scene.actors().layout();
    std::size_t count = scene.sprites().all().size();
    scene.actors().forEach([&](Handle handle, const Actor& actor) {
        state[actor.thing.value()] = {actor.placement.sector, layout.matrices()[layout.slotOf(handle).value()][3],
                                      actor.angle, std::to_string(actor.model)};
        ++count;
    });
    return std::pair(count, state);
}

/// Describes how the scene differs from a new scene built from `map`. Returns an empty string if they are the same.
std::string differenceFromFresh(const Scene& scene, const Map& map, const ChangeSet& changes, std::mt19937& random) {
    Scene fresh(scene.project(), map, scene.level().batcher().strategy());
    fresh.setStandIns(true);
    const SectorGeometry& geometry = scene.level().geometry();
    const SectorGeometry& freshGeometry = fresh.level().geometry();
    if (const auto checked = scene.level().batcher().check(); !checked)
        return checked.error().message;
    if (sectorState(scene) != sectorState(fresh))
        return "sides, hosts, lights or rooms";
    if (!std::ranges::equal(geometry.nonPortalSectors(), freshGeometry.nonPortalSectors()))
        return "loose sectors";
    if (geometry.bounds().low != freshGeometry.bounds().low || geometry.bounds().high != freshGeometry.bounds().high)
        return "bounds";
    if (thingState(scene) != thingState(fresh))
        return "things";
    if (scene.level().scrolls().size() != fresh.level().scrolls().size())
        return "the scroll table";
    for (const VertexId vertex : changes.vertices) {
        for (int probe = 0; probe < 8 && map.vertices.contains(vertex); ++probe) {
            const glm::dvec2 point = map.vertices[vertex].position + glm::dvec2(random() % 129, random() % 129) - 64.0;
            if (geometry.sectorAt(point) != freshGeometry.sectorAt(point))
                return "sectorAt";
            const Camera camera{fresh.eyeAt(point), static_cast<float>(random() % 360)};
            if (!std::ranges::equal(Visibility(scene.map(), geometry, camera, 1.5F).sectors(),
                                    Visibility(map, freshGeometry, camera, 1.5F).sectors()))
                return "visibility";
        }
    }
    return surfaceDifference(scene.level(), fresh.level());
}

Map grid() {
    MapBuilder builder;
    for (int i = 0; i < 12; ++i) {
        const glm::dvec2 low = glm::dvec2(i % 4, i / 4) * 128.0;
        builder.box(low, low + 128.0, {.floor = 8.0 * (i % 3), .tag = i % 5 == 0 ? 1 : 0});
        builder.thing(std::array{imp, barrel, medikit}[static_cast<std::size_t>(i % 3)], low + 24.0);
    }
    return builder.map;
}

} // namespace

class FollowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void editedEffectsMatchARebuiltScene() {
        const auto project = sceneOf(grid())->project();
        for (unsigned seed = 0; seed < 16; ++seed) {
            std::mt19937 random(seed);
            Map map = randomEffectsMap(random);
            Scene scene(project, map, allStrategies[seed % allStrategies.size()]);
            scene.setStandIns(true);
            for (int number = 0; number < 100; ++number) {
                const ChangeSet changes =
                    random() % 3 == 0 ? applyRandomRawEdit(map, random).changes() : changeRandomEffect(map, random);
                scene.updateFromMap(map, changes);
                const std::string difference = differenceFromFresh(scene, map, changes, random);
                QVERIFY2(difference.empty(), formatted("seed {}, step {}: {}", seed, number, difference).c_str());
            }
        }
    }

    void randomEditsMatchARebuiltScene_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<unsigned>("seed");
        QTest::addColumn<int>("steps");
        for (unsigned seed = 0; seed < 16; ++seed)
            QTest::addRow("grid %u", seed) << "" << seed << 150;
        QTest::newRow("MAP01") << "MAP01" << 3U << 100;
        QTest::newRow("MAP07") << "MAP07" << 1U << 40;
    }
    void randomEditsMatchARebuiltScene() {
        QFETCH(const QString, name);
        QFETCH(const unsigned, seed);
        QFETCH(const int, steps);
        const auto scene = name.isEmpty() ? sceneOf(grid()) : freedoomScene("freedoom2", name.toStdString());
        scene->level().setStrategy(allStrategies[seed % allStrategies.size()]);
        std::mt19937 random(seed);
        Map map = scene->map();
        std::vector<UndoStep> history;
        for (int number = 0; number < steps; ++number) {
            const bool undoes = !history.empty() && random() % 5 < 2;
            if (undoes)
                history.back().swapWith(map);
            else
                history.push_back(applyRandomRawEdit(map, random));
            const ChangeSet changes = history.back().changes();
            if (undoes)
                history.pop_back();
            scene->updateFromMap(map, changes);
            const std::string difference = differenceFromFresh(*scene, map, changes, random);
            QVERIFY2(difference.empty(), formatted("step {}: {}", number, difference).c_str());
        }
    }

    void aSceneEditedWhileSimulatingMatchesItsMap() {
        for (unsigned seed = 0; seed < 12; ++seed) {
            const auto scene = sceneOf(grid());
            scene->startSimulation(seed);
            scene->setRoomStreaming(seed % 2 == 0);
            std::mt19937 random(seed);
            Map map = scene->map();
            for (int number = 0; number < 120; ++number) {
                scene->setPlayer({random() % 512, random() % 384, 41});
                scene->updateFromMap(map, applyRandomRawEdit(map, random).changes());
                for (const LinedefId line : map.linedefs.ids())
                    if (random() % 4 == 0)
                        scene->level().trigger(line);
                scene->advance(3);
                Batcher fresh;
                fresh.build(scene->level().buildAllSurfaces());
                QVERIFY(drawnTriangles(scene->level().batcher()) == drawnTriangles(fresh));
                for (const SectorId sector : map.sectors.ids())
                    QCOMPARE(scene->level().lights()[sector.index].x,
                             static_cast<float>(scene->map().sectors[sector].light));
                bool standsInItsSector = true;
                scene->actors().forEach([&](Handle, const Actor& actor) {
                    standsInItsSector &= !actor.placement.sector || map.sectors.contains(*actor.placement.sector);
                });
                QVERIFY(standsInItsSector);
            }
        }
    }

    void anEmptyMapGetsItsFirstRoomsAndAWorkingDoor() {
        const DoorMap rooms;
        const Map& map = rooms.builder.map;
        Scene scene(sceneOf(map)->project(), Map{.name = "MAP01"}, Strategy::Merged);
        scene.setStandIns(true);
        const auto all = [](const auto& elements) { return elements.ids() | std::ranges::to<std::vector>(); };
        const ChangeSet changes{all(map.sectors), all(map.sidedefs), all(map.linedefs), all(map.vertices),
                                all(map.things)};
        scene.updateFromMap(map, changes);
        std::mt19937 random(1);
        QCOMPARE(differenceFromFresh(scene, map, changes, random), "");
        const WriteCursor indices = scene.level().batcher().indices().buffer().cursor();
        QCOMPARE(scene.trigger(rooms.doorLine), TriggerResult::Started);
        scene.advance(10);
        QCOMPARE(scene.map().sectors[rooms.door].ceilingHeight, 20.0);
        QVERIFY(scene.level().batcher().indices().buffer().cursor() == indices);
    }

    void anEditedDoorStopsAndOthersKeepMoving() {
        const DoorMap rooms;
        const auto scene = sceneOf(rooms.builder.map);
        Map map = scene->map();
        scene->trigger(rooms.doorLine);
        map.sectors[rooms.east].light = 80;
        scene->updateFromMap(map, {.sectors = {rooms.east}});
        scene->advance(10);
        QCOMPARE(scene->map().sectors[rooms.door].ceilingHeight, 20.0);
        map.sectors[rooms.door].ceilingHeight = 7;
        scene->updateFromMap(map, {.sectors = {rooms.door}});
        scene->advance(10);
        QCOMPARE(scene->map().sectors[rooms.door].ceilingHeight, 7.0);
        QVERIFY(!scene->level().isAnimated());
    }

    void aPressedSwitchDoesNotMixUpNewNames() {
        DoorMap rooms;
        rooms.builder.map.sectors[rooms.door].tag = 4;
        const LinedefId button = rooms.builder.lineBetween({0, 0}, {0, 128});
        rooms.builder.front({0, 0}, {0, 128}).middleTexture = rooms.builder.map.names.intern("SW1TEST");
        const auto scene = sceneOf(rooms.builder.map);
        Map map = scene->map();
        map.linedefs[button].special = 103;
        map.linedefs[button].tag = 4;
        scene->updateFromMap(map, {.linedefs = {button}});
        QCOMPARE(scene->trigger(button), TriggerResult::Started);
        map.sectors[rooms.west].floorTexture = map.names.intern("SOUTH");
        scene->updateFromMap(map, {.sectors = {rooms.west}});
        QCOMPARE(scene->map().names.key(scene->map().sectors[rooms.west].floorTexture), "SOUTH");
    }

    void aGlowDimsToANeighbourThatWasDarkened() {
        MapBuilder builder;
        const SectorId glowing = builder.box({0, 0}, {128, 128}, {.special = 8});
        const SectorId beside = builder.box({128, 0}, {256, 128});
        const auto scene = sceneOf(builder.map);
        Map map = scene->map();
        map.sectors[beside].light = 64;
        scene->updateFromMap(map, {.sectors = {beside}});
        scene->advance(8);
        QCOMPARE(scene->level().lights()[glowing.index].x, 255.0F - 8 * 8);
    }

    void aMovedThingKeepsItsActorAndAKilledOneStaysDeadUntilEdited() {
        DoorMap rooms;
        const ThingId enemy = rooms.builder.thing(imp, {200, 64});
        const auto scene = sceneOf(rooms.builder.map);
        Map map = scene->map();
        const auto handle = scene->actorOf(enemy);
        map.things[enemy].position.x = 400;
        scene->updateFromMap(map, {.things = {enemy}});
        QVERIFY(scene->actorOf(enemy) == handle && scene->actors().find(*handle)->placement.sector == rooms.east);

        scene->kill(std::array{*handle}, true);
        const VertexId corner{map.vertices.idLimit() - 1};
        map.vertices[corner].position += 8.0;
        scene->updateFromMap(map, {.vertices = {corner}});
        QVERIFY(!scene->actorOf(enemy));
        scene->updateFromMap(map, {.things = {enemy}});
        QVERIFY(scene->actorOf(enemy));
    }

    void removingADoorJoinsTheLoadedRoomToTheNext() {
        DoorMap rooms;
        const ThingId enemy = rooms.builder.thing(imp, {400, 64});
        const auto scene = sceneOf(rooms.builder.map);
        scene->setPlayer({64, 64, 41});
        scene->setRoomStreaming(true);
        QVERIFY(!scene->actorOf(enemy));
        Map map = scene->map();
        map.linedefs[rooms.doorLine].special = 0;
        scene->updateFromMap(map, {.linedefs = {rooms.doorLine}});
        QVERIFY(scene->actorOf(enemy));
    }
};

WADWRIGHT_TEST(FollowTest);

} // namespace wadwright::test

#include "follow_test.moc"
