#include "core/geometry/visibility.h"
#include "tests/core/scene/raw_edits.h"
#include "tests/core/scene/thing_types.h"
#include "tests/support/effects_map.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

namespace wadwright::test {
namespace {

/// Two scenes number their materials as they meet them, so materials are compared by name.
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
            return SurfaceName::of(ours.id).text();
    }
    return {};
}

auto sectorFacts(const Scene& scene) {
    const FloorPlan& plan = scene.level().plan();
    return scene.map().sectors.ids() | std::views::transform([&](SectorId sector) {
               return std::tuple(sector, plan.topology().sides(sector) | std::ranges::to<std::vector>(),
                                 plan.hostOf(sector), scene.level().lights()[sector.index], scene.rooms().of(sector));
           }) |
           std::ranges::to<std::vector>();
}

auto thingFacts(const Scene& scene) {
    std::map<ThingId, std::tuple<std::optional<SectorId>, glm::vec3, float, std::string>> facts;
    for (const SpriteThing& sprite : scene.sprites().all())
        facts[sprite.thing] = {sprite.footing.sector, sprite.footing.feet(scene.map()), sprite.angle,
                               scene.sprites().materials()[sprite.look->faces[0].material].name};
    const Layout& layout = scene.population().layout();
    std::size_t count = scene.sprites().all().size();
    scene.population().forEach([&](Handle handle, const Actor& actor) {
        facts[actor.thing.value()] = {actor.footing.sector, layout.matrices()[layout.slotOf(handle).value()][3],
                                      actor.angle, std::to_string(actor.model)};
        ++count;
    });
    return std::pair(count, facts);
}

/// Empty if the scene is what opening `map` afresh gives.
std::string differenceFromFresh(const Scene& scene, const Map& map, const ChangeSet& changes, std::mt19937& random) {
    Scene fresh(scene.project(), map, scene.level().batcher().strategy());
    fresh.setStandIns(true);
    const FloorPlan& plan = scene.level().plan();
    const FloorPlan& freshPlan = fresh.level().plan();
    if (const auto sound = scene.level().batcher().check(); !sound)
        return sound.error().message;
    if (sectorFacts(scene) != sectorFacts(fresh))
        return "sides, hosts, lights or rooms";
    if (!std::ranges::equal(plan.looseSectors(), freshPlan.looseSectors()))
        return "loose sectors";
    if (plan.bounds().low != freshPlan.bounds().low || plan.bounds().high != freshPlan.bounds().high)
        return "bounds";
    if (thingFacts(scene) != thingFacts(fresh))
        return "things";
    if (scene.level().scrolls().size() != fresh.level().scrolls().size())
        return "the scroll table";
    for (const VertexId vertex : changes.vertices) {
        for (int probe = 0; probe < 8 && map.vertices.contains(vertex); ++probe) {
            const glm::dvec2 point = map.vertices[vertex].position + glm::dvec2(random() % 129, random() % 129) - 64.0;
            if (plan.sectorAt(point) != freshPlan.sectorAt(point))
                return "sectorAt";
            const Camera camera{fresh.eyeAt(point), static_cast<float>(random() % 360)};
            if (!std::ranges::equal(Visibility(scene.map(), plan, camera, 1.5F).sectors(),
                                    Visibility(map, freshPlan, camera, 1.5F).sectors()))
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
    void effectsFollowEditsAsAFreshSceneHasThem() {
        const auto project = sceneOf(grid())->project();
        for (unsigned seed = 0; seed < 16; ++seed) {
            std::mt19937 random(seed);
            Map map = mapOfEffects(random);
            Scene scene(project, map, allStrategies[seed % allStrategies.size()]);
            scene.setStandIns(true);
            for (int number = 0; number < 100; ++number) {
                const ChangeSet changes =
                    random() % 3 == 0 ? editAtRandom(map, random).changes() : changeAnEffect(map, random);
                scene.follow(map, changes);
                const std::string difference = differenceFromFresh(scene, map, changes, random);
                QVERIFY2(difference.empty(), formatted("seed {}, step {}: {}", seed, number, difference).c_str());
            }
        }
    }

    void randomEditsGiveWhatAFreshSceneHas_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<unsigned>("seed");
        QTest::addColumn<int>("steps");
        for (unsigned seed = 0; seed < 16; ++seed)
            QTest::addRow("grid %u", seed) << "" << seed << 150;
        QTest::newRow("MAP01") << "MAP01" << 3U << 100;
        QTest::newRow("MAP07") << "MAP07" << 1U << 40;
    }
    void randomEditsGiveWhatAFreshSceneHas() {
        QFETCH(const QString, name);
        QFETCH(const unsigned, seed);
        QFETCH(const int, steps);
        const auto scene = name.isEmpty() ? sceneOf(grid()) : freeScene("freedoom2", name.toStdString());
        scene->level().setStrategy(allStrategies[seed % allStrategies.size()]);
        std::mt19937 random(seed);
        Map map = scene->map();
        std::vector<Step> history;
        for (int number = 0; number < steps; ++number) {
            const bool undoes = !history.empty() && random() % 5 < 2;
            if (undoes)
                history.back().swapWith(map);
            else
                history.push_back(editAtRandom(map, random));
            const ChangeSet changes = history.back().changes();
            if (undoes)
                history.pop_back();
            scene->follow(map, changes);
            const std::string difference = differenceFromFresh(*scene, map, changes, random);
            QVERIFY2(difference.empty(), formatted("step {}: {}", number, difference).c_str());
        }
    }

    void aSceneThatRunsWhileItIsEditedDrawsItsOwnMap() {
        for (unsigned seed = 0; seed < 12; ++seed) {
            const auto scene = sceneOf(grid());
            scene->startSimulation(seed);
            scene->setRoomStreaming(seed % 2 == 0);
            std::mt19937 random(seed);
            Map map = scene->map();
            for (int number = 0; number < 120; ++number) {
                scene->setPlayer({random() % 512, random() % 384, 41});
                scene->follow(map, editAtRandom(map, random).changes());
                for (const LinedefId line : map.linedefs.ids())
                    if (random() % 4 == 0)
                        scene->level().trigger(line);
                scene->advance(3);
                Batcher fresh;
                fresh.build(scene->level().freshSurfaces());
                QVERIFY(drawnTriangles(scene->level().batcher()) == drawnTriangles(fresh));
                for (const SectorId sector : map.sectors.ids())
                    QCOMPARE(scene->level().lights()[sector.index].x,
                             static_cast<float>(scene->map().sectors[sector].light));
                bool standsInItsSector = true;
                scene->population().forEach([&](Handle, const Actor& actor) {
                    standsInItsSector &= !actor.footing.sector || map.sectors.contains(*actor.footing.sector);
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
        scene.follow(map, changes);
        std::mt19937 random(1);
        QCOMPARE(differenceFromFresh(scene, map, changes, random), "");
        const WriteCursor indices = scene.level().batcher().indices().buffer().cursor();
        QCOMPARE(scene.trigger(rooms.doorLine), TriggerResult::Started);
        scene.advance(10);
        QCOMPARE(scene.map().sectors[rooms.door].ceilingHeight, 20.0);
        QVERIFY(scene.level().batcher().indices().buffer().cursor() == indices);
    }

    void anEditedDoorStopsAndOthersRunOn() {
        const DoorMap rooms;
        const auto scene = sceneOf(rooms.builder.map);
        Map map = scene->map();
        scene->trigger(rooms.doorLine);
        map.sectors[rooms.east].light = 80;
        scene->follow(map, {.sectors = {rooms.east}});
        scene->advance(10);
        QCOMPARE(scene->map().sectors[rooms.door].ceilingHeight, 20.0);
        map.sectors[rooms.door].ceilingHeight = 7;
        scene->follow(map, {.sectors = {rooms.door}});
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
        scene->follow(map, {.linedefs = {button}});
        QCOMPARE(scene->trigger(button), TriggerResult::Started);
        map.sectors[rooms.west].floorTexture = map.names.intern("SOUTH");
        scene->follow(map, {.sectors = {rooms.west}});
        QCOMPARE(scene->map().names.key(scene->map().sectors[rooms.west].floorTexture), "SOUTH");
    }

    void aGlowDimsToANeighbourThatWasDarkened() {
        MapBuilder builder;
        const SectorId glowing = builder.box({0, 0}, {128, 128}, {.special = 8});
        const SectorId beside = builder.box({128, 0}, {256, 128});
        const auto scene = sceneOf(builder.map);
        Map map = scene->map();
        map.sectors[beside].light = 64;
        scene->follow(map, {.sectors = {beside}});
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
        scene->follow(map, {.things = {enemy}});
        QVERIFY(scene->actorOf(enemy) == handle && scene->population().find(*handle)->footing.sector == rooms.east);

        scene->kill(std::array{*handle}, true);
        const VertexId corner{map.vertices.idLimit() - 1};
        map.vertices[corner].position += 8.0;
        scene->follow(map, {.vertices = {corner}});
        QVERIFY(!scene->actorOf(enemy));
        scene->follow(map, {.things = {enemy}});
        QVERIFY(scene->actorOf(enemy));
    }

    void takingADoorAwayJoinsTheLiveRoomToTheNext() {
        DoorMap rooms;
        const ThingId enemy = rooms.builder.thing(imp, {400, 64});
        const auto scene = sceneOf(rooms.builder.map);
        scene->setPlayer({64, 64, 41});
        scene->setRoomStreaming(true);
        QVERIFY(!scene->actorOf(enemy));
        Map map = scene->map();
        map.linedefs[rooms.doorLine].special = 0;
        scene->follow(map, {.linedefs = {rooms.doorLine}});
        QVERIFY(scene->actorOf(enemy));
    }
};

WADWRIGHT_TEST(FollowTest);

} // namespace wadwright::test

#include "follow_test.moc"
