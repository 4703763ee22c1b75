#include "core/scene/camera/start_camera.h"
#include "core/scene/drawing/draw_list.h"
#include "core/scene/picking/pick_result.h"
#include "tests/core/scene/thing_types.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

namespace wadwright::test {
namespace {

PickResult pickAt(const Scene& scene, glm::vec3 target) {
    const glm::vec3 eye = startCameraOf(scene).position;
    return pickAlongRay(scene, {eye, target - eye});
}

DrawList drawListFor(const Scene& scene, const ViewOptions& options = {}) {
    return drawListOf(scene, startCameraOf(scene), 1.5F, options);
}

} // namespace

class ThingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void monstersAreSkinnedPropsStaticAndTheRestSprites() {
        DoorMap rooms;
        for (const int type : {imp, imp, barrel, medikit, 31999})
            rooms.builder.thing(type, {200, 64});
        rooms.builder.thing(imp, {500, 64});
        const auto scene = sceneOf(rooms.builder.map);
        const auto ranges = scene->actors().layout().ranges();
        QCOMPARE(ranges.size(), 2U);
        QVERIFY(ranges[0].kind == InstanceKind::Skinned && ranges[0].run.count == 3);
        QVERIFY(ranges[1].kind == InstanceKind::Static && ranges[1].run.count == 1);
        QCOMPARE(scene->sprites().all().size(), 3U);
        // The list omits the imp behind the door, and the player start that the camera stands in. An unknown thing is
        // drawn only as a marker.
        QCOMPARE(drawListFor(*scene).models.size(), 3U);
        QCOMPARE(drawListFor(*scene).sprites.size(), 1U);
        QCOMPARE(drawListFor(*scene, {.overlays = true}).sprites.size(), 2U);
        QCOMPARE(drawListFor(*scene, {.cull = false}).models.size(), 4U);
        QVERIFY(drawListFor(*scene, {.things = false}).models.empty());
    }

    void aKilledEnemyPlaysItsDeathAndThenFreesItsSlot() {
        const auto scene = sceneOf(DoorMap().builder.map);
        const ModelId model = scene->models().modelFor(imp).value();
        QVERIFY(!scene->spawn(model, {-50, 64}, 0));
        const Handle enemy = scene->spawn(model, {200, 64}, 180).value();
        const std::uint32_t idle = drawListFor(*scene).models.at(0).firstJoint;
        scene->advance(3);
        QVERIFY(drawListFor(*scene).models.at(0).firstJoint != idle);

        QCOMPARE(scene->kill(std::array{enemy, enemy}, false), 1U);
        QCOMPARE(drawListFor(*scene).models.at(0).firstJoint, scene->models().firstJoint(model, ClipRole::Death, 0));
        scene->advance(static_cast<int>(scene->actors().find(enemy)->ticsOf(ClipRole::Death)) - 1);
        QCOMPARE(scene->actors().layout().ranges()[0].run.count, 1U);
        scene->advance(1);
        QCOMPARE(scene->actors().layout().ranges()[0].run.count, 0U);
        QVERIFY(!scene->actors().find(enemy));
    }

    void thingsMoveWithTheirFloor() {
        MapBuilder builder;
        builder.box({0, 0}, {128, 128});
        builder.box({128, 0}, {256, 128}, {.floor = 64, .tag = 1});
        const LinedefId edge = builder.lineBetween({128, 0}, {128, 128});
        builder.map.linedefs[edge].special = 62;
        builder.map.linedefs[edge].tag = 1;
        builder.thing(imp, {200, 64});
        builder.thing(medikit, {200, 32});
        const auto scene = sceneOf(builder.map);
        scene->trigger(edge);
        scene->advance(5);
        QCOMPARE(scene->actors().layout().matrices()[0][3], glm::vec4(200, 64, 44, 1));
        QCOMPARE(scene->sprites().all()[0].placement.feet(scene->map()).z, 44.0F);
    }

    void pickingFindsEnemiesSpawnPointsAndDoors() {
        DoorMap rooms;
        rooms.builder.thing(imp, {180, 100});
        rooms.builder.thing(imp, {400, 64});
        rooms.builder.thing(barrel, {180, 20});
        const auto scene = sceneOf(rooms.builder.map);
        QVERIFY(pickAt(*scene, {180, 100, 30}).enemy);
        QVERIFY(!pickAt(*scene, {180, 20, 20}).enemy);

        const PickResult floor = pickAt(*scene, {128, 48, 0});
        QCOMPARE_LT(glm::distance(floor.spawnSpot.value(), glm::dvec2(128, 48)), 0.01);
        QVERIFY(!floor.usableLine);
        const PickResult door = pickAt(*scene, {400, 64, 41});
        QVERIFY(!door.enemy && door.usableLine == rooms.doorLine);
        QCOMPARE_LT(glm::distance(door.spawnSpot.value(), glm::dvec2(232, 64)), 0.01);

        scene->trigger(rooms.doorLine);
        scene->advance(70);
        const PickResult open = pickAt(*scene, {400, 64, 41});
        QVERIFY(open.enemy && open.usableLine == rooms.doorLine);
    }

    void aSpriteShowsTheRightRotationToTheViewer() {
        SpriteSet spriteSet{.rotations = std::vector<SpriteImage>(8)};
        for (std::uint32_t rotation = 0; rotation < 8; ++rotation)
            spriteSet.rotations[rotation].material = rotation;
        const SpriteThing northward{.angle = 90, .spriteSet = &spriteSet};
        QCOMPARE(northward.rotationSeenFrom({5, 100}).material, 0U);
        // Seen from the west, the thing walks to the viewer's left, as in a sprite's third rotation.
        QCOMPARE(northward.rotationSeenFrom({-100, 0}).material, 2U);
        QCOMPARE(northward.rotationSeenFrom({0, -100}).material, 4U);
        QCOMPARE(northward.rotationSeenFrom({100, 100}).material, 7U);
    }
};

WADWRIGHT_TEST(ThingsTest);

} // namespace wadwright::test

#include "things_test.moc"
